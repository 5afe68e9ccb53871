import type { Outcome } from '../kit/game';
import { isChallengeOf } from './challenge';
import type { GameSave } from './game-save';
import { boardNameOf, EMPTY_BOARD, hasBoard, placeOf, withRun } from './records';
import type { Run } from './run';
import { scoreOf } from './score';

type Settlement = Pick<GameSave, 'records' | 'beaten' | 'bestScore'> & { place: number | null };

/** A try may be finished days after it was begun. */
export function dayScoresAfter(
  { daysTried, dayScores }: GameSave,
  run: Run,
): GameSave['dayScores'] {
  const { game, data } = run;
  const day =
    data.standing === 'ranked'
      ? daysTried.findLast((tried) => isChallengeOf(game, tried, data))
      : undefined;
  if (day === undefined || dayScores.some((kept) => kept.day === day)) return dayScores;
  return [...dayScores, { day, ...scoreOf(run) }];
}

/** What a finished run leaves in its game's save. Any win unlocks; only a ranked run is recorded. */
export function settle(save: GameSave, run: Run, outcome: Outcome, when: Date): Settlement {
  const { game, data } = run;
  const { records, beaten, bestScore } = save;
  if (!hasBoard(game, data.options)) return { records, beaten, bestScore, place: null };

  const name = boardNameOf(game, data.options);
  const entry = game.records.ranking?.entry(data.state) ?? null;
  const unlocked = {
    beaten: outcome.result === 'won' ? [...new Set([...beaten, name])] : beaten,
    bestScore: Math.max(bestScore, entry?.score ?? 0),
  };
  if (data.standing !== 'ranked') return { ...unlocked, records, place: null };

  const board = records[name] ?? EMPTY_BOARD;
  const counted = withRun(board, { outcome, entry, playedMs: data.playedMs }, when);
  return { ...unlocked, records: { ...records, [name]: counted }, place: placeOf(board, entry) };
}
