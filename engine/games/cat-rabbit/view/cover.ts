import { catalogueInUse, t } from '../../../../common/language/words';
import { BLACK, hex, WHITE } from '../../../gfx/colour';
import {
  easeOut,
  inset,
  shift,
  splitBottom,
  splitLeft,
  splitRight,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import { fittedLogo } from '../../../gfx/fitted-logo';
import { paintLogo } from '../../../gfx/logo';
import type { Screen, SizeClass } from '../../../gfx/screen';
import { cached, drawCentred, pixelArt, spriteFrom, type Sprite } from '../../../gfx/sprite';
import { Surface } from '../../../gfx/surface';
import type { Cover } from '../../../kit/game';
import { ANIMALS, type Animal, type Mood } from '../rules/cast';
import { INK } from './face';
import { fence, lawn, sky } from './garden';
import { hop } from '../../../base/motion';
import { piece } from './pieces';
import { portrait } from './portraits';
import { SOUNDS } from '../rules/sounds';

const RISE_MS = 450;
const BEAT_MS = 1000;
const HOP_DELAY_MS = 170;

/** A beat each: they size each other up, then gloat in turn. */
const SKETCH: readonly Record<Animal, Mood>[] = [
  { cat: 'waiting', rabbit: 'thinking' },
  { cat: 'smug', rabbit: 'worried' },
  { cat: 'worried', rabbit: 'smug' },
  { cat: 'delighted', rabbit: 'delighted' },
];

const MONO_PICKET = pixelArt(`
  ...##... ..#oo#.. .#oooo#. ##oooo## o#oooo#o ##oooo## .#oooo#. .#oooo#. .#oooo#. .#oooo#.
  ##oooo## o#oooo#o ##oooo## .#oooo#. .#o#oo#. ####o### ######## ######## ########`);

const CREAM = { fill: [WHITE, hex('#ffd9a8')], outline: INK } as const;
const ORANGE = { fill: [hex('#ffe066'), hex('#ff7a1a')], outline: INK } as const;
const TITLE_MARGIN = 4;
/** The width of screen that the title needs for each time that it is enlarged. */
const TITLE_ROOM = 110;

const monoTitle = fittedLogo(ORANGE);

function titleLines(): [upper: string, lower: string] {
  return [t('logo, upper line|CAT vs'), t('logo, lower line|RABBIT')];
}

function paintLines(letters: SizeClass): Surface {
  const [first, second] = titleLines();
  const upper = paintLogo(first, letters, CREAM);
  const lower = paintLogo(second, letters, ORANGE);
  const both = new Surface(Math.max(upper.width, lower.width), upper.height + lower.height);
  const [top, bottom] = splitTop(both.bounds, upper.height);
  drawCentred(both, upper, top);
  drawCentred(both, lower, bottom);
  return both;
}

/** Two lines, enlarged a whole number of times. Long words have smaller letters. */
function paintTitle(width: number): Sprite {
  const zoom = Math.max(1, Math.floor(width / TITLE_ROOM));
  const large = paintLines('large');
  const both = large.width * zoom <= width - 2 * TITLE_MARGIN ? large : paintLines('small');
  return spriteFrom(both.width * zoom, both.height * zoom, (x, y) =>
    both.pixelAt(Math.floor(x / zoom), Math.floor(y / zoom)),
  );
}

const colourTitle = cached((_language: string) => cached(paintTitle));

/** On one line if it fits. */
function drawMonoTitle(screen: Screen, area: Rect): void {
  const line = monoTitle(t('logo|CAT vs RABBIT'), 'mono', area.width);
  if (line.width <= area.width) return drawCentred(screen, line, area);
  const style = { font: screen.fonts.title, colour: BLACK, align: 'centre' } as const;
  const [first, second] = titleLines();
  const [upper, lower] = splitTop(inset(area, 0, 2), style.font.lineHeight);
  screen.text(first, upper, style);
  screen.text(second, lower, style);
}

/** Each animal has its own end of the band, the cat at the left. */
function placeOf(band: Rect, animal: Animal): Rect {
  const width = Math.min(band.width >> 1, Math.round(band.height * 1.3));
  return animal === 'cat' ? splitLeft(band, width)[0] : splitRight(band, width)[1];
}

/** They come up from behind the lawn or the fence, which is drawn after them. */
function drawAnimals(screen: Screen, band: Rect, elapsedMs: number): void {
  const moods = SKETCH[Math.floor(elapsedMs / BEAT_MS)];
  const sunk = Math.round(band.height * (1 - easeOut(elapsedMs / RISE_MS)));
  for (const animal of ANIMALS) {
    const mood = moods?.[animal] ?? 'delighted';
    const facing = animal === 'cat' ? 'right' : 'left';
    const isPleased = mood === 'smug' || mood === 'delighted';
    const bob = isPleased ? Math.round(hop(elapsedMs % BEAT_MS, 2) * band.height * 0.06) : 0;
    const place = shift(placeOf(band, animal), 0, sunk + bob);
    screen.within(band, () =>
      drawCentred(screen, portrait(screen, { animal, mood, facing }, band.height), place),
    );
  }
}

/** A row of pieces, which hop in turn. */
function drawPieces(screen: Screen, row: readonly Animal[], band: Rect, elapsedMs: number): void {
  const size = Math.round(Math.min(band.height * 0.72, band.width / (row.length + 1)));
  row.forEach((animal, index) => {
    const height = hop((elapsedMs % BEAT_MS) - index * HOP_DELAY_MS, 1) * size * 0.25;
    const fromMiddle = (index - (row.length - 1) / 2) * size * 1.3;
    const place = shift(band, Math.round(fromMiddle), -Math.round(height));
    drawCentred(screen, piece(screen, animal, size), place);
  });
}

function drawMono(screen: Screen, elapsedMs: number): void {
  const [air, ground] = splitBottom(screen.bounds, MONO_PICKET.height);
  const [top, band] = splitBottom(air, 24);
  screen.fillRect(screen.bounds, WHITE);
  drawMonoTitle(screen, top);
  drawAnimals(screen, shift(band, 0, 1), elapsedMs);
  drawPieces(screen, ANIMALS, splitBottom(band, 17)[1], elapsedMs);
  for (let x = 0; x < ground.width; x += MONO_PICKET.width) screen.blit(MONO_PICKET, x, ground.y);
}

function drawColour(screen: Screen, elapsedMs: number): void {
  const { width, height } = screen;
  const [air, ground] = splitTop(screen.bounds, Math.round(height * 0.78));
  const title = colourTitle(catalogueInUse().tag)(width);
  const size = Math.min(width >> 1, air.height - title.height - 2 * TITLE_MARGIN);
  const [top, band] = splitBottom(air, size);
  const pickets = fence(width, size >> 1);
  screen.copy(sky(width, air.height), 0, 0);
  screen.blit(pickets, 0, ground.y - pickets.height);
  drawCentred(screen, title, top);
  drawAnimals(screen, band, elapsedMs);
  screen.copy(lawn(width, ground.height), 0, ground.y);
  drawPieces(screen, ['cat', 'rabbit', 'cat'], ground, elapsedMs);
}

export const cover: Cover = {
  ms: SKETCH.length * BEAT_MS,
  tune: SOUNDS.cover,
  draw: (screen, elapsedMs) => (screen.isMono ? drawMono : drawColour)(screen, elapsedMs),
};
