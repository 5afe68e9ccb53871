import type { Game, Result } from '../../kit/game';
import { formatTime, msIn } from '../../base/time';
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
    ['Score', String(state.score)],
    ['Sunk', String(state.sunk)],
    state.wave > 0 ? ['Wave', String(state.wave)] : ['Time', formatTime(msIn(state.ticks))],
  ] as const satisfies Result<SubmarineOptions>['facts'];
  if (state.result !== 'won') {
    const headline = state.player.hull > 0 ? 'Puffin lost' : 'Sunk!';
    return { headline, icon: WRECK_ICON, facts, next: { label: 'Again', options: {} } };
  }
  const isLast = MISSIONS[state.mission].goal === 'boss';
  const mission = MISSION_IDS[MISSION_IDS.indexOf(state.mission) + 1];
  return {
    headline: isLast ? 'The sea is safe!' : 'Mission done!',
    icon: SUBMARINE_ICON,
    facts,
    next: { label: isLast ? 'Endless' : 'Next', options: { mission } },
  };
}

export const submarine: Game<SubmarineState, SubmarineOptions> = {
  id: 'submarine',
  title: 'Submarine',
  tagline: 'Six missions down',
  icon: SUBMARINE_ICON,
  options: OPTIONS,
  rules,
  view,
  cover: { overMenu: banner },
  result,
  menu: [
    {
      label: 'New game',
      detail: 'Choose a mission',
      icon: SUBMARINE_ICON,
      play: {},
      ask: 'mission',
    },
    {
      label: 'Difficulty',
      detail: 'Easy, Normal or Hard',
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
    arrowsHelp('Hold to steer'),
    keyHelp('fire', 'Torpedo. Hold to keep firing'),
    keyHelp('0', 'A rocket up and a bomb down'),
    heading('The display'),
    paragraph(
      'A hollow arrow points to your goal. Solid ones are threats out of sight. The sonar shows further still.',
    ),
    heading('Threats'),
    paragraph('All of them warn first, with a beep and a sign.'),
    paragraph(
      'Patrol boats fire dead ahead: change depth. Hunters aim where you are going: change course.',
    ),
    paragraph('Destroyers drop charges: leave the rings, and rocket them from below.'),
    paragraph('Mines burst when you come near: shoot them first, or back away.'),
    paragraph('Silos send homing torpedoes: outrun them or shoot them, then bomb the silo.'),
    paragraph('The Leviathan can be hurt only while its jaws are open.'),
    heading('Pick-ups'),
    paragraph('A cross mends your hull. Chevrons improve your torpedoes.'),
  ],
};
