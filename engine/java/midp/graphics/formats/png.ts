// fast-png will not do here. It garbles interlaced pictures of under 8 bits, inflates without bound,
// and refuses files that phones took: with no end, or more alphas than colours.
import { viewOf, type Format } from './format';
import { chunksOf, inflate } from './png-chunks';
import { colouringOf } from './png-colours';

const HEADER = { width: 0, height: 4, depth: 8, kind: 9, interlace: 12 };

const ONE_PASS = [{ x: 0, y: 0, across: 1, down: 1 }];
const SEVEN_PASSES = [
  { x: 0, y: 0, across: 8, down: 8 },
  { x: 4, y: 0, across: 8, down: 8 },
  { x: 0, y: 4, across: 4, down: 8 },
  { x: 2, y: 0, across: 4, down: 4 },
  { x: 0, y: 2, across: 2, down: 4 },
  { x: 1, y: 0, across: 2, down: 2 },
  { x: 0, y: 1, across: 1, down: 2 },
];

function paeth(left: number, above: number, corner: number): number {
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  if (fromLeft <= fromAbove && fromLeft <= fromCorner) return left;
  return fromAbove <= fromCorner ? above : corner;
}

/** By a row's filter. The first filter predicts nothing. */
const PREDICTORS: (typeof paeth | null)[] = [
  null,
  (left) => left,
  (_, above) => above,
  (left, above) => (left + above) >> 1,
  paeth,
];

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, pixelBytes: number): void {
  const predict = PREDICTORS[filter];
  if (!predict) return;
  for (let at = 0; at < row.length; at++) {
    const hasLeft = at >= pixelBytes;
    const left = hasLeft ? (row[at - pixelBytes] ?? 0) : 0;
    const corner = hasLeft ? (above[at - pixelBytes] ?? 0) : 0;
    row[at] = (row[at] ?? 0) + predict(left, above[at] ?? 0, corner);
  }
}

export const PNG: Format = {
  signature: [0x89, 0x50, 0x4e, 0x47],
  decode(file, makeRaster) {
    const chunks = chunksOf(file);
    const header = viewOf(chunks.header);
    const depth = header.getUint8(HEADER.depth);
    const colouring = colouringOf(header.getUint8(HEADER.kind), depth, chunks);
    const raster = makeRaster(header.getUint32(HEADER.width), header.getUint32(HEADER.height));
    const pixelBits = depth * colouring.channels;

    const passes = (header.getUint8(HEADER.interlace) ? SEVEN_PASSES : ONE_PASS).map((pass) => {
      const columns = Math.ceil((raster.width - pass.x) / pass.across);
      const rows = columns > 0 ? Math.ceil((raster.height - pass.y) / pass.down) : 0;
      return { ...pass, columns, rows, rowBytes: Math.ceil((columns * pixelBits) / 8) };
    });
    const length = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
    const bytes = inflate(chunks.data, length);

    let at = 0;
    for (const { x, y, across, down, columns, rows, rowBytes } of passes) {
      let above: Uint8Array = new Uint8Array(rowBytes);
      for (let line = 0; line < rows; line++, at += 1 + rowBytes) {
        const row = bytes.subarray(at + 1, at + 1 + rowBytes);
        unfilter(bytes[at] ?? 0, row, above, Math.ceil(pixelBits / 8));
        const start = (y + line * down) * raster.width + x;
        for (let column = 0; column < columns; column++)
          raster.pixels[start + column * across] = colouring.colourAt(row, column);
        above = row;
      }
    }
    return raster;
  },
};
