import { Phrase, phrase, stated } from '../../common/language/words';
import type { RecordEntry } from '../kit/game';
import { lookUp } from '../session/dial-code';
import { formatEntry } from '../session/score';
import { askIfRunWaits } from '../session/waiting-run';
import { CUES } from '../sound/cues';
import { alert } from '../ui/alert';
import { requireGame } from './installed-games';
import type { PhoneContext } from './phone-context';

const GOAL_MS = 3000;

/** Starts the game that has a number. `back` follows a refusal, or the choice to keep a run that waits. */
export function ring(
  phone: PhoneContext,
  digits: string,
  toBeat: RecordEntry | undefined,
  back: () => void,
): void {
  const games = phone.games.map(({ game }) => game);
  const call = lookUp(games, digits);
  if ('refusal' in call) {
    const reason = new Phrase(() => stated(call.refusal));
    return phone.enter(alert(phone, phrase('No answer'), reason, back));
  }
  const { game, options, seed } = call;
  const installed = requireGame(phone.games, game.id);
  const goal = game.records.ranking && toBeat;
  const replace = () => {
    phone.open(installed).play(options, seed, 'dialled', goal);
    phone.play(CUES.go);
    if (goal)
      phone.toast({
        text: phrase('Beat {score}', {
          score: new Phrase(() => formatEntry(game, goal, options)),
        }),
        ms: GOAL_MS,
        isSpoken: false,
      });
  };
  askIfRunWaits(phone, game, installed.save.value, { replace, keep: back });
}
