// `repaint`, `serviceRepaints`, and the call of `paint` that they lead to.
import { bottomOf, intersect, rect, rightOf, type Rect } from '../../../base/geometry';
import { routine, slot, type Vm } from '../../vm/library';
import type { GreenThread } from '../../vm/thread';
import { post } from '../events';
import { graphicsOn, type Graphics } from '../graphics/graphics';
import type { Raster } from '../graphics/raster';
import { SHOWING, type Displayable } from './displayable';
import { beginFrame, msUntilFrame, screenRaster, showFrame, wholeScreen } from './frames';

interface Painting {
  /** One for all paints, since games keep it and draw on it later. */
  surface: { raster: Raster; graphics: Graphics; texts: string[] } | null;
  /** What is waiting to be painted. */
  stale: { canvas: Displayable; area: Rect } | null;
  isPosted: boolean;
  painter: GreenThread | null;
}

const PAINTING = slot<Painting>('lcdui.painting', () => ({
  surface: null,
  stale: null,
  isPosted: false,
  painter: null,
}));

function union(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return rect(x, y, Math.max(rightOf(a), rightOf(b)) - x, Math.max(bottomOf(a), bottomOf(b)) - y);
}

export function surfaceOf(vm: Vm): NonNullable<Painting['surface']> {
  const painting = vm.state(PAINTING);
  if (painting.surface) return painting.surface;
  const [raster, texts]: [Raster, string[]] = [screenRaster(vm), []];
  const graphics = Object.assign(graphicsOn(vm, raster, texts), { isOnDisplay: true });
  return (painting.surface = { raster, texts, graphics });
}

function isDue(vm: Vm): boolean {
  return vm.state(PAINTING).stale?.canvas === vm.state(SHOWING).shown;
}

/** On the caller's own thread, as on most phones, so that a lock which it holds cannot hold `paint` up. */
export const paintIfDue = routine('lcdui.paint', (vm, state: { job: Painting['stale'] }): void => {
  const painting = vm.state(PAINTING);
  const { raster, graphics, texts } = surfaceOf(vm);
  if (!state.job) {
    if (painting.painter === vm.threads.current) return;
    if (painting.painter) vm.threads.park(painting);
    if (!painting.stale || !isDue(vm)) return;
    beginFrame(vm);
    state.job = painting.stale;
    painting.stale = null;
    painting.painter = vm.threads.current;
    graphics.reset(state.job.area);
    texts.length = 0;
  }
  try {
    vm.call(state.job.canvas, 'void paint(Graphics)', graphics);
  } catch (thrown) {
    vm.host.uncaught(vm.caught(thrown));
  }
  painting.painter = null;
  vm.threads.wake(painting);
  showFrame(vm, raster, state.job.area, [...texts]);
});

const paintEvent = routine('lcdui.paintEvent', (vm, state: { hasBegun: boolean }): void => {
  const painting = vm.state(PAINTING);
  if (!state.hasBegun) {
    painting.isPosted = false;
    // Waiting here would keep keys waiting too.
    if (msUntilFrame(vm) > 0 || painting.painter) return postPaint(vm);
  }
  state.hasBegun = true;
  paintIfDue(vm, { job: null });
});

/** While another thread paints, the event thread looks again this often. */
const RETRY_MS = 2;

function postPaint(vm: Vm): void {
  const painting = vm.state(PAINTING);
  if (painting.isPosted || !isDue(vm)) return;
  painting.isPosted = true;
  const isHeldUp = painting.painter !== null && painting.painter !== vm.threads.current;
  post(
    vm,
    paintEvent.frame({ hasBegun: false }),
    Math.max(msUntilFrame(vm), isHeldUp ? RETRY_MS : 0),
  );
}

export function repaint(vm: Vm, canvas: Displayable, asked = wholeScreen(vm)): void {
  const painting = vm.state(PAINTING);
  const area = intersect(asked, wholeScreen(vm));
  if (vm.state(SHOWING).shown !== canvas || area.width === 0 || area.height === 0) return;
  const { stale } = painting;
  painting.stale = { canvas, area: stale?.canvas === canvas ? union(stale.area, area) : area };
  postPaint(vm);
}

/** How long an event must wait to come after the paint that has been asked for. */
export function msUntilPainted(vm: Vm): number {
  return isDue(vm) ? msUntilFrame(vm) : 0;
}
