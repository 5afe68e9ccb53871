// The screen that a MIDlet's pages are composed on.
import { requireHandset } from '../../../../../common/handsets';
import { DEFAULT_SETTINGS } from '../../../../../common/settings';
import type { ScreenSpec } from '../../../../../common/skin';
import type { Size } from '../../../../base/geometry';
import { Screen } from '../../../../gfx/screen';
import { METRICS } from '../../../../ui/chrome';
import type { Vm } from '../../../vm/library';

/** Only its colours depend on the handset, so nothing that is measured by it does. */
export interface Look {
  vm: Vm;
  screen: Screen;
  margin: number;
  /** Between one thing and the next. */
  gap: number;
  /** What a row has for its content. */
  width: number;
}

const SMALLEST: Size = { width: 96, height: 65 };
/** The sizes that the phone's chrome is made for, each with the least screen that takes it. */
const PAGE_SIZES: readonly { least: Size; size: Size }[] = [
  { least: { width: 220, height: 220 }, size: { width: 240, height: 320 } },
  { least: { width: 160, height: 160 }, size: { width: 176, height: 208 } },
  { least: { width: 112, height: 144 }, size: { width: 128, height: 160 } },
  { least: { width: 112, height: 96 }, size: { width: 128, height: 128 } },
];

const DEFAULT_LCD = requireHandset(DEFAULT_SETTINGS.handset).screen;
const SCREENS = new WeakMap<ScreenSpec, Map<Size, Screen>>();

function screenFor({ width, height }: Size, handset: ScreenSpec): Screen {
  const fitting = PAGE_SIZES.find(({ least }) => width >= least.width && height >= least.height);
  const size = fitting?.size ?? SMALLEST;
  const lcd = handset.depth === 1 ? DEFAULT_LCD : handset;
  const screens = SCREENS.get(lcd) ?? new Map<Size, Screen>();
  const screen = screens.get(size) ?? new Screen({ ...lcd, ...size });
  SCREENS.set(lcd, screens.set(size, screen));
  return screen;
}

export function lookOn(vm: Vm, screen: Screen): Look {
  const { margin, scrollBar } = screen.pick(METRICS);
  const gap = margin >> 1;
  return { vm, screen, margin, gap, width: screen.width - 3 * gap - scrollBar };
}

export const lookOf = (vm: Vm, handset = DEFAULT_LCD): Look =>
  lookOn(vm, screenFor(vm.host.screen, handset));
