// Rows in a window. Only those near it are measured, so their number does not matter.
import { clamp, type Rect } from '../../../../base/geometry';

export interface Row {
  height: number;
  isFocusable?: boolean;
  /** The part to keep in view, if not all of it. */
  spot?: { y: number; height: number };
  draw(area: Rect, clip: Rect, isFocused: boolean): void;
}

export interface Rows {
  count: number;
  at(index: number): Row;
}

/** The first row in view, and how many of its pixels are above the window. */
export interface Position {
  row: number;
  offset: number;
}

export const top = (): Position => ({ row: 0, offset: 0 });
export const NO_ROW: Row = { height: 0, draw() {} };

/** With more rows than this, the scroll bar takes them all to be of one height. */
const MOST_MEASURED = 40;
/** Any less, and the scroll bar's thumb is only a speck. */
const LEAST_SHARE = 0.1;

export const rowsOf = (rows: readonly Row[]): Rows => ({
  count: rows.length,
  at: (index) => rows[index] ?? NO_ROW,
});

export class Scroller {
  private readonly made = new Map<number, Row>();

  constructor(
    private readonly rows: Rows,
    readonly height: number,
  ) {}

  get count(): number {
    return this.rows.count;
  }

  row(index: number): Row {
    if (index < 0 || index >= this.count) return NO_ROW;
    const row = this.made.get(index) ?? this.rows.at(index);
    this.made.set(index, row);
    return row;
  }

  /** Never so far that there is room to spare after the last row. */
  moved(from: Position, pixels: number): Position {
    const position = this.walked(from, pixels);
    const last = this.inView(position).at(-1);
    const spare = last ? this.height - last.y - last.row.height : 0;
    return spare > 0 ? this.walked(position, -spare) : position;
  }

  inView({ row: first, offset }: Position): { index: number; y: number; row: Row }[] {
    const placed = [];
    for (let index = first, y = -offset; index < this.count && y < this.height; index++) {
      const row = this.row(index);
      placed.push({ index, y, row });
      y += row.height;
    }
    return placed;
  }

  /** The nearest position that shows a row, or as much of it as fits. */
  revealing(from: Position, index: number): Position {
    const row = this.row(index);
    const spot = row.height > this.height ? row.spot : undefined;
    const { y, height } = spot ?? { y: 0, height: row.height };
    const atTop = this.moved({ row: index, offset: y }, 0);
    const atBottom = this.moved({ row: index, offset: y }, height - this.height);
    const [least, most] = height > this.height ? [atTop, atBottom] : [atBottom, atTop];
    if (compare(from, least) < 0) return least;
    return compare(from, most) > 0 ? most : from;
  }

  /** The shares of the whole at which the window begins and ends. Null if it shows all. */
  shares(position: Position): [from: number, to: number] | null {
    const placed = this.inView(position);
    const last = placed.at(-1);
    if (!last) return null;
    const isAtEnd = last.index === this.count - 1 && last.y + last.row.height <= this.height;
    if (isAtEnd && compare(position, top()) === 0) return null;
    if (this.count > MOST_MEASURED) {
      const length = Math.max(LEAST_SHARE, placed.length / this.count);
      const from = ((1 - length) * position.row) / Math.max(1, this.count - placed.length);
      return [from, from + length];
    }
    const [above, whole] = [this.topOf(position.row) + position.offset, this.topOf(this.count)];
    return [above / whole, (above + this.height) / whole];
  }

  private topOf(index: number): number {
    return index === 0 ? 0 : this.topOf(index - 1) + this.row(index - 1).height;
  }

  private walked(from: Position, pixels: number): Position {
    let row = clamp(from.row, 0, this.count - 1);
    let offset = from.offset + pixels;
    while (offset < 0 && row > 0) offset += this.row(--row).height;
    while (row < this.count - 1 && offset >= this.row(row).height) offset -= this.row(row++).height;
    return { row, offset: Math.max(0, offset) };
  }
}

export function compare(a: Position, b: Position): number {
  return a.row - b.row || a.offset - b.offset;
}
