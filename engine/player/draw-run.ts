import { intersect, rect, type Rect } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { aboveSoftKeys, drawSoftKeys, type SoftKeys } from '../ui/chrome';
import { badgeSize, drawBadge } from '../ui/plaque';
import type { Frame, Game } from '../kit/game';
import type { Playback } from '../timeline/playback';
import { msIn } from '../base/time';

/** A view has this long to play out the end of a run. */
export const FINALE_MS = 1400;

/** The part of the screen that a game's view fills. */
export function areaOfView(screen: Screen, { view }: Game, state: unknown): Rect {
  return view.isFullScreen?.(screen, state) ? screen.bounds : aboveSoftKeys(screen);
}

/** Draws a state through its game's view. Returns the room for a sign. */
export function drawView(screen: Screen, { view }: Game, state: unknown, frame: Frame): Rect {
  const room = screen.within(frame.area, () => view.draw(screen, state, frame));
  return intersect(room, aboveSoftKeys(screen));
}

function middleOfTop(screen: Screen): Rect {
  return rect(0, 0, screen.width >> 1, badgeSize(screen).height);
}

/** Draws a run with its soft keys. Returns the room for a sign. */
export function drawRun(
  screen: Screen,
  game: Game,
  state: unknown,
  moment: Omit<Frame, 'area'>,
  softKeys: SoftKeys,
): Rect {
  const area = areaOfView(screen, game, state);
  const signRoom = drawView(screen, game, state, { ...moment, area });
  if (area !== screen.bounds || moment.isPaused) {
    drawSoftKeys(screen, softKeys);
  } else {
    const { view } = game;
    view.drawSoftKeys?.(screen, softKeys, state);
    const room = view.badgeRoom?.(screen, state) ?? middleOfTop(screen);
    if (softKeys.centre) drawBadge(screen, room, softKeys.centre.charAt(0));
  }
  return signRoom;
}

/** Draws a moment of history. If the run has ended by then, it did so `endedMs` ago. */
export function drawPlayback(
  screen: Screen,
  area: Rect,
  game: Game,
  { at, position: { state } }: Playback,
  endedMs: number,
): void {
  const frame = { area, ambientMs: msIn(at), isPaused: false };
  drawView(screen, game, state, { ...frame, endedMs: game.rules.outcome(state) && endedMs });
}
