import { phrase, Phrase } from '../../../common/language/words';
import type { Game, Result } from '../../kit/game';
import { hasRounds, tallyFact } from '../../kit/tally';
import { heading, keyCapRow, paragraph } from '../../ui/blocks';
import { ICONS } from '../../ui/icons';
import { arrowsHelp, keyHelp } from '../../ui/key-help';
import { NAMES } from './view/script';
import { cover } from './view/cover';
import { winnerOf, winningLines } from './rules/grid';
import { animalIcon, GAME_ICON } from './view/icons';
import { OPTIONS, type CatRabbitOptions } from './options';
import { headlineOf, moodOf, TITLE } from './view/words';
import { rules } from './rules';
import { animalOf, YOU, type CatRabbitState } from './rules/state';
import { view } from './view';

function result(state: CatRabbitState): Result<CatRabbitOptions> {
  const pictured = winnerOf(state.board) ?? YOU;
  const lines = winningLines(state.board).map(
    (line) => [phrase('three in a row|Line'), line.map((square) => square + 1).join(' ')] as const,
  );
  return {
    headline: new Phrase(() => headlineOf(state)),
    icon: animalIcon(animalOf(state, pictured), moodOf(state, pictured)),
    facts: [...lines, tallyFact(state.tally)],
    next: { label: phrase('New game'), options: {} },
    isAnyWinCelebrated: state.opponent === 'human',
    staysOnBoard: true,
    back: 'phone',
  };
}

export const catRabbit: Game<CatRabbitState, CatRabbitOptions> = {
  id: 'cat-rabbit',
  title: TITLE,
  tagline: phrase('Noughts and crosses'),
  icon: GAME_ICON,
  options: OPTIONS,
  rules,
  view,
  cover,
  result,
  menu: [
    {
      label: NAMES.cat,
      detail: phrase('Play as the calico'),
      icon: animalIcon('cat', 'waiting'),
      play: { animal: 'cat' },
    },
    {
      label: NAMES.rabbit,
      detail: phrase('Play as the rascal'),
      icon: animalIcon('rabbit', 'smug'),
      play: { animal: 'rabbit' },
    },
    {
      label: phrase('Opponent'),
      detail: phrase('The phone or a friend'),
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
    paragraph(phrase('Get three in a row. Cat plays balls of wool, and Rabbit crossed carrots.')),
    heading(phrase('Keys')),
    arrowsHelp(phrase('Move the cursor')),
    keyHelp('fire', phrase('Take that square')),
    keyCapRow('1-9', phrase('Take the square with that number')),
    keyHelp('down', phrase('After a round, see the records')),
    heading(phrase('Rounds')),
    paragraph(
      phrase('Who starts is random. The tally counts the wins of each, and =2 means two draws.'),
    ),
    heading(phrase('Tip')),
    paragraph(phrase('Watch their faces. A worried one has seen two in a row.')),
  ],
};
