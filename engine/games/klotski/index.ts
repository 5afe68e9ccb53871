import { phrase, t } from '../../../common/language/words';
import type { Game, RecordRules, Result } from '../../kit/game';
import { heading, paragraph } from '../../ui/blocks';
import { ICONS } from '../../ui/icons';
import { arrowsHelp, keyHelp } from '../../ui/key-help';
import { levelOf, LEVELS } from './rules/levels';
import { OPTIONS, type KlotskiOptions } from './options';
import { rules } from './rules';
import { STAR, starsFor } from './rules/stars';
import { MOST_MOVES, type KlotskiState } from './rules/state';
import { view } from './view';
import { cover } from './view/cover';
import { GAME_ICON, starsIcon } from './view/icons';

/** Today's is one of those that take minutes: neither a lesson nor an evening. */
const DAILY_LEVELS = { first: 5, count: 14, stride: 5 };

function result(state: KlotskiState): Result<KlotskiOptions> {
  const { level, moves, par } = state;
  const stars = starsFor(state);
  const hasNext = level !== null && level < LEVELS.length;
  return {
    headline: phrase('{stars, plural, one {Out with # star} other {Out with # stars!}}', { stars }),
    icon: starsIcon(stars),
    facts: [
      [phrase('klotski|Stars'), STAR.repeat(stars)],
      [phrase('Moves'), String(moves)],
      [phrase('klotski|Par'), String(par)],
    ],
    next: hasNext
      ? { label: phrase('Next'), options: { layout: String(level + 1) } }
      : { label: phrase('Again'), options: {} },
  };
}

/** A higher score ranks first, so it is what the moves leave of the most that there can be. */
const records: RecordRules<KlotskiState> = {
  splitBy: ['layout'],
  ranking: {
    entry: ({ moves }) => ({ score: MOST_MOVES - moves, ms: 0 }),
    format({ score }, { layout = '' }) {
      const moves = MOST_MOVES - score;
      const stars = starsFor({ moves, par: levelOf(layout)?.par ?? 0 });
      return t('klotski|{stars} in {moves}', { stars: STAR.repeat(stars), moves });
    },
  },
};

export const klotski: Game<KlotskiState, KlotskiOptions> = {
  id: 'klotski',
  title: phrase('Klotski'),
  tagline: phrase('Slide the general out'),
  icon: GAME_ICON,
  options: OPTIONS,
  rules,
  view,
  cover,
  result,
  records,
  hasProgress: ({ moves }) => moves > 0,
  hasPauseMenu: true,
  menu: [
    {
      label: phrase('New game'),
      detail: phrase('klotski|Choose a level'),
      icon: ICONS.newGame,
      play: {},
      ask: 'layout',
    },
  ],
  dial: { prefix: 80, rulesVersion: 1, options: [['layout', 64]] },
  today(day) {
    const { first, count, stride } = DAILY_LEVELS;
    return { layout: String(first + ((Math.abs(day) * stride) % count)) };
  },
  help: [
    paragraph(
      phrase('Slide the big general down to the gate. Guards who are awake have room to move.'),
    ),
    heading(phrase('Keys')),
    arrowsHelp(phrase('Pick a piece, or slide the one in hand')),
    keyHelp('fire', phrase('Lift it, or drop it. 5 too')),
    keyHelp('star', phrase('Lift the next that can move')),
    keyHelp('hash', phrase('Hint. Again makes that move')),
    keyHelp('call', phrase('Take a move back')),
    heading(phrase('Mouse')),
    paragraph(
      phrase('Drag a piece, or click it. If it has a choice of places, click a free square too.'),
    ),
    heading(phrase('klotski|Stars')),
    paragraph(phrase('One move is any slide of one piece, however far, and round corners too.')),
    paragraph(
      phrase(
        'Par is the fewest there can be, and earns three stars. Up to half as many again earns two.',
      ),
    ),
  ],
};
