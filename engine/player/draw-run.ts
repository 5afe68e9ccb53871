import { intersect, rect, type Rect } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import type { Frame, Machine } from '../timeline/machine';
import { aboveSoftKeys, drawSoftKeys, type SoftKeys } from '../ui/chrome';
import { badgeSize, drawBadge } from '../ui/plaque';

/** The part of the screen that a machine fills. */
export function areaOfView(screen: Screen, machine: Machine): Rect {
  return machine.isFullScreen(screen) ? screen.bounds : aboveSoftKeys(screen);
}

/** Returns the room for a sign. */
export function drawView(screen: Screen, machine: Machine, frame: Frame): Rect {
  const room = screen.within(frame.area, () => machine.draw(screen, frame));
  return intersect(room, aboveSoftKeys(screen));
}

function middleOfTop(screen: Screen, letter: string): Rect {
  return rect(0, 0, screen.width >> 1, badgeSize(screen, letter).height);
}

/** Draws a machine with its soft keys. Returns the room for a sign. */
export function drawRun(
  screen: Screen,
  machine: Machine,
  moment: Omit<Frame, 'area'>,
  softKeys: SoftKeys,
): Rect {
  const area = areaOfView(screen, machine);
  const signRoom = drawView(screen, machine, { ...moment, area });
  if (area !== screen.bounds || moment.isPaused) {
    drawSoftKeys(screen, softKeys);
  } else {
    machine.drawSoftKeys?.(screen, softKeys);
    const letter = String(softKeys.centre ?? '').charAt(0);
    const room = machine.badgeRoom?.(screen) ?? middleOfTop(screen, letter);
    if (letter) drawBadge(screen, room, letter);
  }
  return signRoom;
}
