// What stops a build: a message that is missing or malformed, or fonts that were baked before it.
import { existsSync, readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { LANGUAGES } from '../../common/language/languages';
import { charactersIn, readCatalogues, SUPPLEMENTS_FOLDER, type CatalogueFile } from './catalogues';
import { englishFaults, translationFaults } from './check-messages';
import { extractMessages } from './extract';

const supplementsSchema = z.record(
  z.string(),
  z.object({ glyphs: z.record(z.string(), z.unknown()) }),
);

function isBaked({ tag, name, messages }: CatalogueFile): boolean {
  const file = `${SUPPLEMENTS_FOLDER}/${tag}.json`;
  const isListed = LANGUAGES.some((language) => language.tag === tag && language.name === name);
  if (!isListed || !existsSync(file)) return false;
  const fonts = Object.values(supplementsSchema.parse(JSON.parse(readFileSync(file, 'utf8'))));
  return charactersIn(Object.values(messages).join('')).every((character) =>
    fonts.every(({ glyphs }) => character in glyphs),
  );
}

export function languageFaultsIn(folder: string): string[] {
  const { uses, faults } = extractMessages();
  const inCatalogues = readCatalogues(folder).flatMap((catalogue) => {
    const unbaked = isBaked(catalogue) ? [] : ['the fonts lack some of it. Run `npm run fonts`.'];
    const all = [...translationFaults(uses, catalogue), ...unbaked];
    return all.map((fault) => `${catalogue.file}: ${fault}`);
  });
  return [...faults, ...englishFaults(uses), ...inCatalogues];
}
