import { t } from '../../../../common/language/words';
import { BLACK, darken, hex, lighten, WHITE } from '../../../gfx/colour';
import {
  centreIn,
  easeOut,
  rect,
  shift,
  splitBottom,
  splitLeft,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import { fittedLogo } from '../../../gfx/fitted-logo';
import { noise } from '../../../base/noise';
import type { Screen } from '../../../gfx/screen';
import { cached, drawCentred, pixelArt, spriteFrom, type Sprite } from '../../../gfx/sprite';
import type { Cover } from '../../../kit/game';
import { COLOURS, GOLD, INK, MINE } from './art';
import { colourTiles } from './colour-tiles';
import { CROSSED_FLAGS } from './icons';
import { MONO_PITCH, MONO_TILES } from './mono-tiles';
import { SOUNDS } from '../rules/sounds';

const ARRIVE_MS = 450;
const BOB_MS = 900;
const DIGGING_MS = 2600;
const RAYS = 20;
const TITLE_MARGIN = 1;

const MONO_EMBLEM = pixelArt(`
  ..........##................##..........
  ############................#####.......
  .###########................##ooo###....
  ..##########................##oooooo###.
  ...#########................##oooooooo##
  ..##########................##oooooo###.
  .###########................##ooo###....
  ############................#####.......
  ..........##................##..........
  ...........##......##......##...........
  ...........##.....####.....##...........
  ............##....####....##............
  ............##.....##.....##............
  .............#..########..#.............
  .......###....############....###.......
  .......####.################.####.......
  .......##########################.......
  ........#######ooo##############........
  ..........####ooooo###########..........
  .........####ooooo#############.........
  .........####ooo###############.........
  ........######o#################........
  ........##########oooo##########........
  ...###..#########oo##oo#########..###...
  ..###############o####o###############..
  ..###############o####o###############..
  ...###..#########oo##oo#########..###...
  ........##########oooo##########........
  ........#####################o##........
  .........####################o#.........
  .........###################o##.........
  ..........#################o##..........
  ........#################oo#####........
  .......###############ooo########.......
  .......####.################.####.......
  .......###....############....###.......
  ................########................
  ...................##...................
  ..................####..................
  ..................####..................
  ...................##...................`);

const logo = fittedLogo({ fill: [hex('#fffbe0'), GOLD], outline: INK });

type Title = readonly [upper: Sprite, lower: Sprite];

function titleOf({ size }: Screen, width: number): Title {
  return [
    logo(t('logo, upper line|MINE'), size, width),
    logo(t('logo, lower line|DUEL'), size, width),
  ];
}

/** Rays from the middle: player 1's colour to the left and player 2's to the right. */
const sunburst = cached(({ width, height }: Screen) =>
  spriteFrom(width, height, (x, y) => {
    const across = x + 0.5 - width / 2;
    const down = y - height * 0.68;
    const colour = COLOURS[across < 0 ? 1 : 2];
    const ray = Math.floor((RAYS * Math.atan2(across, down)) / (2 * Math.PI));
    const glow = Math.max(0, 1 - Math.hypot(across, down) / (height * 0.75));
    return lighten(darken(colour, (ray % 2 === 0 ? 0.3 : 0.45) + 0.3 - 0.6 * glow), glow ** 3);
  }),
);

/** A strip of the field, in which flags go up from either end. */
function drawField(screen: Screen, strip: Rect, pitch: number, elapsedMs: number): void {
  const tiles = screen.isMono ? MONO_TILES : colourTiles(pitch);
  for (let row = 0; row * pitch < strip.height; row++) {
    for (let column = 0; column * pitch < strip.width; column++) {
      const isFlagged = noise(column, row) < (0.4 * elapsedMs) / DIGGING_MS;
      const { flag } = tiles[column * pitch < strip.width / 2 ? 1 : 2];
      const tile = isFlagged ? flag : tiles.turf[(row + column) % 2 === 0 ? 0 : 1];
      screen.copy(tile, strip.x + column * pitch, strip.y + row * pitch);
    }
  }
}

/** The two words come in from either side. */
function drawTitle(screen: Screen, area: Rect, [mine, duel]: Title, elapsedMs: number): void {
  const away = Math.round(screen.width * (1 - easeOut(elapsedMs / ARRIVE_MS)));
  const both = centreIn(area, { width: area.width, height: mine.height + duel.height });
  const [upper, lower] = splitTop(both, mine.height);
  drawCentred(screen, mine, shift(upper, -away, 0));
  drawCentred(screen, duel, shift(lower, away, 0));
}

function drawMono(screen: Screen, elapsedMs: number, bob: number): void {
  const [scene, strip] = splitBottom(screen.bounds, 2 * MONO_PITCH + 1);
  const [emblem, title] = splitLeft(scene, MONO_EMBLEM.width + 4);
  screen.fillRect(screen.bounds, WHITE);
  drawField(screen, strip, MONO_PITCH, elapsedMs);
  screen.fillRect({ ...strip, height: 1 }, BLACK);
  drawCentred(screen, MONO_EMBLEM, shift(emblem, 0, Math.round(bob)));
  drawTitle(screen, title, titleOf(screen, title.width), elapsedMs);
}

function drawColour(screen: Screen, elapsedMs: number, bob: number): void {
  const { width } = screen;
  const words = titleOf(screen, width - 2 * TITLE_MARGIN);
  const pitch = screen.pick({ mono: MONO_PITCH, small: 8, medium: 11, large: 15 });
  const [scene, strip] = splitBottom(screen.bounds, 2 * pitch);
  const [title, stage] = splitTop(scene, words[0].height + words[1].height + pitch);
  const span = Math.min(
    width - (screen.isTall ? 2 * pitch : pitch),
    Math.round(stage.height * 1.5),
  );
  const sunk = Math.round(stage.height * (1 - easeOut(elapsedMs / ARRIVE_MS)));
  screen.copy(sunburst(screen), 0, 0);
  drawCentred(screen, CROSSED_FLAGS.painted(span), shift(stage, 0, sunk));
  drawField(screen, strip, pitch, elapsedMs);
  const mine = MINE.painted(Math.round(span * 0.5));
  const perch = rect(0, strip.y - Math.round(mine.height * 0.8), width, mine.height);
  drawCentred(screen, mine, shift(perch, 0, Math.round((bob * pitch) / 4)));
  drawTitle(screen, shift(title, 0, pitch >> 2), words, elapsedMs);
}

export const cover: Cover = {
  ms: 3000,
  tune: SOUNDS.cover,
  draw(screen, elapsedMs) {
    const bob = screen.isCalm ? 0 : Math.sin((2 * Math.PI * elapsedMs) / BOB_MS);
    (screen.isMono ? drawMono : drawColour)(screen, elapsedMs, bob);
  },
};
