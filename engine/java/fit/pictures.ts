import type { Size } from '../../base/geometry';
import type { Suite } from '../suite';
import { isKnownScreen } from './screens';

const MOST_READ_BYTES = 8_000_000;
/** A PNG's header follows this, also where a pack has left out the signature before it. */
const IHDR = 0x49484452;
const HEADER_BYTES = 12;

function* sizesIn(file: Uint8Array): Generator<Size> {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const first = IHDR >>> 24;
  for (
    let at = file.indexOf(first);
    at >= 0 && at + HEADER_BYTES <= file.length;
    at = file.indexOf(first, at + 1)
  )
    if (view.getUint32(at) === IHDR)
      yield { width: view.getUint32(at + 4), height: view.getUint32(at + 8) };
}

/** The largest of a game's pictures that is exactly a phone's screen, as a title's is. */
export function screenOfPictures(suite: Suite): Size | undefined {
  const found: Size[] = [];
  let bytesLeft = MOST_READ_BYTES;
  for (const path of suite.paths) {
    const file = bytesLeft > 0 && !path.endsWith('.class') ? suite.entry(path) : null;
    bytesLeft -= file?.length ?? 0;
    if (file && bytesLeft > 0)
      found.push(...[...sizesIn(file)].filter(isKnownScreen).slice(0, 100));
  }
  return found.sort((a, b) => b.width * b.height - a.width * a.height)[0];
}
