import { LANGUAGES } from '../../common/language/languages';
import { loadPack } from '../../common/language/load-pack';
import type { LanguagePack } from '../../common/language/pack';
import { ENGLISH } from '../../common/language/words';
import { adoptLanguage } from '../../engine/gfx/adopt-language';

/** English first. */
export const PACKS = await Promise.all(LANGUAGES.map(({ tag }) => loadPack(tag)));

export function packOf(tag: string): LanguagePack {
  const pack = PACKS.find((candidate) => candidate.tag === tag);
  if (pack) return pack;
  throw new Error(
    `No language "${tag}". The languages are: ${PACKS.map((one) => one.tag).join(', ')}.`,
  );
}

/** Does something in a language, and goes back to English. */
export function inLanguage<Result>(tag: string, action: () => Result): Result {
  adoptLanguage(packOf(tag));
  try {
    return action();
  } finally {
    adoptLanguage(packOf(ENGLISH.tag));
  }
}
