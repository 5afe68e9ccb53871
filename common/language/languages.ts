// The languages that there are, which of them a player gets, and how one is loaded.
import names from '../../assets/fonts/language-names.json';
import { SYSTEM_LANGUAGE } from '../settings';
import { respelled } from '../spelling';
import { ENGLISH, type Catalogue } from './words';

export interface Language {
  tag: string;
  /** In that language. */
  name: string;
}

const MESSAGES = import.meta.glob<Catalogue['messages']>('../../assets/languages/*.json', {
  import: 'messages',
});

export const LANGUAGES: readonly Language[] = [
  { tag: ENGLISH.tag, name: 'English' },
  ...Object.entries(names).map(([tag, name]) => ({ tag, name })),
];

/** Systems write `zh_CN` as well as `zh-CN`, and people write in any case. */
function baseOf(tag: string): string {
  return tag
    .trim()
    .toLowerCase()
    .replace(/[-_.].*/, '');
}

function closestTo(wanted: string): Language | undefined {
  return (
    LANGUAGES.find(({ tag, name }) => respelled(wanted, [tag, name]) !== undefined) ??
    LANGUAGES.find(({ tag }) => baseOf(tag) === baseOf(wanted))
  );
}

/** The language that the setting names, or the system's, if it names none that there is. */
export function chosenLanguage(setting: string): string {
  return closestTo(setting)?.tag ?? SYSTEM_LANGUAGE;
}

export function isKnownLanguage(setting: string): boolean {
  return closestTo(setting) !== undefined || respelled(setting, [SYSTEM_LANGUAGE]) !== undefined;
}

/** The setting's language, or else the first of the system's that there is, or else English. */
export function languageFor(setting: string, systemTags: readonly string[]): string {
  return [setting, ...systemTags].map(closestTo).find(Boolean)?.tag ?? ENGLISH.tag;
}

export async function loadCatalogue(tag: string): Promise<Catalogue> {
  const load = MESSAGES[`../../assets/languages/${tag}.json`];
  return load ? { tag, messages: await load() } : ENGLISH;
}
