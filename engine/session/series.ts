// What follows a finished run.
import type { Game, Result } from '../kit/game';
import { changed, type OptionValues } from '../kit/options';
import { newRun, type RunData } from './run-data';

type Next = Result<OptionValues>['next'];

export function nextRun(game: Game, last: RunData, next: Next, seed: number): RunData {
  return newRun(game, { options: changed(last.options, next.options), seed }, 'ranked', last.state);
}

/** Whether the next run goes on from the last, as a later level or with its tally, or only repeats it. */
export function isSeries(game: Game, last: RunData, next: Next): boolean {
  const isFurther = Object.entries(next.options).some(([name, to]) => to !== last.options[name]);
  return isFurther || game.hasProgress(nextRun(game, last, next, last.seed).state);
}

/** A list of levels opens on the next one, unless the last was dealt by a number or by Today. */
export function optionsAfter(
  game: Game,
  own: OptionValues,
  last: RunData,
  next: Next,
): OptionValues {
  const asked = game.menu?.flatMap((entry) => ('play' in entry && entry.ask) || []) ?? [];
  const followed = asked.filter((name) => own[name] === last.options[name]);
  return changed(own, Object.fromEntries(followed.map((name) => [name, next.options[name]])));
}
