import type { Game, Result } from '../../kit/game';
import { hasRounds, tallyFact } from '../../kit/tally';
import { heading, keyCapRow, paragraph } from '../../ui/blocks';
import { ICONS } from '../../ui/icons';
import { arrowsHelp, keyHelp } from '../../ui/key-help';
import { cover } from './view/cover';
import { winnerOf, winningLines } from './rules/grid';
import { animalIcon, GAME_ICON } from './view/icons';
import { OPTIONS, type CatRabbitOptions } from './options';
import { headlineOf, moodOf } from './view/words';
import { rules } from './rules';
import { animalOf, YOU, type CatRabbitState } from './rules/state';
import { view } from './view';

function result(state: CatRabbitState): Result<CatRabbitOptions> {
  const pictured = winnerOf(state.board) ?? YOU;
  const lines = winningLines(state.board).map(
    (line) => ['Line', line.map((square) => square + 1).join(' ')] as const,
  );
  return {
    headline: headlineOf(state),
    icon: animalIcon(animalOf(state, pictured), moodOf(state, pictured)),
    facts: [...lines, tallyFact(state.tally)],
    next: { label: 'New game', options: {} },
    isAnyWinCelebrated: state.opponent === 'human',
    staysOnBoard: true,
    back: 'phone',
  };
}

export const catRabbit: Game<CatRabbitState, CatRabbitOptions> = {
  id: 'cat-rabbit',
  title: 'Cat vs Rabbit',
  tagline: 'Noughts and crosses',
  icon: GAME_ICON,
  options: OPTIONS,
  rules,
  view,
  cover,
  result,
  menu: [
    {
      label: 'Cat',
      detail: 'Play as the calico',
      icon: animalIcon('cat', 'waiting'),
      play: { animal: 'cat' },
    },
    {
      label: 'Rabbit',
      detail: 'Play as the rascal',
      icon: animalIcon('rabbit', 'smug'),
      play: { animal: 'rabbit' },
    },
    {
      label: 'Opponent',
      detail: 'The phone or a friend',
      icon: ICONS.settings,
      configure: ['opponent'],
    },
  ],
  dial: {
    prefix: 30,
    rulesVersion: 1,
    options: [
      ['animal', 2],
      ['opponent', 8],
    ],
  },
  today: (day) => ({ animal: day % 2 === 0 ? 'cat' : 'rabbit' }),
  hasProgress: ({ tally, board }) => hasRounds(tally) || board.includes(YOU),
  records: { splitBy: ['opponent'] },
  help: [
    paragraph('Get three in a row. Cat plays balls of wool, and Rabbit crossed carrots.'),
    heading('Keys'),
    arrowsHelp('Move the cursor'),
    keyHelp('fire', 'Take that square'),
    keyCapRow('1-9', 'Take the square with that number'),
    keyHelp('down', 'After a round, see the records'),
    heading('Rounds'),
    paragraph('Who starts is random. The tally counts the wins of each, and =2 means two draws.'),
    heading('Tip'),
    paragraph('Watch their faces. A worried one has seen two in a row.'),
  ],
};
