import { bottomOf, rect, rightOf, shift, type Point, type Rect } from '../../../base/geometry';
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { blit } from '../graphics/blit';
import { spendOnDrawing, type Graphics } from '../graphics/graphics';
import { rasterOf } from '../graphics/image';
import { NO_TRANSFORM } from '../graphics/transform';
import { bodyOf, collide, type Body } from './collision';
import { Layer } from './layer';
import { cellOf, sheetOf, type Sheet } from './sheet';

declare module '../../vm/signature' {
  interface JavaTypes {
    TiledLayer: TiledLayer;
  }
}

const EMPTY = 0;
const BYTES_PER_TILE = 4;
const FUEL_PER_TILE_MET = 20;

export class TiledLayer extends Layer {
  tiles: Sheet | null = null;
  columns = 0;
  rows = 0;
  /** Tiles count from 1, and animated ones from -1 downwards. */
  cells = new Int32Array(0);
  /** The tile that each animated one shows. */
  animated: number[] = [];

  override paint(vm: Vm, graphics: Graphics): void {
    if (!this.isVisible || !this.tiles) return;
    const picture = rasterOf(vm, this.tiles.image);
    const origin = graphics.pointAt(this.x, this.y);
    this.someTile(vm, shift(graphics.clip, -origin.x, -origin.y), (region, { x, y }) => {
      spendOnDrawing(vm, blit(graphics, picture, region, NO_TRANSFORM, origin.x + x, origin.y + y));
      return false;
    });
  }

  isHitBy(vm: Vm, body: Body, byPixel: boolean): boolean {
    const { tiles } = this;
    if (!this.isVisible || !tiles) return false;
    return this.someTile(vm, shift(body.solid, -this.x, -this.y), (region, { x, y }) => {
      vm.spend(FUEL_PER_TILE_MET);
      const tile = bodyOf(tiles.image, region, NO_TRANSFORM, { x: this.x + x, y: this.y + y });
      return collide(vm, body, tile, byPixel);
    });
  }

  /** Visits the tiles that an area of the layer meets, until `visit` returns true. */
  private someTile(vm: Vm, area: Rect, visit: (region: Rect, at: Point) => boolean): boolean {
    const { tiles } = this;
    if (!tiles || area.width === 0 || area.height === 0) return false;
    const left = Math.max(0, Math.floor(area.x / tiles.width));
    const right = Math.min(this.columns, Math.ceil(rightOf(area) / tiles.width));
    const bottom = Math.min(this.rows, Math.ceil(bottomOf(area) / tiles.height));
    for (let row = Math.max(0, Math.floor(area.y / tiles.height)); row < bottom; row++) {
      vm.spend(Math.max(1, right - left));
      for (let column = left; column < right; column++) {
        const cell = this.cells[row * this.columns + column] ?? EMPTY;
        const tile = cell < 0 ? (this.animated[~cell] ?? EMPTY) : cell;
        if (tile === EMPTY) continue;
        const at = { x: column * tiles.width, y: row * tiles.height };
        if (visit(cellOf(tiles, tile - 1), at)) return true;
      }
    }
    return false;
  }
}

function checkTile(tile: number, least: number, most: number): void {
  if (tile < least || tile > most) fail('IndexOutOfBoundsException', `There is no tile ${tile}`);
}

const checkStatic = (self: TiledLayer, tile: number) =>
  checkTile(tile, EMPTY, self.tiles?.count ?? 0);
const checkAnimated = (self: TiledLayer, tile: number) =>
  checkTile(tile, -self.animated.length, -1);

function checkCells({ columns, rows }: TiledLayer, area: Rect): void {
  if (area.x < 0 || area.y < 0 || rightOf(area) > columns || bottomOf(area) > rows)
    fail('IndexOutOfBoundsException', 'The cell is outside the layer');
}

function fillCells(vm: Vm, self: TiledLayer, area: Rect, tile: number): void {
  if (area.width < 0 || area.height < 0) fail('IllegalArgumentException');
  checkCells(self, area);
  checkTile(tile, -self.animated.length, self.tiles?.count ?? 0);
  vm.spend((area.width + 1) * area.height);
  for (let row = area.y; row < bottomOf(area); row++)
    self.cells.fill(tile, row * self.columns + area.x, row * self.columns + rightOf(area));
}

function setTiles(self: TiledLayer, tiles: Sheet): void {
  self.tiles = tiles;
  self.width = Math.imul(self.columns, tiles.width);
  self.height = Math.imul(self.rows, tiles.height);
}

export const TILED_LAYER = libraryClass('javax.microedition.lcdui.game.TiledLayer', {
  extends: 'Layer',
  state: TiledLayer,
  methods: {
    'new(int, int, Image, int, int)'(vm, self, columns, rows, image, width, height) {
      if (columns < 1 || rows < 1) fail('IllegalArgumentException');
      const tiles = sheetOf(image, width, height);
      vm.allocate(columns * rows * BYTES_PER_TILE);
      Object.assign(self, { columns, rows, cells: new Int32Array(columns * rows) });
      setTiles(self, tiles);
    },
    'void setStaticTileSet(Image, int, int)'(vm, self, image, width, height) {
      const tiles = sheetOf(image, width, height);
      if (tiles.count < (self.tiles?.count ?? 0)) {
        fillCells(vm, self, rect(0, 0, self.columns, self.rows), EMPTY);
        self.animated = [];
      }
      setTiles(self, tiles);
    },
    'int createAnimatedTile(int)'(vm, self, tile) {
      checkStatic(self, tile);
      vm.allocate(BYTES_PER_TILE);
      return -self.animated.push(tile);
    },
    'void setAnimatedTile(int, int)'(_, self, animated, tile) {
      checkStatic(self, tile);
      checkAnimated(self, animated);
      self.animated[~animated] = tile;
    },
    'int getAnimatedTile(int)'(_, self, animated) {
      checkAnimated(self, animated);
      return self.animated[~animated] ?? EMPTY;
    },
    'void setCell(int, int, int)': (vm, self, column, row, tile) =>
      fillCells(vm, self, rect(column, row, 1, 1), tile),
    'int getCell(int, int)'(_, self, column, row) {
      checkCells(self, rect(column, row, 1, 1));
      return self.cells[row * self.columns + column] ?? EMPTY;
    },
    'void fillCells(int, int, int, int, int)': (vm, self, column, row, columns, rows, tile) =>
      fillCells(vm, self, rect(column, row, columns, rows), tile),
    'int getCellWidth()': (_, self) => self.tiles?.width ?? 0,
    'int getCellHeight()': (_, self) => self.tiles?.height ?? 0,
    'int getColumns()': (_, self) => self.columns,
    'int getRows()': (_, self) => self.rows,
    'void paint(Graphics)': (vm, self, graphics) => self.paint(vm, graphics),
  },
});
