import { t } from '../../common/language/words';
import type { Profile } from '../../common/profiles';
import { BLACK, hex, WHITE, withOpacity } from '../gfx/colour';
import { bottomOf, inset, rect, rightOf, splitTop, type Rect } from '../base/geometry';
import { paintLogo } from '../gfx/logo';
import type { Screen } from '../gfx/screen';
import { fillBox, strokeBox } from '../gfx/shapes';
import { drawCentred, pixelArt } from '../gfx/sprite';
import type { Battery } from './port';
import { aboveSoftKeys, drawSoftKeys, METRICS } from '../ui/chrome';
import { drawIcon } from '../ui/icon';
import { drawIdleWallpaper } from '../ui/wallpaper';
import { SWEET } from './icons';

export interface IdleFace {
  time: string;
  day: string;
  profile: Profile;
  battery: Battery | null;
}

const BARS = 4;
const LOW_LEVEL = 0.15;
const LOW_RED = hex('#ff4d4d');
const CHARGING_GREEN = hex('#6fe27a');
const SHADOW = withOpacity(BLACK, 0.4);

const MONO_AERIAL = pixelArt('##### #.#.# .###. ..#.. ..#.. ..#..');
const MONO_CELL = pixelArt('.###. ##### #...# #...# #...# #####');
const MONO_CHARGING_CELL = pixelArt('.###. ##### ##.## #...# ##.## #####');

/** Without a battery the computer is on the mains, and the phone shows as full. */
const levelOf = (battery: Battery | null) => battery?.level ?? 1;

/** A column of blocks that widen upwards, of which so many show. */
function drawMonoGauge(screen: Screen, column: Rect, bars: number, isAtRight: boolean): void {
  const pitch = Math.floor(column.height / BARS);
  for (let bar = 0; bar < bars; bar++) {
    const width = 2 + bar;
    const x = isAtRight ? rightOf(column) - width : column.x;
    screen.fill(x, bottomOf(column) - (bar + 1) * pitch, width, pitch - 1, BLACK);
  }
}

function drawMonoStatus(screen: Screen, area: Rect, { battery }: IdleFace): void {
  const [gauges, signs] = splitTop(inset(area, 1), area.height - MONO_AERIAL.height - 3);
  const cell = battery?.isCharging ? MONO_CHARGING_CELL : MONO_CELL;
  drawMonoGauge(screen, gauges, BARS, false);
  drawMonoGauge(screen, gauges, Math.ceil(BARS * levelOf(battery)), true);
  screen.blit(MONO_AERIAL, signs.x, signs.y);
  screen.blit(cell, rightOf(signs) - cell.width, signs.y);
}

function drawSignal(screen: Screen, strip: Rect, unit: number): void {
  for (let bar = 0; bar < BARS; bar++) {
    const height = Math.round((strip.height * (bar + 1)) / BARS);
    const x = strip.x + bar * 3 * unit;
    screen.fill(x, bottomOf(strip) - height, 2 * unit, height, screen.theme.barText);
  }
}

function drawBattery(screen: Screen, strip: Rect, unit: number, battery: Battery | null): void {
  const { barText } = screen.theme;
  const level = levelOf(battery);
  const shell = rect(
    rightOf(strip) - 2 * strip.height - unit,
    strip.y,
    2 * strip.height,
    strip.height,
  );
  strokeBox(screen, shell, barText);
  screen.fillRect(inset(rect(rightOf(shell), shell.y, unit, shell.height), 0, 2 * unit), barText);
  const charge = inset(shell, 2);
  const colour = level <= LOW_LEVEL ? LOW_RED : barText;
  const width = Math.ceil(charge.width * level);
  screen.fillRect({ ...charge, width }, battery?.isCharging ? CHARGING_GREEN : colour);
}

function drawColourStatus(screen: Screen, bar: Rect, { battery }: IdleFace): void {
  const unit = screen.pick({ mono: 1, small: 1, medium: 1, large: 2 });
  const strip = inset(bar, screen.pick(METRICS).margin, bar.height >> 2);
  fillBox(screen, bar, [withOpacity(BLACK, 0.35), withOpacity(BLACK, 0.15)]);
  drawSignal(screen, strip, unit);
  drawBattery(screen, strip, unit, battery);
}

export function drawIdle(screen: Screen, face: IdleFace): void {
  const { theme, fonts, isMono } = screen;
  const area = aboveSoftKeys(screen);
  const [bar, rest] = splitTop(area, screen.pick(METRICS).titleBar - (isMono ? 0 : 2));
  const colour = isMono ? BLACK : theme.barText;
  const style = { colour, align: 'centre', shadow: SHADOW } as const;
  drawIdleWallpaper(screen);
  drawSoftKeys(screen, { left: t('Menu'), right: t('Games') });
  if (isMono) drawMonoStatus(screen, area, face);
  else drawColourStatus(screen, bar, face);
  const network = face.profile.id === 'general' ? 'Candybar' : face.profile.name;
  screen.text(network, bar, { ...style, font: screen.size === 'large' ? fonts.body : fonts.title });

  const fill = [WHITE, theme.barText] as const;
  const clock = paintLogo(face.time, screen.size, { fill, outline: SHADOW, isHuge: true });
  const [upper, lower] = splitTop(rest, isMono ? clock.height + 1 : Math.round(rest.height * 0.42));
  const [dayLine, picture] = splitTop(lower, fonts.item.lineHeight);
  drawCentred(screen, clock, upper);
  screen.text(face.day, dayLine, { ...style, font: fonts.item });
  drawIcon(screen, SWEET, inset(picture, isMono ? 0 : picture.height >> 4));
}
