import { t, type Words } from '../../../../common/language/words';
import { BLACK, darken, hex, lighten, WHITE, withOpacity } from '../../../gfx/colour';
import {
  bottomOf,
  centreIn,
  inset,
  rect,
  splitBottom,
  splitLeft,
  splitRight,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { drawArrow, fillBox, strokeBox } from '../../../gfx/shapes';
import { pixelArt } from '../../../gfx/sprite';
import { ticksIn } from '../../../base/time';
import { METRICS, type SoftKeys } from '../../../ui/chrome';
import { drawKeyRow, hintHeight, type KeyHint } from '../../../ui/key-legend';
import { riseOf } from '../../../ui/label';
import { progressOf } from '../rules/goal';
import { FULL_HULL, type SubmarineState } from '../rules/state';
import { INK } from './boat-art';
import { drawSonar, PHOSPHOR } from './contacts';
import { DANGER } from './ordnance';
import type { Shot } from './shot';
import { BRIEFINGS, progressText } from './words';

const PANEL = withOpacity(hex('#06142b'), 0.66);
const AMBER = hex('#ffc83d');
const BRIEFING_TICKS = ticksIn(2800);
const KEYS_TICKS = ticksIn(6000);
const keysOn = ({ keyNames }: Screen): KeyHint[] => [
  [keyNames.fire, t('submarine|Fire')],
  ['0', t('submarine|Bomb')],
];
const HULL_SEGMENTS = 10;
/** Five digits are all that mono has room for. */
const MONO_SCORE_LIMIT = 100_000;

const MONO_PAUSE = pixelArt('oooooo o#oo#o o#oo#o o#oo#o o#oo#o oooooo');
const MONO_MENU = pixelArt('ooooooo o#####o ooooooo o#####o ooooooo o#####o');

export function hudHeight(screen: Screen): number {
  return screen.pick({ mono: 9, small: 17, medium: 24, large: 32 });
}

function hullColour(hull: number) {
  if (hull > 0.6 * FULL_HULL) return PHOSPHOR;
  return hull > 0.3 * FULL_HULL ? AMBER : DANGER;
}

function drawHull(screen: Screen, hull: number, bar: Rect): void {
  const pitch = Math.floor(bar.width / HULL_SEGMENTS);
  const colour = hullColour(hull);
  for (let segment = 0; segment < HULL_SEGMENTS; segment++) {
    const isLit = segment * (FULL_HULL / HULL_SEGMENTS) < hull;
    const cell = rect(bar.x + segment * pitch, bar.y, pitch - 1, bar.height);
    fillBox(
      screen,
      cell,
      isLit ? [lighten(colour, 0.4), darken(colour, 0.2)] : withOpacity(WHITE, 0.18),
    );
  }
}

function drawMonoHud(shot: Shot, state: SubmarineState, bar: Rect): void {
  const { screen } = shot;
  const { score, player } = state;
  const style = { font: screen.fonts.caption, colour: WHITE };
  screen.fillRect(bar, BLACK);
  const hull = rect(bar.x + 1, bar.y + 2, 22, 5);
  strokeBox(screen, hull, WHITE);
  screen.fillRect(
    { ...inset(hull, 1), width: Math.ceil(((hull.width - 2) * player.hull) / FULL_HULL) },
    WHITE,
  );
  screen.text(progressOf(state).figure, rect(bar.x + 26, bar.y, 20, bar.height), style);
  const sonar = rect(bar.x + 45, bar.y, 26, bar.height);
  drawSonar(shot, state, sonar);
  for (const x of [sonar.x, sonar.x + sonar.width - 1])
    screen.fill(x, bar.y + 1, 1, bar.height - 2, WHITE);
  screen.text(
    score < MONO_SCORE_LIMIT ? String(score) : `${Math.floor(score / 1000)}k`,
    inset(bar, 1, 0),
    { ...style, align: 'right' },
  );
}

function drawColourHud(screen: Screen, state: SubmarineState, bar: Rect): void {
  const { caption, body } = screen.fonts;
  const isLarge = screen.size === 'large';
  const hullWord = t('submarine|HULL');
  screen.fillRect(bar, PANEL);
  const inner = inset(bar, screen.pick(METRICS).margin - 1, isLarge ? 2 : 0);
  const [upper, lower] = splitTop(inner, (inner.height + 1) >> 1);
  const [hullLabel, hullArea] = splitLeft(upper, caption.widthOf(hullWord) + (isLarge ? 6 : 3));
  screen.text(hullWord, hullLabel, { font: caption, colour: WHITE });
  drawHull(screen, state.player.hull, {
    ...inset(hullArea, 0, 2),
    width: Math.round(inner.width * 0.42),
  });
  screen.text(String(state.score), upper, { font: body, colour: WHITE, align: 'right' });
  screen.text(progressText(state), lower, { font: caption, colour: PHOSPHOR });

  const length = isLarge ? 5 : 3;
  for (let pip = 0; pip < state.player.power; pip++) {
    const [, place] = splitRight(lower, length + pip * 2 * length);
    drawArrow(
      screen,
      { x: place.x, y: lower.y + (lower.height >> 2) },
      'up',
      length,
      hex('#cfa0ff'),
    );
  }
}

/** The soft keys' labels, without a bar, so that the sea goes on behind them. */
export function drawSoftKeyHints(screen: Screen, { left = '', right = '' }: SoftKeys): void {
  const { margin, softKeyBar } = screen.pick(METRICS);
  const [, bar] = splitBottom(screen.bounds, softKeyBar);
  const style = { font: screen.fonts.body, colour: WHITE, shadow: INK };
  if (screen.isMono) {
    screen.blit(MONO_PAUSE, bar.x, bottomOf(bar) - MONO_PAUSE.height);
    screen.blit(MONO_MENU, bar.width - MONO_MENU.width, bottomOf(bar) - MONO_MENU.height - 1);
  } else {
    screen.text(left, inset(bar, margin, 0), style);
    screen.text(right, inset(bar, margin, 0), { ...style, align: 'right' });
  }
  const reach = (label: Words) =>
    screen.isMono ? softKeyBar : style.font.widthOf(label) + 2 * margin;
  screen.offer(splitLeft(bar, reach(left))[0], { key: 'softLeft' });
  screen.offer(splitRight(bar, reach(right))[1], { key: 'softRight' });
}

/** In colour they lie under the top bar. Mono's briefing is there, so they go along the bottom. */
function drawKeys(screen: Screen, sea: Rect): void {
  const height = hintHeight(screen) + 2;
  if (screen.isMono) {
    const strip = inset(splitBottom(sea, height)[1], screen.pick(METRICS).softKeyBar, 0);
    screen.fillRect(strip, WHITE);
    return drawKeyRow(screen, strip, keysOn(screen));
  }
  const [strip] = splitTop(sea, height);
  screen.fillRect(strip, PANEL);
  drawKeyRow(screen, strip, keysOn(screen));
}

/** Two lines across the sea, above the player. Returns where. */
function drawNotice(screen: Screen, area: Rect, headline: Words, detail: Words): Rect {
  const { title, caption, body } = screen.fonts;
  const second = screen.size === 'large' ? body : caption;
  const rise = riseOf(title, headline);
  const height =
    rise +
    title.lineHeight +
    second.lineHeight +
    screen.pick({ mono: 1, small: 6, medium: 8, large: 12 });
  const band = rect(
    area.x,
    area.y + screen.pick({ mono: 0, small: 14, medium: 16, large: 30 }),
    area.width,
    height,
  );
  screen.fillRect(band, screen.isMono ? WHITE : PANEL);
  if (screen.isMono) screen.fill(band.x, bottomOf(band), band.width, 1, BLACK);
  const [upper, lower] = splitTop(
    centreIn(splitTop(band, rise)[1], {
      width: band.width,
      height: title.lineHeight + second.lineHeight,
    }),
    title.lineHeight,
  );
  screen.text(headline, upper, {
    font: title,
    colour: screen.isMono ? BLACK : AMBER,
    align: 'centre',
  });
  screen.text(detail, lower, {
    font: second,
    colour: screen.isMono ? BLACK : WHITE,
    align: 'centre',
  });
  return band;
}

/** Returns the room below the mission's name and orders, while they show. */
export function drawBriefing({ screen }: Shot, state: SubmarineState, area: Rect): Rect | null {
  const { name, orders } = BRIEFINGS[state.mission];
  const isBriefing = state.wave === 0 && state.ticks < BRIEFING_TICKS;
  const band = isBriefing ? drawNotice(screen, area, name, orders) : null;
  if (state.ticks < KEYS_TICKS) drawKeys(screen, area);
  if (!band) return null;
  const [, below] = splitTop(area, bottomOf(band) - area.y);
  // On mono the player is in the middle of it.
  return screen.isMono ? splitLeft(below, below.width >> 1)[1] : below;
}

/** Mono's sonar is in its top bar. */
const SONAR_SIZES = {
  mono: null,
  small: { width: 54, height: 20 },
  medium: { width: 76, height: 28 },
  large: { width: 98, height: 36 },
};

/** `isPlaying` is false while the phone lays its own soft-key bar over the bottom. */
export function drawHud(shot: Shot, state: SubmarineState, area: Rect, isPlaying: boolean): void {
  const { screen } = shot;
  const [bar] = splitTop(area, hudHeight(screen));
  if (screen.isMono) drawMonoHud(shot, state, bar);
  else drawColourHud(screen, state, bar);
  if (!isPlaying) return;
  const size = screen.pick(SONAR_SIZES);
  if (size) drawSonar(shot, state, centreIn(splitBottom(area, size.height + 4)[1], size));
}
