// A run's phone number: GG V OOOO SSSSSS C for game, rules version, options, seed and check.
import { phrase, type Words } from '../../common/language/words';
import type { Game } from '../kit/game';
import { requireOption, type OptionValues } from '../kit/options';
import { SEED_COUNT, type Deal } from './run-data';

export const NUMBER_LENGTH = 14;

const NUMBER = /^(\d{2})(\d)(\d{4})(\d{6})\d$/;
const NOT_IN_USE = phrase('Number not in use');

/** Damm's quasigroup. Its check digit catches any one wrong digit, and any neighbours swapped. */
const DAMM = [
  '0317598642',
  '7092154863',
  '4206871359',
  '1750983426',
  '6123045978',
  '3674209581',
  '5869720134',
  '8945362017',
  '9438617205',
  '2581436790',
];

export function checkDigitOf(digits: string): string {
  let interim = '0';
  for (const digit of digits) interim = DAMM[Number(interim)]?.[Number(digit)] ?? '';
  return interim;
}

/** The options as one number, in which the first is the least significant. */
function packOptions({ dial, options: table }: Game, options: OptionValues): number | null {
  let packed = 0;
  for (const [name, room] of dial.options.toReversed()) {
    const index = requireOption(table, name).choices.findIndex(
      ({ value }) => value === options[name],
    );
    if (index < 0) return null;
    packed = packed * room + index;
  }
  return packed;
}

function unpackOptions({ dial, options: table }: Game, packed: number): OptionValues | null {
  const options: OptionValues = {};
  let rest = packed;
  for (const [name, room] of dial.options) {
    const choice = requireOption(table, name).choices[rest % room];
    if (!choice) return null;
    options[name] = choice.value;
    rest = Math.floor(rest / room);
  }
  return rest === 0 ? options : null;
}

/** Null only for an option with a value that is none of its choices. */
export function numberOf(game: Game, { options, seed }: Deal): string | null {
  const packed = packOptions(game, options);
  if (packed === null) return null;
  const padded = (value: number, length: number) => String(value).padStart(length, '0');
  const digits = `${game.dial.prefix}${game.dial.rulesVersion}${padded(packed, 4)}${padded(seed, 6)}`;
  return digits + checkDigitOf(digits);
}

/** In the groups in which a number is shown, also while it is being typed. */
export function formatNumber(digits: string): string {
  return [digits.slice(0, 4), digits.slice(4, 8), digits.slice(8, 11), digits.slice(11)]
    .filter(Boolean)
    .join(' ');
}

/** What people put between a number's digits. */
const SEPARATORS = /[\s\p{Dash}()[\].+]+/u;
const DIGIT_GROUPS = new RegExp(`\\d+(?:${SEPARATORS.source}\\d+)*`, 'gu');

/** Each run of neighbouring groups that has as many digits as a number. */
function numbersAmong(groups: readonly string[]): string[] {
  return groups.flatMap((_, first) => {
    let digits = '';
    for (let at = first; at < groups.length && digits.length < NUMBER_LENGTH; at++) {
      digits += groups[at];
    }
    return digits.length === NUMBER_LENGTH ? digits : [];
  });
}

/** The digits of a text that is nothing else, or of the numbers in a message: those in use, if any are. */
export function numbersIn(games: readonly Game[], text: string): string[] {
  const plain = text.normalize('NFKC').replaceAll(/\p{Cf}/gu, '');
  const runs = plain.match(DIGIT_GROUPS) ?? [];
  const found = [...new Set(runs.flatMap((run) => numbersAmong(run.split(SEPARATORS))))];
  const inUse = found.filter((digits) => 'game' in lookUp(games, digits));
  if (inUse.length > 0) return inUse;
  const digits = plain.split(SEPARATORS).join('');
  return /^\d+$/.test(digits) ? [digits] : found;
}

/** `options` has only those that a number carries. */
export type Call = ({ game: Game } & Deal) | { refusal: Words };

export function lookUp(games: readonly Game[], digits: string): Call {
  const [, prefix, version = NaN, packed = NaN, seed = NaN] =
    NUMBER.exec(digits)?.map(Number) ?? [];
  const game = games.find(({ dial }) => dial.prefix === prefix);
  if (!game || checkDigitOf(digits) !== '0') return { refusal: NOT_IN_USE };
  if (version < game.dial.rulesVersion) {
    const { title } = game;
    return {
      refusal: phrase('This number is outdated: the rules of {title} have changed since', {
        title,
      }),
    };
  }
  if (version > game.dial.rulesVersion)
    return { refusal: phrase('This number needs a newer Candybar') };
  const options = unpackOptions(game, packed);
  return options && seed < SEED_COUNT ? { game, options, seed } : { refusal: NOT_IN_USE };
}
