import type { Settings } from '../common/settings';
import { tintsOf } from './gfx/depth';
import { setSmooth } from './gfx/scaling';
import type { Screen } from './gfx/screen';
import { Smoother } from './gfx/smoother';
import type { Magnification } from './protocol';

/** Below this many canvas pixels to an LCD pixel, grid lines would swamp the picture. */
const GRID_FROM_ZOOM = 3;
const SHADOW_OPACITY = 0.16;
const SHADOW_OFFSET = 0.4;
const GRID_OPACITY = { mono: 0.3, colour: 0.09 };
/** The filter's time grows with the pixels that it makes. The canvas stretches them the rest of the way. */
const MOST_SMOOTHED_PIXELS = 240 * 320 * 3 ** 2;

/** Firefox throws if a canvas that the page handed over is asked for its context again. */
const contexts = new WeakMap<OffscreenCanvas, OffscreenCanvasRenderingContext2D>();

function contextOf(canvas: OffscreenCanvas, alpha: boolean): OffscreenCanvasRenderingContext2D {
  const context = contexts.get(canvas) ?? canvas.getContext('2d', { alpha });
  if (!context) throw new Error('The LCD could not get a 2D canvas.');
  contexts.set(canvas, context);
  return context;
}

/** The gaps between an LCD's pixels: backlight on mono, a black mask on colour. */
function paintGrid(screen: Screen, zoom: number, light: string): OffscreenCanvas {
  const { width, height } = screen.spec;
  const grid = new OffscreenCanvas(width * zoom, height * zoom);
  const context = contextOf(grid, true);
  context.fillStyle = screen.isMono ? tintsOf(screen, light).backlight : '#000';
  context.globalAlpha = screen.isMono ? GRID_OPACITY.mono : GRID_OPACITY.colour;
  for (let x = 1; x <= width; x++) context.fillRect(x * zoom - 1, 0, 1, grid.height);
  for (let y = 1; y <= height; y++) context.fillRect(0, y * zoom - 1, grid.width, 1);
  return grid;
}

function smootherFor({ spec }: Screen, zoom: number): Smoother {
  const affordable = Math.floor(Math.sqrt(MOST_SMOOTHED_PIXELS / (spec.width * spec.height)));
  return new Smoother(spec, Math.min(zoom, Math.max(2, affordable)));
}

function isSame(a: Uint32Array, b: Uint32Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** Puts one handset's frames on the page's canvas at one magnification, as an LCD shows them. */
export class LcdPainter {
  private readonly target: OffscreenCanvasRenderingContext2D;
  private readonly source: OffscreenCanvasRenderingContext2D;
  private readonly smoother: Smoother | null;
  private readonly grid: OffscreenCanvas | null;
  private readonly shadowOffset: number;
  private readonly shown: Uint32Array;

  constructor(
    canvas: OffscreenCanvas,
    private readonly screen: Screen,
    { zoom, exact }: Magnification,
    { lcdGrid, lcdShadow, backlight, smoothScaling }: Settings,
  ) {
    const { width, height } = screen.spec;
    canvas.width = width * zoom;
    canvas.height = height * zoom;
    this.target = contextOf(canvas, false);
    setSmooth(screen, smoothScaling);
    this.smoother = smoothScaling && zoom > 1 ? smootherFor(screen, zoom) : null;
    this.target.imageSmoothingEnabled = this.smoother !== null;
    this.shown = new Uint32Array(width * height);
    const source = this.smoother ?? screen.spec;
    this.source = contextOf(new OffscreenCanvas(source.width, source.height), false);
    const hasGrid = lcdGrid && !smoothScaling && exact && zoom >= GRID_FROM_ZOOM;
    this.grid = hasGrid ? paintGrid(screen, zoom, backlight) : null;
    this.shadowOffset = lcdShadow && screen.isMono ? Math.round(zoom * SHADOW_OFFSET) : 0;
  }

  /** The browser composes once a refresh, so a needless frame would make the next key wait. */
  paintIfChanged(frame: Uint8ClampedArray<ArrayBuffer>): void {
    if (!isSame(new Uint32Array(frame.buffer), this.shown)) this.paint(frame);
  }

  paint(frame: Uint8ClampedArray<ArrayBuffer>): void {
    this.shown.set(new Uint32Array(frame.buffer));
    const { target, source, shadowOffset } = this;
    const { width, height } = target.canvas;
    source.putImageData(this.imageOf(frame), 0, 0);
    target.drawImage(source.canvas, 0, 0, width, height);
    if (this.grid) target.drawImage(this.grid, 0, 0);
    if (shadowOffset === 0) return;

    target.save();
    target.globalCompositeOperation = 'darken';
    target.globalAlpha = SHADOW_OPACITY;
    target.drawImage(source.canvas, shadowOffset, shadowOffset, width, height);
    target.restore();
  }

  private imageOf(frame: Uint8ClampedArray<ArrayBuffer>): ImageData {
    const { smoother } = this;
    if (!smoother) return new ImageData(frame, this.screen.spec.width);
    smoother.enlarge(new Int32Array(frame.buffer));
    return new ImageData(new Uint8ClampedArray(smoother.pixels.buffer), smoother.width);
  }
}
