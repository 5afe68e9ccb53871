// What an immutable image is made from. Snapshots share these records, and never hold what is decoded.
import type { Vm } from '../../vm/library';
import { decodePicture } from './formats';
import { pictureOf, type Picture } from './picture';
import { areaOf, BYTES_PER_PIXEL, clearRaster, type Raster } from './raster';

const FUEL_TO_DECODE = { aFile: 20_000, aByte: 4, aPixel: 24 };

type Origin =
  | { kind: 'entry'; path: string }
  | { kind: 'file'; bytes: Uint8Array }
  | { kind: 'pixels'; bytes: Uint8Array };

export type ImageSource = Readonly<
  Origin & { width: number; height: number; decodedBytes: number }
>;

const PICTURES = new WeakMap<ImageSource, Picture>();

function sourceOf(origin: Origin, raster: Raster): ImageSource {
  const { width, height, pixels } = raster;
  const decodedBytes = origin.kind === 'pixels' ? 0 : pixels.byteLength;
  const source = Object.freeze({ ...origin, width, height, decodedBytes });
  PICTURES.set(source, pictureOf(raster));
  return source;
}

/** The raster must have been counted, and must never change. */
export function sourceOfRaster(raster: Raster): ImageSource {
  return sourceOf({ kind: 'pixels', bytes: new Uint8Array(raster.pixels.buffer) }, raster);
}

function decode(vm: Vm, file: Uint8Array): Raster | null {
  vm.spend(FUEL_TO_DECODE.aFile + FUEL_TO_DECODE.aByte * file.length);
  return decodePicture(file, (pixels) => {
    vm.allocate(pixels * BYTES_PER_PIXEL);
    vm.spend(pixels * FUEL_TO_DECODE.aPixel);
  });
}

/** Null if there is no such picture in the JAR. */
export function sourceOfEntry(vm: Vm, path: string): ImageSource | null {
  const file = vm.host.entry(path);
  const raster = file && decode(vm, file);
  return raster && sourceOf({ kind: 'entry', path }, raster);
}

/** Null if the bytes are not a picture. */
export function sourceOfFile(vm: Vm, file: Uint8Array): ImageSource | null {
  const raster = decode(vm, file);
  if (!raster) return null;
  // A game may hand over a whole archive that only begins with the picture.
  if (file.length > areaOf(raster) * BYTES_PER_PIXEL) return sourceOfRaster(raster);
  vm.allocate(file.length);
  return sourceOf({ kind: 'file', bytes: file.slice() }, raster);
}

function rebuild(vm: Vm, source: ImageSource): Raster {
  const { width, height } = source;
  if (source.kind === 'pixels')
    return { width, height, pixels: new Int32Array(new Uint8Array(source.bytes).buffer) };
  const file = source.kind === 'entry' ? vm.host.entry(source.path) : source.bytes;
  return (file && decodePicture(file)) ?? clearRaster(width, height);
}

/** It costs no fuel, since a program must not feel whether it was reloaded. */
export function pictureOfSource(vm: Vm, source: ImageSource): Picture {
  const known = PICTURES.get(source);
  if (known) return known;
  const picture = pictureOf(rebuild(vm, source));
  PICTURES.set(source, picture);
  return picture;
}
