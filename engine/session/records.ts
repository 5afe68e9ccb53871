import * as z from 'zod/mini';
import { t } from '../../common/language/words';
import type { Game, Outcome, RecordEntry } from '../kit/game';
import { isChoice, requireOption, type OptionValues } from '../kit/options';

const KEPT_ENTRIES = 10;

const count = z.int().check(z.nonnegative());

export const entrySchema = z.object({ score: count, ms: count });

/** The records of one game under one combination of options. */
export const boardSchema = z.object({
  played: count,
  won: count,
  playedMs: count,
  /** The best first. */
  top: z.array(z.extend(entrySchema, { date: z.iso.datetime() })).check(z.maxLength(KEPT_ENTRIES)),
});

export type Board = z.infer<typeof boardSchema>;

export const EMPTY_BOARD: Board = { played: 0, won: 0, playedMs: 0, top: [] };

/** Only an option's choices have boards. */
export function hasBoard(game: Game, options: OptionValues): boolean {
  return game.records.splitBy.every((name) =>
    isChoice(requireOption(game.options, name), options[name]),
  );
}

export function boardNameOf(game: Game, options: OptionValues): string {
  return game.records.splitBy.map((name) => options[name]).join('/');
}

export function optionsOfBoard(game: Game, name: string): OptionValues {
  const values = name.split('/');
  return Object.fromEntries(
    game.records.splitBy.map((option, place) => [option, values[place] ?? '']),
  );
}

export function betterFirst(a: RecordEntry, b: RecordEntry): number {
  return b.score - a.score || Math.round(a.ms) - Math.round(b.ms);
}

/** Where an entry comes in the top ten, from 1, or null. Equalling a place does not take it. */
export function placeOf({ top }: Board, entry: RecordEntry | null): number | null {
  if (!entry) return null;
  const ahead = top.filter((other) => betterFirst(other, entry) <= 0).length;
  return ahead < KEPT_ENTRIES ? ahead + 1 : null;
}

export function formatPlace(place: number): string {
  return t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });
}

export function newsOfPlace(place: number): string {
  return t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} best', { place });
}

export function withRun(
  board: Board,
  { outcome, entry, playedMs }: { outcome: Outcome; entry: RecordEntry | null; playedMs: number },
  when: Date,
): Board {
  const added = entry ? [{ ...entry, ms: Math.round(entry.ms), date: when.toISOString() }] : [];
  return {
    played: board.played + 1,
    won: board.won + (outcome.result === 'won' ? 1 : 0),
    playedMs: board.playedMs + Math.round(playedMs),
    top: [...board.top, ...added].toSorted(betterFirst).slice(0, KEPT_ENTRIES),
  };
}

/** The board for these options in a few words, or null if it has nothing to show. */
export function summaryOf(
  game: Game,
  records: Record<string, Board>,
  options: OptionValues,
): string | null {
  const board = records[boardNameOf(game, options)] ?? EMPTY_BOARD;
  const { ranking } = game.records;
  const [best] = board.top;
  if (ranking) return best ? ranking.format(best, options) : null;
  const { won, played } = board;
  return played > 0 ? t('Won {won} of {played}', { won, played }) : null;
}
