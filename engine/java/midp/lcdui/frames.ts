// What a canvas has put on the screen, and the pace at which it may.
import { intersect, rect, type Rect } from '../../../base/geometry';
import { copyRows } from '../../../gfx/copy-rows';
import { slot, type Vm } from '../../vm/library';
import { whiteRaster, type Raster } from '../graphics/raster';

/** Copying a pixel to the screen is far quicker than a bytecode. */
const PIXELS_PER_FUEL = 8;

interface Frames {
  /** Only whole frames reach this. Null until the first. */
  front: Raster | null;
  /** The strings that the last frame drew. */
  texts: string[];
  count: number;
  nextMs: number;
}

export const FRAMES = slot<Frames>('lcdui.frames', () => ({
  front: null,
  texts: [],
  count: 0,
  nextMs: 0,
}));

export const wholeScreen = ({ host: { screen } }: Vm) => rect(0, 0, screen.width, screen.height);

export const screenRaster = (vm: Vm) =>
  whiteRaster(vm, vm.host.screen.width, vm.host.screen.height);

export function copyArea(vm: Vm, from: Raster, to: Raster, area: Rect): void {
  const part = intersect(area, wholeScreen(vm));
  copyRows(from, part, to, part);
  vm.spend((part.width * part.height) / PIXELS_PER_FUEL);
}

export const msUntilFrame = (vm: Vm) => Math.max(0, vm.state(FRAMES).nextMs - vm.nowMs);

/** In a routine: waits until another frame may begin. Many games have no other limit on their speed. */
export function beginFrame(vm: Vm): void {
  const frames = vm.state(FRAMES);
  if (vm.nowMs < frames.nextMs) vm.threads.park(null, frames.nextMs);
  // A frame that is a little late does not put the next one back, or the rate would fall short.
  const { frameMs } = vm.host;
  frames.nextMs = (vm.nowMs - frames.nextMs < frameMs / 4 ? frames.nextMs : vm.nowMs) + frameMs;
}

export function showFrame(vm: Vm, drawn: Raster, area: Rect, texts: string[]): void {
  const frames = vm.state(FRAMES);
  copyArea(vm, drawn, (frames.front ??= screenRaster(vm)), area);
  frames.texts = texts;
  frames.count++;
}
