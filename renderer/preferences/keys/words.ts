import type { Control } from '../../../common/keys';
import { listed, phrase, Phrase, t, type Words } from '../../../common/language/words';
import { controlName } from '../../key-names';

/** A control within a sentence, where a bare 5 could be the keyboard's. */
export function mentionOf(key: Control): Words {
  if (/^\d$/.test(key)) return phrase('the phone’s {digit}', { digit: key });
  return new Phrase(() => t('a key’s name|“{name}”', { name: controlName(key) }));
}

/** A control, and the names of the keyboard keys that work it. */
export function labelOfBindings(key: Control, names: readonly string[]): string {
  const control = controlName(key);
  if (names.length === 0) return t('{control}: no key', { control });
  return t('bindings|{control}: {keys}', { control, keys: listed(names) });
}
