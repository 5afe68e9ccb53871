import type { PhoneKey } from '../../common/keys';
import type { HeldKeys, Source } from './held-keys';
import { keyAt } from './key-button';
import { PadTouch } from './thumb-pad';

export const PRIMARY_BUTTON = 0;

/** A thumb that slips must not choose anything, or leave the game. */
const NEVER_SLID_ONTO: readonly PhoneKey[] = ['fire', 'softLeft', 'softRight', 'call', 'end'];

function sourceOf(event: PointerEvent): Source {
  return `${event.pointerType === 'touch' ? 'touch' : 'pointer'}:${event.pointerId}`;
}

/** A touch is captured by what it lands on, and would never be seen to slide off. */
function releaseImplicitCapture({ target, pointerId }: PointerEvent): void {
  if (target instanceof Element && target.hasPointerCapture(pointerId)) {
    target.releasePointerCapture(pointerId);
  }
}

/** A click focuses neither a key nor a tool, and takes the focus off any, so that Enter is `fire`. */
function keepFocusOffButtons(event: MouseEvent): void {
  if (!(event.target instanceof Element && event.target.closest('[data-key], .tool'))) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** A click that no pointer made, such as a script's or an assistive tool's, counts no presses. */
function tapOnSyntheticClick(event: MouseEvent, keys: HeldKeys): void {
  const key = keyAt(event.target);
  if (!key || event.detail !== 0) return;
  keys.press('assistive:click', key);
  keys.release('assistive:click');
}

function followPointers(keys: HeldKeys): void {
  const onPad = new Map<number, PadTouch>();
  const sliding = new Set<number>();

  addEventListener('pointerdown', (event) => {
    if (event.button !== PRIMARY_BUTTON) return;
    const key = keyAt(event.target);
    const pad = event.target instanceof Element && event.target.closest('[data-pad]');
    if (key && (!pad || key === 'fire')) keys.press(sourceOf(event), key);
    if (pad) {
      const touch = new PadTouch(keys, sourceOf(event), pad.getBoundingClientRect());
      onPad.set(event.pointerId, touch);
      if (key !== 'fire') touch.move(event);
    } else if (key) {
      releaseImplicitCapture(event);
      if (event.pointerType === 'touch') sliding.add(event.pointerId);
    }
  });
  addEventListener('pointermove', (event) => onPad.get(event.pointerId)?.move(event));
  addEventListener('pointerover', (event) => {
    const key = sliding.has(event.pointerId) && keyAt(event.target);
    if (key && !NEVER_SLID_ONTO.includes(key)) keys.press(sourceOf(event), key);
  });
  addEventListener('pointerout', (event) => keys.release(sourceOf(event)));
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, (event) => {
      keys.release(sourceOf(event));
      onPad.get(event.pointerId)?.lift();
      onPad.delete(event.pointerId);
      sliding.delete(event.pointerId);
    });
  }
}

/** Works the keypad's buttons by mouse, pen, touch and assistive tools. */
export function listenToPointers(keys: HeldKeys): void {
  followPointers(keys);
  addEventListener('mousedown', keepFocusOffButtons);
  addEventListener('click', (event) => tapOnSyntheticClick(event, keys));
  addEventListener('contextmenu', (event) => {
    // A finger that holds a key is not asking for a menu.
    if (event.target instanceof Element && event.target.closest('[data-key], [data-pad]'))
      event.preventDefault();
  });
}
