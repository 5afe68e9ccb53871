import type { LanguagePack } from '../../common/language/pack';
import { speak } from '../../common/language/words';
import { FONTS } from './font';

/** From now on, words are made in this language and the fonts can show it. */
export function adoptLanguage(pack: LanguagePack): void {
  speak(pack);
  for (const [name, font] of Object.entries(FONTS)) font.supplementWith(pack.fonts[name]);
}
