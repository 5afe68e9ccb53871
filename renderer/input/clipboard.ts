import type { Session } from '../session';

/** Copies the phone number on the LCD, and takes pasted text, unless a dialog has the keyboard. */
export function listenToClipboard(session: Session): void {
  const { engine, facts, keys, status, overlays } = session;
  addEventListener('copy', (event) => {
    const { number } = facts.get();
    if (keys.isLocked || !number) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', number);
    overlays.tell('Number copied');
  });
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain');
    if (keys.isLocked || !text) return;
    event.preventDefault();
    if (facts.get().takesText) return session.type(text);
    status.expectAnswer();
    engine.send({ type: 'paste', text });
  });
}
