import { readLayout } from './key-names';
import type { Session } from './session';

/** Keeps the engine told what the keys are called, since a worker cannot ask. */
export async function relayLayout({ engine, restarts }: Session): Promise<void> {
  const layout = await readLayout();
  const relay = () => engine.send({ type: 'layout', layout });
  restarts.subscribe(relay);
  relay();
}
