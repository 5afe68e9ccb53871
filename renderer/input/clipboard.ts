import { phrase } from '../../common/language/words';
import { textToShare } from '../../common/sharing';
import type { Session } from '../session';

/** Copies the phone number on the LCD, and takes pasted text, unless a dialog has the keyboard. */
export function listenToClipboard(session: Session): void {
  const { engine, facts, keys, status, overlays } = session;
  addEventListener('copy', (event) => {
    const { shareable } = facts.get();
    if (keys.isLocked || !shareable) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', textToShare(shareable, location));
    overlays.tell(phrase('Number copied'));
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
