// Mono's panel beside the board: an animal above, an animal below, and what is said between them.
import { BLACK, WHITE } from '../../../gfx/colour';
import {
  bottomOf,
  centreIn,
  rect,
  splitBottom,
  splitRight,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { drawArrow, fillBox } from '../../../gfx/shapes';
import { drawCentred, pixelArt } from '../../../gfx/sprite';
import { PLAYERS, type Player } from '../../../kit/players';
import { drawAnimal, drawsOf, winsOf } from './contestants';
import { SHORT_WINS } from './script';
import { captionOf, speakerOf } from './words';
import { animalOf, YOU, type CatRabbitState } from '../rules/state';

const BAR_HEIGHT = 9;
const SCORE_WIDTH = 13;
const TAIL_LENGTH = 3;
const DRAWS_HEIGHT = 7;

/** The heights in a score, which has less room over a result's footer. */
const ROOMY = { mark: 7, wins: 9, font: 'item' } as const;
const TIGHT = { mark: 6, wins: 7, font: 'caption' } as const;
type ScoreSize = typeof ROOMY | typeof TIGHT;

const MARKS = {
  cat: pixelArt('.###. ##.## #.### ##### .###.'),
  rabbit: pixelArt('##.## .###. ..#.. .#.#. #...#'),
};

/** The speaker's wins are white on black. */
function drawScore(
  screen: Screen,
  state: CatRabbitState,
  player: Player,
  area: Rect,
  size: ScoreSize,
): void {
  const [mark, wins] = splitTop(area, size.mark);
  const isSpeaker = speakerOf(state) === player;
  drawCentred(screen, MARKS[animalOf(state, player)], mark);
  if (isSpeaker) fillBox(screen, wins, BLACK, 1);
  screen.text(winsOf(state, player), wins, {
    font: screen.fonts[size.font],
    colour: isSpeaker ? WHITE : BLACK,
    align: 'centre',
  });
}

function drawCaption(screen: Screen, state: CatRabbitState, bar: Rect): void {
  const speaker = speakerOf(state);
  const x = bar.x + TAIL_LENGTH;
  fillBox(screen, bar, BLACK, 1);
  if (speaker === YOU) drawArrow(screen, { x, y: bar.y - TAIL_LENGTH }, 'up', TAIL_LENGTH, BLACK);
  else if (speaker !== null) {
    drawArrow(screen, { x, y: bottomOf(bar) + TAIL_LENGTH - 1 }, 'down', TAIL_LENGTH, BLACK);
  }
  screen.text(captionOf(state, SHORT_WINS), bar, {
    font: screen.fonts.caption,
    colour: WHITE,
    align: 'centre',
  });
}

export function drawSidePanel(
  screen: Screen,
  state: CatRabbitState,
  panel: Rect,
  turnMs: number,
): void {
  const bar = centreIn(panel, { width: panel.width, height: BAR_HEIGHT });
  const [above] = splitTop(panel, bar.y - panel.y);
  const [, below] = splitBottom(panel, above.height);
  const size = above.height < ROOMY.mark + ROOMY.wins + DRAWS_HEIGHT ? TIGHT : ROOMY;
  const scoreHeight = size.mark + size.wins;
  for (const player of PLAYERS) {
    const [face, column] = splitRight(player === YOU ? above : below, SCORE_WIDTH);
    const top = player === YOU ? column.y : bottomOf(column) - scoreHeight - 3;
    drawAnimal(screen, state, player, face, turnMs);
    drawScore(screen, state, player, rect(column.x, top, column.width, scoreHeight), size);
  }
  const [, draws] = splitTop(splitRight(above, SCORE_WIDTH)[1], scoreHeight);
  screen.text(drawsOf(state), draws, {
    font: screen.fonts.caption,
    colour: BLACK,
    align: 'centre',
  });
  drawCaption(screen, state, bar);
}
