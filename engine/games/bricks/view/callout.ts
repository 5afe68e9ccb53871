// The words that greet a clear.
import { phrase, t, type Words } from '../../../../common/language/words';
import { BLACK, WHITE, withOpacity, type Colour } from '../../../gfx/colour';
import { fittingFont, type Font } from '../../../gfx/font';
import { centreIn, easeOut, lerp, rect, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { heightAround } from '../../../ui/label';
import { ageOf, type Moment } from './effects';
import { levelOf } from '../rules/modes';
import { GOLD, LILAC } from './palette';
import { MOST_LINES_AT_ONCE, type Award } from '../rules/state';
import { PANEL_LABELS } from './words';

const SHOWN_MS = 1100;
const FADE_MS = 250;
/** As shares of the way down the room that is spare. */
const RISE = { from: 0.55, to: 0.4, ms: 300 };

const CLEAR_NAMES = [
  '',
  phrase('bricks|SINGLE'),
  phrase('bricks|DOUBLE'),
  phrase('bricks|TRIPLE'),
  phrase('bricks|QUAD!'),
];
const BACK_TO_BACK = { long: phrase('bricks|BACK TO BACK'), short: phrase('bricks|B2B') };
const SPIN_NAMES = { none: '', mini: phrase('bricks|MINI T-SPIN'), full: phrase('bricks|T-SPIN') };

interface Line {
  text: Words;
  font: Font;
  colour: Colour;
}

function currentAward(moment: Moment): Award | null {
  const { award } = moment.state.effects;
  return ageOf(moment, award) < SHOWN_MS ? award : null;
}

function linesOf(screen: Screen, award: Award, level: number, width: number): Line[] {
  const { lines, spin, combo, points, isBackToBack, isLevelUp } = award;
  const { caption, body, title, display } = screen.fonts;
  const line = (text: Words, colour: Colour, ...fonts: Font[]) => ({
    text,
    colour,
    font: fittingFont(text, width, [...fonts, caption]),
  });
  const name = lines === 1 && spin === 'none' ? '' : (CLEAR_NAMES[lines] ?? '');
  const backToBack = caption.widthOf(BACK_TO_BACK.long) <= width ? 'long' : 'short';
  return [
    line(isBackToBack ? BACK_TO_BACK[backToBack] : '', LILAC, body),
    line(SPIN_NAMES[spin], GOLD, title),
    line(name, GOLD, lines === MOST_LINES_AT_ONCE ? display : title, title),
    line(combo > 0 ? t('bricks|COMBO {combo}', { combo }) : '', LILAC, body),
    line(`+${points}`, WHITE, title),
    line(isLevelUp ? t('bricks|LEVEL {level}', { level }) : '', GOLD, title),
  ].filter(({ text }) => text !== '');
}

/** In colour it rises and fades in the `room` above the stack, if that is large enough. */
export function drawCallout(screen: Screen, room: Rect, moment: Moment): void {
  const award = currentAward(moment);
  if (!award) return;
  const gap = screen.size === 'large' ? 6 : 3;
  const lines = linesOf(screen, award, levelOf(moment.state), room.width);
  const heightOf = ({ font, text }: Line) => heightAround(font, text, 0) + gap;
  const slack = lines.reduce((left, line) => left - heightOf(line), room.height);
  if (slack < 0) return;

  const ageMs = ageOf(moment, award);
  const opacity = Math.min(1, (SHOWN_MS - ageMs) / FADE_MS);
  let y = room.y + Math.round(slack * lerp(RISE.from, RISE.to, easeOut(ageMs / RISE.ms)));
  for (const line of lines) {
    const { text, font, colour } = line;
    const box = rect(room.x, y, room.width, heightOf(line));
    screen.text(text, box, { font, colour: withOpacity(colour, opacity), align: 'centre' });
    y += box.height;
  }
}

/** On mono it would hide the bricks, so it takes a place beside the well. False if there is none. */
export function drawMonoCallout(screen: Screen, area: Rect, moment: Moment): boolean {
  const award = currentAward(moment);
  if (!award) return false;
  const { lines, spin, combo, isBackToBack } = award;
  const all = [
    isBackToBack && BACK_TO_BACK.short,
    spin === 'mini' && t('bricks|MINI'),
    spin !== 'none' && SPIN_NAMES.full,
    (spin !== 'none' || lines === MOST_LINES_AT_ONCE) && CLEAR_NAMES[lines],
    combo > 0 && PANEL_LABELS.combo,
  ].flatMap((word) => word || []);
  if (all.length === 0) return false;

  const font = screen.fonts.caption;
  // Ideographs are taller, so the last may have to go.
  const leastPitch = Math.max(...all.map((word) => heightAround(font, word, 0))) + 1;
  const words = all.slice(0, Math.floor(area.height / leastPitch));
  const pitch = Math.min(font.lineHeight, Math.floor(area.height / words.length));
  const block = centreIn(area, { width: area.width, height: words.length * pitch - 1 });
  fillBox(screen, area, BLACK, 1);
  words.forEach((word, index) => {
    const line = rect(block.x, block.y + index * pitch, block.width, pitch - 1);
    screen.text(word, line, { font, colour: WHITE, align: 'centre' });
  });
  return true;
}
