import type { Game, Result } from '../../kit/game';
import { STARTER_ENTRY, starterAfter } from '../../kit/starter';
import { hasRounds, tallyFact, withRound } from '../../kit/tally';
import { heading, keyCapRow, paragraph, picture, row } from '../../ui/blocks';
import { ICONS } from '../../ui/icons';
import { arrowsHelp, keyHelp } from '../../ui/key-help';
import { FLAGS } from './view/art';
import { cover } from './view/cover';
import { MINES, SIDE, WINNING_SCORE } from './rules/grid';
import { CROSSED_FLAGS, DUEL_ICON } from './view/icons';
import { OPTIONS, type DuelOptions } from './options';
import { rules } from './rules';
import { outcomeOf, winnerOf } from './rules/standing';
import type { DuelState } from './rules/state';
import { view } from './view';
import { headlineOf } from './view/words';

function result(state: DuelState): Result<DuelOptions> {
  const winner = winnerOf(state);
  return {
    headline: headlineOf(state),
    icon: winner ? FLAGS[winner] : CROSSED_FLAGS,
    facts: [
      ['Mines', state.scores.join(' - ')],
      tallyFact(withRound(state.tally, outcomeOf(state))),
    ],
    next: { label: 'Again', options: { starter: starterAfter(state.starter) } },
    isAnyWinCelebrated: state.opponent === 'human',
  };
}

const ABOUT = [
  picture(DUEL_ICON),
  paragraph('Minesweeper for two, where you want the mines.'),
  row('Field', `${SIDE}×${SIDE}`),
  row('Mines', String(MINES)),
  heading('Fair play'),
  paragraph('The phone sees only what you see. Expert works out the exact odds of every square.'),
];

export const mineDuel: Game<DuelState, DuelOptions> = {
  id: 'mine-duel',
  title: 'Mine Duel',
  tagline: 'Find the most mines',
  icon: DUEL_ICON,
  options: OPTIONS,
  rules,
  view,
  cover,
  result,
  hasPauseMenu: true,
  menu: [
    {
      label: 'New game',
      detail: 'A friend or the phone',
      icon: ICONS.newGame,
      play: {},
      ask: 'opponent',
    },
    { label: 'Settings', detail: 'Bombs on or off', icon: ICONS.settings, configure: ['bombs'] },
    STARTER_ENTRY,
    { label: 'About', detail: 'What this game is', icon: ICONS.about, page: ABOUT },
  ],
  dial: {
    prefix: 40,
    rulesVersion: 1,
    options: [
      ['opponent', 8],
      ['bombs', 3],
      ['starter', 3],
    ],
  },
  today: (day) => ({ bombs: day % 2 === 0 ? 'off' : 'on' }),
  hasProgress: ({ tally, scores }) => hasRounds(tally) || scores.some((score) => score > 0),
  records: { splitBy: ['opponent'] },
  help: [
    paragraph(
      `Dig for mines: the first to ${WINNING_SCORE} wins. A mine scores, and you dig again.`,
    ),
    paragraph('Any other square shows how many mines touch it, and ends your turn.'),
    heading('Keys'),
    arrowsHelp('Move. 2 4 6 8 too'),
    keyCapRow('1 3 7 9', 'Move diagonally'),
    keyHelp('fire', 'Dig. 5 too'),
    keyHelp('hash', 'Bomb'),
    heading('The board'),
    paragraph(
      "The frame and the flag in the corner show whose turn it is. Each player's last dig is boxed.",
    ),
    heading('Bombs'),
    paragraph(
      'Turn them on in Settings. Each player has one, to use while behind. It takes the mines in 5×5 squares and ends the turn.',
    ),
    heading('Tip'),
    paragraph(
      'An empty square opens a whole area for your rival. Beside a flag, no square is empty.',
    ),
  ],
};
