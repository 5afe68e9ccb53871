// What the saves say of the days gone by.
import { t } from '../../common/language/words';
import { challengeOf } from '../session/challenge';
import { formatScore } from '../session/score';
import type { InstalledGame } from './installed-games';

/** For each day, how many of its challenges were begun. */
export function triesByDay(games: readonly InstalledGame[]): Map<number, number> {
  const tries = new Map<number, number>();
  for (const day of games.flatMap(({ save }) => [...new Set(save.value.daysTried)]))
    tries.set(day, (tries.get(day) ?? 0) + 1);
  return tries;
}

/** The days in a row with a try. It lasts through today, while today's can still be made. */
export function streakOf(tries: ReadonlyMap<number, number>, today: number): number {
  const last = tries.has(today) ? today : today - 1;
  let length = 0;
  while (tries.has(last - length)) length++;
  return length;
}

export function formatStreak(days: number): string {
  return t('Streak: {days, plural, one {{days} day} other {{days} days}}', { days });
}

/** In words. Undefined unless that day's first try was played to its end. */
export function dayScoreOf({ game, save }: InstalledGame, day: number): string | undefined {
  const score = save.value.dayScores.find((kept) => kept.day === day);
  return score && formatScore(game, score, challengeOf(game, day).options);
}
