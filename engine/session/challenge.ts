import { noise } from '../base/noise';
import type { Game } from '../kit/game';
import { requireOption } from '../kit/options';
import { SEED_COUNT, type Deal } from './run-data';

/** It sets every option that a number carries, so the player's own choices change nothing. */
export function challengeOf(game: Game, day: number): Deal {
  const special = game.today(day);
  const options = game.dial.options.map(([name]): [string, string] => [
    name,
    special[name] ?? requireOption(game.options, name).initial,
  ]);
  const seed = Math.floor(noise(day, game.dial.prefix) * SEED_COUNT);
  return { options: Object.fromEntries(options), seed };
}

export function isChallengeOf(game: Game, day: number, deal: Deal): boolean {
  const { options, seed } = challengeOf(game, day);
  return (
    deal.seed === seed &&
    Object.entries(options).every(([name, value]) => deal.options[name] === value)
  );
}
