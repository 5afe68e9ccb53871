// A piece's picture: its figure on a lacquered block, with a face.
import { BLACK, darken, lighten, WHITE } from '../../../gfx/colour';
import { inset, splitBottom, type Size } from '../../../base/geometry';
import { paint, placed, type Layer } from '../../../gfx/painter';
import { fillBox } from '../../../gfx/shapes';
import { cached, outlined, spriteFrom, type Sprite } from '../../../gfx/sprite';
import { Surface } from '../../../gfx/surface';
import { SHAPES, type Kind } from '../rules/grid';
import { faceLayers, figureLayers, VARIANTS } from './figures';
import { monoFigure } from './mono-figures';
import type { Look } from './moods';
import { INK, TILE_COLOURS } from './palette';

const FIGURE_SCALES: Record<Kind, number> = {
  general: 0.94,
  upright: 0.84,
  lying: 0.9,
  soldier: 0.82,
};

export interface Casting {
  kind: Kind;
  /** Any number, by which guards of one kind differ. */
  variant: number;
  /** The side of a square. */
  cell: number;
}

/** As `cached`, for an argument that is plain data. */
function cachedByValue<Spec>(make: (spec: Spec) => Sprite): (spec: Spec) => Sprite {
  const slots = cached<string, { sprite?: Sprite }>(() => ({}));
  return (spec) => (slots(JSON.stringify(spec)).sprite ??= make(spec));
}

export function sizeOf(kind: Kind, cell: number): Size {
  return { width: SHAPES[kind].width * cell, height: SHAPES[kind].height * cell };
}

export const cornerRadius = (cell: number) => Math.round(cell / 7);

/** Leaves a margin of the block's colour, by which the pieces are told apart at a glance. */
function paintOn(layers: readonly Layer[], kind: Kind, cell: number): Sprite {
  const { width, height } = sizeOf(kind, cell);
  const scale = FIGURE_SCALES[kind];
  const left = 50 * (1 - scale);
  return paint(placed(layers, left, (left * height) / width, scale), width, height);
}

const blankTile = cachedByValue(({ kind, variant, cell }: Casting) => {
  const { width, height } = sizeOf(kind, cell);
  const colour = TILE_COLOURS[kind];
  const radius = cornerRadius(cell);
  const tile = new Surface(width, height);
  const block = inset(tile.bounds, 1);
  const [top] = splitBottom(block, Math.floor(cell / 15));
  fillBox(tile, tile.bounds, INK, radius + 1);
  fillBox(tile, block, darken(colour, 0.45), radius);
  fillBox(tile, top, [lighten(colour, 0.55), colour], radius);
  fillBox(tile, inset(top, 1), [lighten(colour, 0.2), darken(colour, 0.12)], radius - 1);
  tile.within(top, () => tile.blit(paintOn(figureLayers(kind, variant), kind, cell), 0, 0));
  return tile;
});

const paintedTile = cachedByValue(([casting, look]: [Casting, Look]) => {
  const blank = blankTile(casting);
  const tile = new Surface(blank.width, blank.height);
  tile.copy(blank, 0, 0);
  tile.blit(paintOn(faceLayers(casting.kind, look), casting.kind, casting.cell), 0, 0);
  return tile;
});

export function colourTile(casting: Casting, look: Look): Sprite {
  return paintedTile([{ ...casting, variant: casting.variant % VARIANTS }, look]);
}

/** It is a pixel larger than its squares, since neighbours share their outline. */
export const monoTile = cachedByValue(
  ({ kind, look, isInverted }: { kind: Kind; look: Look; isInverted: boolean }) => {
    const figure = monoFigure(kind, look);
    const opposite = (x: number, y: number) => (figure.pixelAt(x, y) === BLACK ? WHITE : BLACK);
    return outlined(isInverted ? spriteFrom(figure.width, figure.height, opposite) : figure, BLACK);
  },
);
