// What the library is told of a game.
import { encode } from 'fast-png';
import {
  hashOf,
  MAX_NAME_LENGTH,
  suiteHashOf,
  type GameFacts,
} from '../../../common/library/entry';
import { gameOptionsSchema, USUAL_OPTIONS } from '../../../common/library/game-options';
import { guessOptions } from '../fit';
import type { JavaGame } from '../game';
import { decodePicture } from '../midp/graphics/formats';
import { clearRaster, type Raster } from '../midp/graphics/raster';
import type { Suite } from '../suite';

/** Some tools end a suite's name so. A MIDlet's own name is more often a class's or a build's. */
const TOOLS_SUFFIX = / MIDlet Suite$/i;
const LARGEST_ICON = 48;
const BYTECODES_PER_MS_IN_A_MILLION_A_SECOND = 1000;

function shrunk(raster: Raster): Raster {
  const step = Math.max(raster.width, raster.height) / LARGEST_ICON;
  if (step <= 1) return raster;
  const sideOf = (side: number) => Math.max(1, Math.round(side / step));
  const small = clearRaster(sideOf(raster.width), sideOf(raster.height));
  const middleOf = (at: number, side: 'width' | 'height') =>
    Math.floor(((at + 0.5) * raster[side]) / small[side]);
  const pixels = small.pixels.map((_, at) => {
    const y = middleOf(Math.floor(at / small.width), 'height');
    return raster.pixels[y * raster.width + middleOf(at % small.width, 'width')] ?? 0;
  });
  return { ...small, pixels };
}

/** Decoded and written anew, so that nothing but its pixels reaches a page. */
function iconOf(suite: Suite): string | null {
  const { midlets } = suite;
  const paths = [midlets[0]?.iconPath, suite.property('MIDlet-Icon')];
  for (const path of midlets.length > 1 ? paths.toReversed() : paths) {
    const file = path ? suite.entry(path) : null;
    const raster = file && decodePicture(file);
    if (!raster) continue;
    const { width, height, pixels } = shrunk(raster);
    const png = encode({ width, height, data: new Uint8Array(pixels.buffer) });
    return btoa(String.fromCharCode(...png));
  }
  return null;
}

/** On one line, and short enough to keep. */
function tidied(name: string): string {
  const line = name.slice(0, MAX_NAME_LENGTH).replaceAll(/\p{Cc}+/gu, ' ');
  return line.toWellFormed().trim();
}

function guessedFor(game: JavaGame): GameFacts['guessed'] {
  const options = guessOptions(game);
  const processor = options.bytecodesPerMs / BYTECODES_PER_MS_IN_A_MILLION_A_SECOND;
  return gameOptionsSchema.parse({ ...USUAL_OPTIONS, ...options, processor });
}

export function factsOf(game: JavaGame): GameFacts {
  const { suite, jar, fileName } = game;
  return {
    id: hashOf(jar),
    suite: suiteHashOf(suite.vendor, suite.name),
    title: tidied(suite.name).replace(TOOLS_SUFFIX, '') || tidied(fileName),
    vendor: tidied(suite.vendor),
    version: tidied(suite.version),
    fileName: tidied(fileName),
    jarBytes: jar.length,
    icon: iconOf(suite),
    guessed: guessedFor(game),
  };
}
