import type { DOMAttributes, PointerEvent } from 'react';
import { FINGER_WIDTH } from '../../common/window-layout';
import type { PointerAction } from '../../engine/protocol';
import { PRIMARY_BUTTON } from './pointers';

/** Less than any wheel's notch, so that each notch is one step, and a touchpad's trickle adds up. */
const PIXELS_PER_STEP = 40;

let unspentPixels = 0;
/** The phone has one pointer, so a new finger takes over from the one that is down. */
let held: { id: number; isMouse: boolean } | undefined;

function placeOf({ clientX, clientY, currentTarget }: PointerEvent) {
  const { x, y, width, height } = currentTarget.getBoundingClientRect();
  return { x: (clientX - x) / width, y: (clientY - y) / height };
}

/** The handlers of the LCD's element. A press is followed until it lifts, even off the LCD. */
export function lcdPointerHandlers(send: (action: PointerAction) => void): DOMAttributes<Element> {
  return {
    onPointerDown(event) {
      if (event.button !== PRIMARY_BUTTON) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      held = { id: event.pointerId, isMouse: event.pointerType === 'mouse' };
      const finger =
        event.pointerType === 'touch' ? FINGER_WIDTH / event.currentTarget.clientWidth : undefined;
      send({ kind: 'press', ...placeOf(event), finger });
    },
    onPointerMove(event) {
      if (event.pointerId !== held?.id || !event.currentTarget.hasPointerCapture(held.id)) return;
      send({ kind: 'move', ...placeOf(event) });
    },
    onLostPointerCapture({ pointerId }) {
      if (pointerId !== held?.id) return;
      held = undefined;
      send({ kind: 'lift' });
    },
    onContextMenu(event) {
      // A finger that rests on a game is not asking for a menu, which would pause it.
      if (held && !held.isMouse) event.preventDefault();
    },
    onWheel({ deltaY, ctrlKey }) {
      // With Ctrl, or as a pinch, it zooms the page.
      if (ctrlKey) return;
      unspentPixels = deltaY * unspentPixels < 0 ? deltaY : unspentPixels + deltaY;
      if (Math.abs(unspentPixels) < PIXELS_PER_STEP) return;
      send({ kind: 'wheel', steps: Math.sign(unspentPixels) });
      unspentPixels = 0;
    },
  };
}
