// What the pointer does on a page: a tap chooses, and a drag scrolls.
import type { Point } from '../../../../base/geometry';
import { slot } from '../../../vm/library';
import type { Page } from './page';

export type PointerEvent = Point & { action: 'press' | 'drag' | 'lift' };

/** A press that wanders no further than this is still a tap. */
const TAP_SLACK = 4;

const GESTURE = slot<{ last: Point | null; isDrag: boolean }>('lcdui.gesture', () => ({
  last: null,
  isDrag: false,
}));

/** Scrolls as the pointer asks. Returns whether the event ends a tap on anything but the scroll bar. */
export function followPointer(page: Page, { action, x, y }: PointerEvent): boolean {
  const gesture = page.look.vm.state(GESTURE);
  const { last } = gesture;
  if (action === 'press') Object.assign(gesture, { last: { x, y }, isDrag: false });
  if (action === 'press' || !last) return false;
  if (action === 'drag') {
    gesture.isDrag ||= Math.abs(y - last.y) > TAP_SLACK;
    if (!gesture.isDrag) return false;
    page.scrollBy(last.y - y);
    gesture.last = { x, y };
    return false;
  }
  gesture.last = null;
  if (gesture.isDrag) return false;
  if (page.softKeyAt(last) || !page.isOnScrollBar(last)) return true;
  const { window } = page;
  page.scrollBy(y < window.y + window.height / 2 ? -window.height : window.height);
  return false;
}
