import { phrase } from '../../../common/language/words';
import type { Game, Result } from '../../kit/game';
import { msIn, timePhrase } from '../../base/time';
import { heading, paragraph } from '../../ui/blocks';
import { ICONS } from '../../ui/icons';
import { arrowsHelp, keyHelp } from '../../ui/key-help';
import { MISSION_IDS, MISSIONS } from './rules/missions';
import { OPTIONS, type SubmarineOptions } from './options';
import { rules } from './rules';
import type { SubmarineState } from './rules/state';
import { view } from './view';
import { banner } from './view/banner';
import { SUBMARINE_ICON, WRECK_ICON } from './view/icons';

function result(state: SubmarineState): Result<SubmarineOptions> {
  const facts = [
    [phrase('Score'), String(state.score)],
    [phrase('submarine|Sunk'), String(state.sunk)],
    state.wave > 0
      ? [phrase('submarine|Wave'), String(state.wave)]
      : [phrase('Time'), timePhrase(state.ticks)],
  ] as const satisfies Result<SubmarineOptions>['facts'];
  if (state.result !== 'won') {
    const headline = state.player.hull > 0 ? phrase('Puffin lost') : phrase('submarine|Sunk!');
    return { headline, icon: WRECK_ICON, facts, next: { label: phrase('Again'), options: {} } };
  }
  const isLast = MISSIONS[state.mission].goal === 'boss';
  const mission = MISSION_IDS[MISSION_IDS.indexOf(state.mission) + 1];
  return {
    headline: isLast ? phrase('The sea is safe!') : phrase('Mission done!'),
    icon: SUBMARINE_ICON,
    facts,
    next: { label: isLast ? phrase('submarine|Endless') : phrase('Next'), options: { mission } },
  };
}

export const submarine: Game<SubmarineState, SubmarineOptions> = {
  id: 'submarine',
  title: phrase('Submarine'),
  tagline: phrase('Six missions down'),
  icon: SUBMARINE_ICON,
  options: OPTIONS,
  rules,
  view,
  cover: { overMenu: banner },
  result,
  menu: [
    {
      label: phrase('New game'),
      detail: phrase('Choose a mission'),
      icon: SUBMARINE_ICON,
      play: {},
      ask: 'mission',
    },
    {
      label: phrase('Difficulty'),
      detail: phrase('Easy, Normal or Hard'),
      icon: ICONS.settings,
      configure: ['difficulty'],
    },
  ],
  dial: {
    prefix: 50,
    rulesVersion: 1,
    options: [
      ['mission', 20],
      ['difficulty', 5],
    ],
  },
  today: () => ({ mission: 'endless' }),
  hasProgress: ({ score }) => score > 0,
  records: {
    splitBy: ['difficulty', 'mission'],
    ranking: {
      entry: ({ result: end, score, ticks }) =>
        end === 'lost' ? null : { score, ms: msIn(ticks) },
      format: ({ score }) => String(score),
    },
  },
  help: [
    arrowsHelp(phrase('Hold to steer')),
    keyHelp('fire', phrase('Torpedo. Hold to keep firing')),
    keyHelp('0', phrase('A rocket up and a bomb down')),
    heading(phrase('submarine|The display')),
    paragraph(
      phrase(
        'A hollow arrow points to your goal. Solid ones are threats out of sight. The sonar shows further still.',
      ),
    ),
    heading(phrase('submarine|Threats')),
    paragraph(phrase('All of them warn first, with a beep and a sign.')),
    paragraph(
      phrase(
        'Patrol boats fire dead ahead: change depth. Hunters aim where you are going: change course.',
      ),
    ),
    paragraph(phrase('Destroyers drop charges: leave the rings, and rocket them from below.')),
    paragraph(phrase('Mines burst when you come near: shoot them first, or back away.')),
    paragraph(
      phrase('Silos send homing torpedoes: outrun them or shoot them, then bomb the silo.'),
    ),
    paragraph(phrase('The Leviathan can be hurt only while its jaws are open.')),
    heading(phrase('submarine|Pick-ups')),
    paragraph(phrase('A cross mends your hull. Chevrons improve your torpedoes.')),
  ],
};
