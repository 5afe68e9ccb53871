import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import type { GifJob } from './job';
import type { Clip } from '../clip';
import type { Machine } from '../machine';
import type { Size } from '../../base/geometry';
import { msIn } from '../../base/time';
import { film } from './film';
import { FilmPalette, UNCHANGED } from './palette';

/** 20 frames a second: a GIF counts in hundredths, and this is a whole number of both. */
const TICKS_PER_FRAME = 6;
const PALETTE_SAMPLES = 12;
/** The LCD is enlarged by the whole number that brings it nearest to this width. */
const WIDTH = 480;
const KEEP_UNDER_NEXT_FRAME = 1;
/** Chat services take about this much. A busy film is enlarged less, once it is ahead by the leeway. */
const SENDABLE = { bytes: 7_900_000, leeway: 0.1 };

interface Filming {
  count: number;
  screen: Size;
  palette: FilmPalette;
  onProgress: (share: number) => void;
}

function momentsOf({ from, to }: Clip, count: number): number[] {
  return Array.from({ length: count }, (_, frame) =>
    Math.round(to - ((count - 1 - frame) * (to - from)) / count),
  );
}

/** A frame enlarged, with only the pixels that differ from `shown`, which it brings up to date. */
function changesOf(
  pixels: Int32Array,
  shown: Uint8Array,
  palette: FilmPalette,
  width: number,
  zoom: number,
) {
  const frame = new Uint8Array(pixels.length * zoom * zoom);
  const stride = width * zoom;
  for (let at = 0, rowStart = 0; at < pixels.length; rowStart += stride * zoom) {
    for (let to = rowStart; to < rowStart + stride; at++) {
      const index = palette.indexOf(pixels[at] ?? 0);
      const written = index === shown[at] ? UNCHANGED : index;
      shown[at] = index;
      for (let again = 0; again < zoom; again++) frame[to++] = written;
    }
    for (let again = 1; again < zoom; again++) {
      frame.copyWithin(rowStart + again * stride, rowStart, rowStart + stride);
    }
  }
  return frame;
}

/** Null if it is on its way to being too large, and could be smaller. */
function encodeAt(
  zoom: number,
  frames: Iterable<Int32Array>,
  { count, screen, palette, onProgress }: Filming,
): Uint8Array<ArrayBuffer> | null {
  const gif = GIFEncoder();
  const shown = new Uint8Array(screen.width * screen.height).fill(UNCHANGED);
  let done = 0;
  for (const pixels of frames) {
    const frame = changesOf(pixels, shown, palette, screen.width, zoom);
    gif.writeFrame(frame, screen.width * zoom, screen.height * zoom, {
      palette: done === 0 ? palette.colours : undefined,
      delay: msIn(TICKS_PER_FRAME),
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_UNDER_NEXT_FRAME,
    });
    const share = ++done / count;
    const allowed = SENDABLE.bytes * Math.min(1, share + SENDABLE.leeway);
    if (zoom > 1 && gif.bytesView().length > allowed) return null;
    onProgress(share);
  }
  gif.finish();
  return gif.bytes();
}

/** An animated GIF of a clip, played on `machine`. `onProgress` is told the share that is done. */
export function encodeGif(
  machine: Machine,
  job: GifJob,
  onProgress: (share: number) => void,
): Uint8Array<ArrayBuffer> {
  const { clip, screen } = job;
  const count = Math.max(1, Math.ceil((clip.to - clip.from) / TICKS_PER_FRAME));
  const samples = film(machine, job, momentsOf(clip, PALETTE_SAMPLES));
  const palette = new FilmPalette(Array.from(samples, (pixels) => pixels.slice()));
  let furthest = 0;
  const goForward = (share: number) => onProgress((furthest = Math.max(furthest, share)));
  const filming = { count, screen, palette, onProgress: goForward };
  for (let zoom = Math.max(1, Math.round(WIDTH / screen.width)); ; zoom--) {
    const gif = encodeAt(zoom, film(machine, job, momentsOf(clip, count)), filming);
    if (gif) return gif;
  }
}
