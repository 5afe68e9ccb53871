import { gamepadBindings } from '../../common/bindings';
import type { Control } from '../../common/keys';
import type { Session } from '../session';
import { rumble, watchGamepads, type PadInput } from './gamepad';
import type { Source } from './held-keys';

/** A brush of the thumb must not throw the game back. */
const QUICK_LOAD_HOLD_MS = 600;
const STICK_BUTTONS = new Set(['10', '11']);

/** Works the phone's keys and the hotkeys by gamepad, which rumbles when the phone vibrates. */
export function listenToGamepads({ keys, settings, speaker, vibrations }: Session): void {
  const leaning = new Set<Source>();
  const holds = new Map<Source, ReturnType<typeof setTimeout>>();

  function controlOf(input: PadInput): Control | undefined {
    if ('direction' in input) return input.direction;
    const control = gamepadBindings(settings.get()).get(input.button);
    // A stick that is steered hard clicks by itself.
    const isSlip = STICK_BUTTONS.has(input.button) && leaning.size > 0;
    return isSlip && (control === 'quickSave' || control === 'quickLoad') ? undefined : control;
  }

  function press(source: Source, input: PadInput): void {
    if ('direction' in input) leaning.add(source);
    const control = controlOf(input);
    if (!control || keys.isLocked) return;
    // By the end of a hold, the stick may have begun to steer.
    const work = () => controlOf(input) === control && keys.press(source, control);
    if (control === 'quickLoad') holds.set(source, setTimeout(work, QUICK_LOAD_HOLD_MS));
    else work();
    speaker.wake();
  }

  function release(source: Source): void {
    leaning.delete(source);
    clearTimeout(holds.get(source));
    holds.delete(source);
    keys.release(source);
  }

  watchGamepads((input, down) => {
    const source = `gamepad:${input.id}` as const;
    if (down) press(source, input);
    else release(source);
  });
  vibrations.subscribe(rumble);
}
