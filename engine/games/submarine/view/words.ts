import { phrase, sentences, stated, t, type Phrase } from '../../../../common/language/words';
import { progressOf } from '../rules/goal';
import { MISSIONS, type Goal, type MissionId } from '../rules/missions';
import type { SubmarineState } from '../rules/state';

export const BRIEFINGS: Record<MissionId, { name: Phrase; orders: Phrase }> = {
  1: { name: phrase('Blue Lagoon'), orders: phrase('Sink the patrol') },
  2: { name: phrase('Iron Strait'), orders: phrase('Cross the minefield') },
  3: { name: phrase('Coral Deep'), orders: phrase('Rescue the divers') },
  4: { name: phrase('Ice Convoy'), orders: phrase('Escort the Puffin') },
  5: { name: phrase('Glow Cave'), orders: phrase('Find the way through') },
  6: { name: phrase('The Abyss'), orders: phrase('Sink the Leviathan') },
  endless: { name: phrase('Endless patrol'), orders: phrase('Last as long as you can') },
};

const PROGRESS: Record<Goal, (figure: string) => string> = {
  clear: (figure) => t('submarine|To sink {figure}', { figure }),
  rescue: (figure) => t('submarine|Divers {figure}', { figure }),
  reach: (figure) => t('submarine|Across {figure}', { figure }),
  escort: (figure) => t('submarine|Escort {figure}', { figure }),
  boss: (figure) => t('submarine|Leviathan {figure}', { figure }),
  survive: (figure) => t('submarine|Wave {figure}', { figure }),
};

export function progressText(state: SubmarineState, figure = progressOf(state).figure): string {
  return PROGRESS[MISSIONS[state.mission].goal](figure);
}

export function describe(state: SubmarineState): string {
  const { name, orders } = BRIEFINGS[state.mission];
  // A percentage is spoken in tens, or it would be news every second.
  const rough = progressOf(state).figure.replace(/\d%$/, '0%');
  return sentences(
    t('Submarine, {name}.', { name }),
    stated(orders),
    t('submarine|Hull {hull}.', { hull: state.player.hull }),
    stated(progressText(state, rough)),
  );
}
