import { Observable } from '../observable';
import { TOUCH_SCREEN } from '../touch-screen';
import type { Viewport } from './layout';

function measure(): Viewport {
  return {
    width: innerWidth,
    height: innerHeight,
    pixelRatio: devicePixelRatio,
    isTouch: TOUCH_SCREEN.matches,
  };
}

/** A move to a monitor with other scaling changes the ratio with no `resize`. */
function onPixelRatioChange(listener: () => void): void {
  const onChange = () => {
    listener();
    onPixelRatioChange(listener);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
    once: true,
  });
}

export function watchViewport(): Observable<Viewport> {
  const viewport = new Observable(measure());
  const update = () => viewport.set(measure());
  addEventListener('resize', update);
  TOUCH_SCREEN.addEventListener('change', update);
  onPixelRatioChange(update);
  return viewport;
}
