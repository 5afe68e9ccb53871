import { sentences, t } from '../../../../common/language/words';
import { BLACK, hex, WHITE, withOpacity } from '../../../gfx/colour';
import {
  centreIn,
  inset,
  shift,
  splitBottom,
  splitLeft,
  splitRight,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import type { View } from '../../../kit/game';
import { ticksIn } from '../../../base/time';
import { METRICS } from '../../../ui/chrome';
import { drawIcon } from '../../../ui/icon';
import { APPLE, DAZED_SNAKE, GOLD, INK, SNAKE, STAR } from './art';
import { drawField, pitchOn } from './board';
import { FIELD } from '../rules/grid';
import { BONUS_STEPS, type SnakeState } from '../rules/state';

export const HEDGE = [hex('#2f7d32'), hex('#14451c')] as const;
const PALE = hex('#d9f5b8');
const MONO_BAR = 8;
const BLINK_MS = 200;
const GULP_TICKS = ticksIn(150);

/** The time that is left to reach the bonus. */
function drawBonusMeter(screen: Screen, area: Rect, stepsLeft: number): void {
  const [picture, rest] = splitLeft(area, area.height + 2);
  const track = inset(rest, 0, area.height >> 2);
  const [left] = splitLeft(track, Math.ceil((track.width * stepsLeft) / BONUS_STEPS));
  drawIcon(screen, STAR, picture);
  if (!screen.isMono) fillBox(screen, track, withOpacity(BLACK, 0.4), track.height >> 1);
  fillBox(screen, left, screen.isMono ? BLACK : GOLD, screen.isMono ? 0 : track.height >> 1);
}

function drawMonoSurround(screen: Screen, state: SnakeState, area: Rect): Rect {
  const [bar, rest] = splitTop(area, MONO_BAR);
  const inner = inset(bar, 2, 0);
  screen.fillRect(area, WHITE);
  // Above a replay's bar there is room only for the field.
  if (area.height < screen.height) return area;
  screen.text(String(state.score).padStart(4, '0'), inner, {
    font: screen.fonts.item,
    colour: BLACK,
  });
  if (state.bonus)
    drawBonusMeter(screen, inset(splitRight(inner, 40)[1], 0, 1), state.bonus.stepsLeft);
  return shift(rest, 0, 1);
}

function drawScore(screen: Screen, state: SnakeState, head: Rect): void {
  const { display, title } = screen.fonts;
  const isGulping = state.ateAt !== null && state.ticks - state.ateAt < GULP_TICKS;
  const lifted = shift(head, 0, isGulping ? -1 : 0);
  const [beside] = splitLeft(inset(lifted, 0, -head.height >> 3), Math.round(head.height * 1.25));
  const [above, line] = splitBottom(lifted, 2 * display.lineHeight);
  const portrait = screen.isTall ? above : beside;
  drawIcon(screen, state.result === 'over' ? DAZED_SNAKE : SNAKE, portrait);
  const font = display.lineHeight <= head.height ? display : title;
  const colour = isGulping ? GOLD : WHITE;
  const style = { font, colour, shadow: INK };
  if (screen.isTall)
    screen.text(t('snake|Score {score}', { score: state.score }), line, {
      ...style,
      align: 'centre',
    });
  else screen.text(String(state.score), lifted, { ...style, align: 'right' });
}

function drawFoot(screen: Screen, { body, speed, bonus }: SnakeState, foot: Rect): void {
  const font = screen.isTall ? screen.fonts.title : screen.fonts.body;
  const line = centreIn(foot, {
    width: foot.width,
    height: Math.min(foot.height, font.lineHeight + 4),
  });
  if (bonus) return drawBonusMeter(screen, line, bonus.stepsLeft);
  const [picture, figure] = splitLeft(line, line.height + 4);
  drawIcon(screen, APPLE, picture);
  screen.text(t('snake|Length {length}', { length: body.length }), figure, { font, colour: PALE });
  screen.text(t('snake|Speed {speed}', { speed }), line, { font, colour: PALE, align: 'right' });
}

function drawColourSurround(screen: Screen, state: SnakeState, area: Rect): Rect {
  const { margin } = screen.pick(METRICS);
  const height = (FIELD.height + 2) * pitchOn(screen);
  const [head, rest] = splitTop(area, Math.round((area.height - height) * 0.64));
  const [middle, foot] = splitTop(rest, height);
  fillBox(screen, area, HEDGE);
  drawScore(screen, state, inset(head, 2 * margin, 0));
  drawFoot(screen, state, inset(foot, 2 * margin, 0));
  return middle;
}

export const view: View<SnakeState> = {
  draw(screen, state, { area, endedMs }) {
    const room = (screen.isMono ? drawMonoSurround : drawColourSurround)(screen, state, area);
    const blinks = state.result === 'over' && !screen.isCalm;
    const isHidden = blinks && Math.floor((endedMs ?? 0) / BLINK_MS) % 4 === 1;
    return drawField(screen, room, state, !isHidden);
  },

  isFullScreen: (screen) => screen.isMono,
  describe: ({ score, body, bonus }) =>
    sentences(
      t('Snake. Score {score}. Length {length}.', { score, length: body.length }),
      bonus && t('A bonus is out.'),
    ),
};
