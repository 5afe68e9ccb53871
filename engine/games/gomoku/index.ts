import { phrase, Phrase } from '../../../common/language/words';
import type { Game, Result } from '../../kit/game';
import { STARTER_ENTRY, starterAfter } from '../../kit/starter';
import { hasRounds, tallyFact } from '../../kit/tally';
import { heading, keyCapRow, paragraph } from '../../ui/blocks';
import { ICONS } from '../../ui/icons';
import { arrowsHelp, keyHelp } from '../../ui/key-help';
import { stoneCount } from './rules/grid';
import { OPTIONS, type GomokuOptions } from './options';
import { rules } from './rules';
import { stoneOf, winnerOf, type GomokuState } from './rules/state';
import { view } from './view';
import { cover } from './view/cover';
import { BOTH_STONES_ICON, BOWL_ICONS, GAME_ICON } from './view/icons';
import { headlineOf } from './view/words';

function result(state: GomokuState): Result<GomokuOptions> {
  const winner = winnerOf(state);
  return {
    headline: new Phrase(() => headlineOf(state)),
    icon: winner ? BOWL_ICONS[stoneOf(state, winner)] : BOTH_STONES_ICON,
    facts: [[phrase('Stones'), String(stoneCount(state.board))], tallyFact(state.tally)],
    next: { label: phrase('Next round'), options: { starter: starterAfter(state.starter) } },
    isAnyWinCelebrated: state.opponent === 'human',
    staysOnBoard: true,
  };
}

export const gomoku: Game<GomokuState, GomokuOptions> = {
  id: 'gomoku',
  title: phrase('Gomoku'),
  tagline: phrase('Five in a row'),
  icon: GAME_ICON,
  options: OPTIONS,
  rules,
  view,
  cover,
  result,
  menu: [
    {
      label: phrase('New game'),
      detail: phrase('The phone or a friend'),
      icon: ICONS.newGame,
      play: {},
      ask: 'opponent',
    },
    STARTER_ENTRY,
  ],
  dial: {
    prefix: 70,
    rulesVersion: 1,
    options: [
      ['opponent', 8],
      ['starter', 3],
    ],
  },
  today: (day) => ({ opponent: day % 3 === 0 ? 'expert' : 'normal' }),
  hasProgress: ({ tally, board }) => hasRounds(tally) || stoneCount(board) > 1,
  records: { splitBy: ['opponent'] },
  help: [
    paragraph(phrase('Get five or more stones in a row: across, down or slanting.')),
    heading(phrase('Keys')),
    arrowsHelp(phrase('Move. 2 4 6 8 too')),
    keyCapRow('1 3 7 9', phrase('Move diagonally')),
    keyHelp('fire', phrase('Put a stone down. 5 too')),
    keyHelp('hash', phrase('Hint')),
    keyHelp('call', phrase('gomoku|Take a turn back')),
    keyHelp('down', phrase('After a round, see the records')),
    heading(phrase('Rounds')),
    paragraph(
      phrase('Black starts, and you swap colours each round. The last stone played is marked.'),
    ),
    heading(phrase('Tip')),
    paragraph(
      phrase(
        'Block three in a row while both its ends are open. To win, make two threats with one stone.',
      ),
    ),
  ],
};
