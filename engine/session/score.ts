// How a run came out, in a form that outlasts it: to keep for Today, and to send to a friend.
import * as z from 'zod/mini';
import { phrase, t } from '../../common/language/words';
import type { Shareable } from '../../common/sharing';
import type { Game, RecordEntry } from '../kit/game';
import type { OptionValues } from '../kit/options';
import { formatNumber, numberOf } from './dial-code';
import { entrySchema } from './records';
import type { Run } from './run';

const RESULT_WORDS = {
  won: phrase('result|Won'),
  lost: phrase('result|Lost'),
  draw: phrase('Draw'),
  over: phrase('result|Finished'),
};
/** After the number, as an extension was dialled: `x204x61500`. A star would be a chat's mark for bold. */
const TO_BEAT = /\dx(\d{1,9})x(\d{1,9})(?!\d)/i;

export const scoreSchema = z.object({
  result: z.enum(['won', 'lost', 'draw', 'over']),
  /** Null if it does not rank. */
  entry: z.nullable(entrySchema),
});

export type Score = z.infer<typeof scoreSchema>;

export function scoreOf({ game, data, outcome }: Run): Score {
  const entry = game.records.ranking?.entry(data.state) ?? null;
  return {
    result: outcome?.result ?? 'over',
    entry: entry && { ...entry, ms: Math.round(entry.ms) },
  };
}

export function formatEntry(game: Game, entry: RecordEntry, options: OptionValues): string {
  return game.records.ranking?.format(entry, options) ?? String(entry.score);
}

export function formatScore(game: Game, { result, entry }: Score, options: OptionValues): string {
  return entry ? formatEntry(game, entry, options) : String(RESULT_WORDS[result]);
}

/** Undefined for a run that has no number. */
export function messageAbout(run: Run): Shareable | undefined {
  const { game, data } = run;
  const digits = numberOf(game, data);
  if (digits === null) return undefined;
  const score = scoreOf(run);
  const suffix = score.entry ? `x${score.entry.score}x${score.entry.ms}` : '';
  const words = formatScore(game, score, data.options).replaceAll(/ +/g, ' ');
  const { title } = game;
  const number = formatNumber(digits) + suffix;
  const text =
    data.standing === 'practice'
      ? t('{title} on Candybar: {words} (practice). Dial {number}', { title, words, number })
      : t('{title} on Candybar: {words}. Dial {number}', { title, words, number });
  return { text, dial: digits + suffix };
}

/** The score that a message or a link carries. */
export function toBeatIn(text: string): RecordEntry | undefined {
  const [, score, ms] = TO_BEAT.exec(text.normalize('NFKC')) ?? [];
  return score && ms ? { score: Number(score), ms: Number(ms) } : undefined;
}
