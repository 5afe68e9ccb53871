import type { Session } from '../session';

/** Browsers let sound start only from certain events; for a touch, that is its end. */
const SOUND_UNLOCKING_EVENTS = ['keydown', 'pointerdown', 'pointerup'] as const;

/** Suspends the phone when the player turns away, and wakes its sound when they act. */
export function watchAttention(session: Session): void {
  addEventListener('blur', () => void session.suspend());
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) void session.suspend();
  });
  // A browser's own menu takes the keyboard with no `blur`, and swallows a key's release.
  addEventListener('contextmenu', (event) => {
    if (!event.defaultPrevented) void session.suspend();
  });
  for (const type of SOUND_UNLOCKING_EVENTS) addEventListener(type, () => session.speaker.wake());
}
