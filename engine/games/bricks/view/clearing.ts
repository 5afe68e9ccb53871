// A line clear, acted out over a stack that has already closed up.
import { BLACK, WHITE, withOpacity, type Colour } from '../../../gfx/colour';
import { clamp, inset, lerp, type Point } from '../../../base/geometry';
import { noise } from '../../../base/noise';
import type { Screen } from '../../../gfx/screen';
import { cellsAt, drawBrick, dustOf, type Grid, type Look } from './gems';
import { EMPTY, type ClearedRow } from '../rules/well';

/** Brief, because the next piece is already in play. */
const FLASH_MS = 150;
const CLOSING = { fromMs: 110, ms: 110 };
const SHARDS_MS = 600;
/** In cells a second, and a second squared. */
const THROW = { spread: 8, slowest: 4, fastest: 14, gravity: 46 };

export interface Clearing {
  cleared: readonly ClearedRow[];
  ageMs: number;
}

/** Draws the rows. Those that stood above a cleared row start where they were, and fall into place. */
export function drawStack(
  screen: Screen,
  grid: Grid,
  rows: readonly number[][],
  { cleared, ageMs }: Clearing,
  lookOf: (y: number) => Look,
): void {
  const stillToFall = 1 - clamp((ageMs - CLOSING.fromMs) / CLOSING.ms, 0, 1) ** 2;
  rows.forEach((row, y) => {
    const before = cleared.reduceRight((at, gone) => (at <= gone.y ? at - 1 : at), y);
    const shownY = y + (before - y) * stillToFall;
    const look = lookOf(y);
    row.forEach((brick, x) => {
      if (brick !== EMPTY) drawBrick(screen, grid, { x, y: shownY }, brick, look);
    });
  });
}

/** A bar of light that thins to nothing. */
function drawFlash(screen: Screen, grid: Grid, { y, bricks }: ClearedRow, share: number): void {
  const row = cellsAt(grid, 0, y, bricks.length);
  const bar = inset(row, 0, Math.floor((grid.cell / 2) * share ** 2));
  if (screen.isMono) return screen.fillRect(bar, BLACK);
  screen.within(bar, () =>
    bricks.forEach((brick, x) => drawBrick(screen, grid, { x, y }, brick, 'falling')),
  );
  screen.fillRect(bar, withOpacity(WHITE, 0.3 + 0.6 * share));
}

/** Two crossed bars, which in colour have a white heart. */
function drawSpark(screen: Screen, { x, y }: Point, arm: number, colour: Colour): void {
  screen.fill(x - arm, y, 2 * arm + 1, 1, colour);
  screen.fill(x, y - arm, 1, 2 * arm + 1, colour);
  if (arm > 1) screen.fill(x - 1, y - 1, 3, 3, colour);
  if (!screen.isMono) screen.plot(x, y, WHITE);
}

function drawShards(screen: Screen, grid: Grid, { y, bricks }: ClearedRow, ageMs: number): void {
  const seconds = ageMs / 1000;
  const arm = Math.round(0.25 * grid.cell * (1 - ageMs / SHARDS_MS));
  const perBrick = screen.pick({ mono: 1, small: 2, large: 3 });
  bricks.forEach((brick, x) => {
    for (let shard = x * perBrick; shard < (x + 1) * perBrick; shard++) {
      const across = x - bricks.length / 2 + THROW.spread * (noise(shard, y) - 0.5);
      const up = lerp(THROW.slowest, THROW.fastest, noise(y, shard + 1));
      const fallen = (THROW.gravity / 2) * seconds ** 2 - up * seconds;
      const at = cellsAt(grid, x + 0.5 + across * seconds, y + 0.5 + fallen);
      drawSpark(screen, at, arm, dustOf(screen, brick));
    }
  });
}

export function drawClearing(screen: Screen, grid: Grid, { cleared, ageMs }: Clearing): void {
  // On mono, lingering specks would pass for the ghost.
  const shardsMs = screen.isMono ? SHARDS_MS / 2 : SHARDS_MS;
  if (ageMs < shardsMs) for (const row of cleared) drawShards(screen, grid, row, ageMs);
  if (ageMs < FLASH_MS) for (const row of cleared) drawFlash(screen, grid, row, ageMs / FLASH_MS);
}
