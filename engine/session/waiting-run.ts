// A game keeps one run. Every way of starting another comes through here.
import { phrase } from '../../common/language/words';
import { Confirmation } from '../ui/confirmation';
import { isChallengeOf } from './challenge';
import type { Game } from '../kit/game';
import type { GameSave } from './game-save';
import type { StageContext } from '../stage/stage';

/** After this much play a run is worth a question, even with nothing to show for it. */
const WORTH_KEEPING_MS = 10_000;

function isWorthKeeping(game: Game, { run, daysTried }: GameSave): boolean {
  if (!run) return false;
  const isFirstTry =
    run.standing === 'ranked' && daysTried.some((day) => isChallengeOf(game, day, run));
  return isFirstTry || run.playedMs >= WORTH_KEEPING_MS || game.hasProgress(run.state);
}

export function askIfRunWaits(
  context: StageContext,
  game: Game,
  save: GameSave,
  { replace, keep }: { replace: () => void; keep: () => void },
): void {
  if (!isWorthKeeping(game, save)) return replace();
  context.enter(
    new Confirmation(context, {
      title: phrase('Give it up?'),
      message: phrase('A game of {title} is waiting. This one would take its place.', {
        title: game.title,
      }),
      safe: { label: phrase('Keep'), choose: keep },
      risky: { label: phrase('Replace'), choose: replace },
    }),
  );
}
