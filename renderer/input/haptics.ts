import type { Session } from '../session';

const TICK_MS = 8;

/** Works a real phone's motor: for each key that is touched, and when a game vibrates. */
export function followTouchesWithMotor({ keys, settings, vibrations }: Session): void {
  let busyUntil = 0;
  function buzz(ms: number): void {
    // Safari has no such call, and Chromium refuses it before the first tap has ended.
    if (
      keys.lastDevice !== 'touch' ||
      !('vibrate' in navigator) ||
      !navigator.userActivation.hasBeenActive
    )
      return;
    // A new one would cut the last short.
    if (performance.now() + ms < busyUntil) return;
    busyUntil = performance.now() + ms;
    navigator.vibrate(ms);
  }
  keys.subscribe(({ down }) => down && settings.get().keyTicks && buzz(TICK_MS));
  vibrations.subscribe(buzz);
}
