// The phone's motor and its light, which MIDP and every maker reach in their own words.
import { fail } from '../../vm/errors';
import { slot, type Vm } from '../../vm/library';
import { keepAwake } from './keep-awake';

const LONGEST_VIBRATION_MS = 3000;
const LONGEST_FLASH_MS = 5000;

export const BACKLIGHT = slot('lcdui.backlight', () => ({ untilMs: 0 }));

function requireDuration(ms: number): number {
  return ms < 0 ? fail('IllegalArgumentException') : ms;
}

export function vibrate(vm: Vm, ms: number): void {
  if (requireDuration(ms) > 0) vm.host.vibrate(Math.min(ms, LONGEST_VIBRATION_MS));
}

export function flashBacklight(vm: Vm, ms: number): void {
  const flashMs = Math.min(requireDuration(ms), LONGEST_FLASH_MS);
  vm.state(BACKLIGHT).untilMs = vm.nowMs + flashMs;
  keepAwake(vm, flashMs);
}
