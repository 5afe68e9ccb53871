import { phrase, Phrase } from '../../../common/language/words';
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
    headline: new Phrase(() => headlineOf(state)),
    icon: winner ? FLAGS[winner] : CROSSED_FLAGS,
    facts: [
      [phrase('Mines'), state.scores.join(' - ')],
      tallyFact(withRound(state.tally, outcomeOf(state))),
    ],
    next: { label: phrase('Again'), options: { starter: starterAfter(state.starter) } },
    isAnyWinCelebrated: state.opponent === 'human',
  };
}

const ABOUT = [
  picture(DUEL_ICON),
  paragraph(phrase('Minesweeper for two, where you want the mines.')),
  row(phrase('mines|Field'), `${SIDE}×${SIDE}`),
  row(phrase('Mines'), String(MINES)),
  heading(phrase('Fair play')),
  paragraph(
    phrase('The phone sees only what you see. Expert works out the exact odds of every square.'),
  ),
];

export const mineDuel: Game<DuelState, DuelOptions> = {
  id: 'mine-duel',
  title: phrase('Mine Duel'),
  tagline: phrase('Find the most mines'),
  icon: DUEL_ICON,
  options: OPTIONS,
  rules,
  view,
  cover,
  result,
  hasPauseMenu: true,
  menu: [
    {
      label: phrase('New game'),
      detail: phrase('A friend or the phone'),
      icon: ICONS.newGame,
      play: {},
      ask: 'opponent',
    },
    {
      label: phrase('of bombs|Settings'),
      detail: phrase('Bombs on or off'),
      icon: ICONS.settings,
      configure: ['bombs'],
    },
    STARTER_ENTRY,
    {
      label: phrase('game|About'),
      detail: phrase('What this game is'),
      icon: ICONS.about,
      page: ABOUT,
    },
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
      phrase('Dig for mines: the first to {score} wins. A mine scores, and you dig again.', {
        score: WINNING_SCORE,
      }),
    ),
    paragraph(phrase('Any other square shows how many mines touch it, and ends your turn.')),
    heading(phrase('Keys')),
    arrowsHelp(phrase('Move. 2 4 6 8 too')),
    keyCapRow('1 3 7 9', phrase('Move diagonally')),
    keyHelp('fire', phrase('Dig. 5 too')),
    keyHelp('hash', phrase('Bomb')),
    heading(phrase('The board')),
    paragraph(
      phrase(
        "The frame and the flag in the corner show whose turn it is. Each player's last dig is boxed.",
      ),
    ),
    heading(phrase('Bombs')),
    paragraph(
      phrase(
        'Turn them on in Settings. Each player has one, to use while behind. It takes the mines in 5×5 squares and ends the turn.',
      ),
    ),
    heading(phrase('Tip')),
    paragraph(
      phrase(
        'An empty square opens a whole area for your rival. Beside a flag, no square is empty.',
      ),
    ),
  ],
};
