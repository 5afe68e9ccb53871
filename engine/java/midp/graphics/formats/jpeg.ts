import { decode } from 'jpeg-js';
import { areaOf } from '../raster';
import { viewOf, type Format } from './format';

const MARKER = 0xff;
/** Baseline, extended and progressive. */
const FRAME_MARKERS = [0xc0, 0xc1, 0xc2];
const SCAN_MARKER = 0xda;
/** Each may take a few bytes and visit every pixel. A progressive file has about ten. */
const MAX_SCANS = 64;
const MEGAPIXEL = 1e6;
/** The decoder keeps a few copies of each colour, and its tables. */
const WORKING_MEMORY = { bytesPerPixel: 32, extraMb: 8 };

function sizeOf(file: Uint8Array): [width: number, height: number] {
  const view = viewOf(file);
  let at = 2;
  while (view.getUint8(at) === MARKER) {
    const kind = view.getUint8(at + 1);
    if (FRAME_MARKERS.includes(kind)) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    at += kind === MARKER ? 1 : 2 + view.getUint16(at + 2);
  }
  throw new Error('It has no frame.');
}

function countScans(file: Uint8Array): number {
  let scans = 0;
  for (let at = 1; at < file.length; at++)
    if (file[at] === SCAN_MARKER && file[at - 1] === MARKER) scans++;
  return scans;
}

export const JPEG: Format = {
  signature: [MARKER, 0xd8],
  decode(file, makeRaster) {
    if (countScans(file) > MAX_SCANS) throw new Error('It has too many scans.');
    const raster = makeRaster(...sizeOf(file));
    const { bytesPerPixel, extraMb } = WORKING_MEMORY;
    const { data } = decode(file, {
      useTArray: true,
      maxResolutionInMP: (areaOf(raster) + 1) / MEGAPIXEL,
      maxMemoryUsageInMB: extraMb + (areaOf(raster) * bytesPerPixel) / MEGAPIXEL,
    });
    new Uint8Array(raster.pixels.buffer).set(data);
    return raster;
  },
};
