import type { Session } from './session';

export const TOUCH_SCREEN = matchMedia('(pointer: coarse)');

/** Keeps the engine told of it, since a worker cannot ask. */
export function relayTouchScreen({ engine, restarts }: Session): void {
  const relay = () => engine.send({ type: 'touched', isTouched: TOUCH_SCREEN.matches });
  TOUCH_SCREEN.addEventListener('change', relay);
  restarts.subscribe(relay);
  relay();
}
