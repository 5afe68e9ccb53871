// fflate's own unzip reads the whole directory for each file, and cannot be stopped inside a file
// that is larger than it claims. So the directory is read here, and fflate only inflates.
import { Inflate } from 'fflate';
import { t } from '../../../common/language/words';
import { MAX_ENTRIES, MAX_ENTRY_BYTES, MAX_TOTAL_BYTES, requireAtMost } from './limits';
import { whyNoZip } from './other-kinds';

/** Each record's mark and fixed length, and where its fields are. */
const END = { mark: 0x06054b50, length: 22, count: 10, directorySize: 12, directoryAt: 16 };
const LISTING = {
  mark: 0x02014b50,
  length: 46,
  method: 10,
  packedSize: 20,
  size: 24,
  nameLength: 28,
  extraLength: 30,
  commentLength: 32,
  headerAt: 42,
};
const HEADER = { mark: 0x04034b50, length: 30, nameLength: 26, extraLength: 28 };
const METHOD = { stored: 0, deflated: 8 };

const MAX_COMMENT_BYTES = 0xffff;
/** A piece grows about a thousand times at most, which bounds the work that a lie can cause. */
const PIECE_BYTES = 16 * 1024;
/** Twice the longest block that gives nothing until it is whole. */
const MAX_FRUITLESS_BYTES = 128 * 1024;

const damaged = () => new Error(t('This JAR is damaged: its list of files cannot be read.'));

export interface ZipEntry {
  path: string;
  method: number;
  headerAt: number;
  packedSize: number;
  size: number;
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function isAt(view: DataView, at: number, record: { mark: number; length: number }): boolean {
  return (
    at >= 0 && at + record.length <= view.byteLength && view.getUint32(at, true) === record.mark
  );
}

function findEnd(zip: Uint8Array): number {
  const view = viewOf(zip);
  const last = view.byteLength - END.length;
  for (let at = last; at >= Math.max(0, last - MAX_COMMENT_BYTES); at--)
    if (isAt(view, at, END)) return at;
  if (view.byteLength >= 4 && view.getUint32(0, true) === HEADER.mark)
    throw new Error(t('This JAR is cut short, like a download that did not finish.'));
  throw new Error(whyNoZip(zip));
}

function readDirectory(zip: Uint8Array): ZipEntry[] {
  const view = viewOf(zip);
  const endAt = findEnd(zip);
  const count = view.getUint16(endAt + END.count, true);
  if (count > MAX_ENTRIES)
    throw new Error(
      t('This JAR is too large: the limit is {limit} files.', { limit: MAX_ENTRIES }),
    );

  const statedAt = view.getUint32(endAt + END.directoryAt, true);
  // Bytes that were put in front of a zip move everything, and change none of its offsets.
  let at = isAt(view, statedAt, LISTING)
    ? statedAt
    : endAt - view.getUint32(endAt + END.directorySize, true);
  const shift = at - statedAt;
  const short = (field: number) => view.getUint16(at + field, true);
  const long = (field: number) => view.getUint32(at + field, true);
  const decoder = new TextDecoder();

  return Array.from({ length: count }, () => {
    if (!isAt(view, at, LISTING)) throw damaged();
    const nameEnd = at + LISTING.length + short(LISTING.nameLength);
    const entry = {
      path: decoder.decode(zip.subarray(at + LISTING.length, nameEnd)),
      method: short(LISTING.method),
      headerAt: long(LISTING.headerAt) + shift,
      packedSize: long(LISTING.packedSize),
      size: long(LISTING.size),
    };
    at = nameEnd + short(LISTING.extraLength) + short(LISTING.commentLength);
    return entry;
  });
}

/** Its files, without its folders. Throws if they claim more than the limits allow. */
export function listZip(zip: Uint8Array): ZipEntry[] {
  const entries = readDirectory(zip).filter(({ path }) => !path.endsWith('/'));
  const sumOf = (field: 'size' | 'packedSize') =>
    entries.reduce((sum, entry) => sum + entry[field], 0);
  // Then some files share their bytes, as those of a zip bomb do.
  if (sumOf('packedSize') > zip.length) throw damaged();
  for (const { size } of entries) requireAtMost(MAX_ENTRY_BYTES, size, 'entry');
  requireAtMost(MAX_TOTAL_BYTES, sumOf('size'), 'unpacked');
  return entries;
}

function inflate(packed: Uint8Array, size: number): Uint8Array | null {
  const bytes = new Uint8Array(size);
  let filled = 0;
  let fruitless = 0;
  const stream = new Inflate((piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
    fruitless = piece.length > 0 ? 0 : fruitless + PIECE_BYTES;
  });
  try {
    for (let at = 0; at < packed.length; at += PIECE_BYTES) {
      if (fruitless > MAX_FRUITLESS_BYTES) return null;
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    }
  } catch {
    // The stream is bad, or it has overflowed `bytes`.
    return null;
  }
  return filled === size ? bytes : bytes.slice(0, filled);
}

/** Null if it is damaged, or larger than it claims. Its CRC is not checked. */
export function unpack(zip: Uint8Array, entry: ZipEntry): Uint8Array | null {
  const view = viewOf(zip);
  if (!isAt(view, entry.headerAt, HEADER)) return null;
  const short = (field: number) => view.getUint16(entry.headerAt + field, true);
  const at = entry.headerAt + HEADER.length + short(HEADER.nameLength) + short(HEADER.extraLength);
  const packed = zip.subarray(at, at + entry.packedSize);
  if (entry.method === METHOD.deflated) return inflate(packed, entry.size);
  return entry.method === METHOD.stored && packed.length <= entry.size
    ? new Uint8Array(packed)
    : null;
}
