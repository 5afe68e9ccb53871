import { t } from '../../common/language/words';
import { SHORTCUT_MODIFIER } from '../key-names';
import type { Session } from '../session';

const DELETE = '\b';
/** These begin a character that an IME or an accent will finish. */
const COMPOSING_KEYS = new Set(['Dead', 'Process', 'Unidentified']);

function isForField({ key, isComposing }: KeyboardEvent): boolean {
  return isComposing || COMPOSING_KEYS.has(key) || /^.$/u.test(key);
}

/** Text for the phone. It comes through an unseen field, since only a field is given an IME. */
export class Typing {
  private readonly field = document.createElement('textarea');

  constructor(private readonly session: Session) {
    const { field } = this;
    field.className = 'unseen typing';
    this.label();
    session.settings.language.subscribe(() => this.label());
    field.autocapitalize = 'off';
    field.spellcheck = false;
    field.addEventListener('input', (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) this.flush();
    });
    field.addEventListener('compositionend', () => this.flush());
    session.facts.subscribe(({ takesText }) => {
      if (takesText === field.isConnected) return;
      if (!takesText) return field.remove();
      field.value = '';
      document.body.append(field);
      field.focus();
    });
  }

  /** Returns whether the key types, and so is not for the keypad. */
  takes(event: KeyboardEvent): boolean {
    const { field } = this;
    if (!field.isConnected) return false;
    if (isForField(event)) {
      // A key that began as the keypad's, such as the one that opened the field, stays so.
      if (this.session.keys.isHolding(`keyboard:${event.code}`)) return false;
      field.focus();
      return true;
    }
    if (event.key !== 'Backspace') return false;
    event.preventDefault();
    this.session.type(DELETE);
    return true;
  }

  private label(): void {
    this.field.ariaLabel = t('Type on the phone');
    this.field.ariaDescription = t('{modifier}+Down pauses.', { modifier: SHORTCUT_MODIFIER });
  }

  private flush(): void {
    const { field } = this;
    if (field.value) this.session.type(field.value);
    field.value = '';
  }
}
