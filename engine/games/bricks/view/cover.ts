// The title is built of bricks, and then the long piece that everyone waits for arrives.
import { BLACK, WHITE, withOpacity } from '../../../gfx/colour';
import { clamp, easeOut, inset, lerp, rect, shift } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import type { Cover } from '../../../kit/game';
import { drawVelvet } from './backdrop';
import { drawClearing, drawStack } from './clearing';
import { cellsAt, drawBrick, type Grid } from './gems';
import { GOLD, NIGHT } from './palette';
import { brickOf, bricksSpelled, cellsDrawn, type Kind } from '../rules/pieces';
import { SOUNDS } from '../rules/sounds';
import { MOST_LINES_AT_ONCE } from '../rules/state';
import { EMPTY, emptyRows } from '../rules/well';

const LETTER_MS = { apart: 110, falling: 260 };
const DROP_MS = { from: 500, until: 1480 };

const LETTERS: { drawing: string; left: number; kind: Kind }[] = [
  { drawing: 'XXX./X..X/XXX./X..X/XXX.', left: 0, kind: 'Z' },
  { drawing: 'XXX./X..X/XXX./X..X/X..X', left: 5, kind: 'L' },
  { drawing: 'X/X/X/X/X', left: 10, kind: 'O' },
  { drawing: '.XX/X../X../X../.XX', left: 12, kind: 'S' },
  { drawing: 'X..X/X.X./XX../X.X./X..X', left: 16, kind: 'I' },
  { drawing: '.XX/X../XXX/..X/XX.', left: 21, kind: 'T' },
];
const TITLE = { columns: 24, rows: 5 };

/** It repeats to either side of the slot. */
const WALL = ['...TI...', 'OOTTIJ..', 'OOSTIJJJ', 'ZZSSILLL', 'JZZSTLOO', 'JJJTTTOO'];
const SLOT = 12;
const KEPT_ROWS = WALL.length - MOST_LINES_AT_ONCE;

function wallWith(slotBrick: number): number[][] {
  return WALL.map((row, y) => {
    const bricks = bricksSpelled(row);
    const side = [...bricks, ...bricks];
    return [...side.slice(-SLOT), y < KEPT_ROWS ? EMPTY : slotBrick, ...side.slice(0, SLOT)];
  });
}

const OPEN_WALL = wallWith(EMPTY);
const CLEARED = wallWith(brickOf('I'))
  .map((bricks, y) => ({ y, bricks }))
  .slice(KEPT_ROWS);
const FALLEN_WALL = [...emptyRows(MOST_LINES_AT_ONCE), ...OPEN_WALL.slice(0, KEPT_ROWS)];

function drawWall(screen: Screen, elapsedMs: number): void {
  const side = Math.min(screen.width, screen.height);
  const cell = screen.pick({ mono: 4, small: 10, large: Math.ceil(side / 13) });
  const x = ((screen.width - cell) >> 1) - SLOT * cell;
  const grid = { x, y: screen.height - WALL.length * cell, cell };
  const ageMs = elapsedMs - DROP_MS.until;
  if (ageMs >= 0) {
    drawStack(screen, grid, FALLEN_WALL, { cleared: CLEARED, ageMs }, () => 'settled');
    return drawClearing(screen, grid, { cleared: CLEARED, ageMs });
  }
  drawStack(screen, grid, OPEN_WALL, { cleared: [], ageMs }, () => 'settled');
  const share = Math.max(0, (elapsedMs - DROP_MS.from) / (DROP_MS.until - DROP_MS.from));
  const top = lerp(-grid.y / cell - MOST_LINES_AT_ONCE, KEPT_ROWS, share);
  for (let y = 0; y < MOST_LINES_AT_ONCE; y++) {
    drawBrick(screen, grid, { x: SLOT, y: KEPT_ROWS + y }, brickOf('I'), 'ghost');
    drawBrick(screen, grid, { x: SLOT, y: top + y }, brickOf('I'), 'falling');
  }
}

/** The band that the title stands on, and which the long piece passes behind. */
function drawBand(screen: Screen, grid: Grid): void {
  const title = cellsAt(grid, 0, 0, TITLE.columns, TITLE.rows);
  const padding = screen.pick({ mono: 4, small: 8, large: 16 });
  const band = inset(rect(0, title.y, screen.width, title.height), 0, -padding);
  const edge = screen.size === 'large' ? 2 : 1;
  if (!screen.isMono) screen.fillRect(shift(band, 0, 4 * edge), withOpacity(BLACK, 0.3));
  screen.fillRect(inset(band, 0, -edge), screen.isMono ? BLACK : GOLD);
  screen.fillRect(band, screen.isMono ? WHITE : NIGHT);
}

function drawTitle(screen: Screen, elapsedMs: number): void {
  const cell = Math.floor(screen.width / (TITLE.columns + 1));
  const y = Math.round(screen.height * (screen.isMono ? 0.12 : 0.2));
  const grid = { x: (screen.width - TITLE.columns * cell + 1) >> 1, y, cell };
  drawBand(screen, grid);
  LETTERS.forEach(({ drawing, left, kind }, index) => {
    const share = clamp((elapsedMs - index * LETTER_MS.apart) / LETTER_MS.falling, 0, 1);
    const lift = (1 - easeOut(share)) * (y / cell + TITLE.rows);
    for (const at of cellsDrawn(drawing)) {
      drawBrick(screen, grid, { x: left + at.x, y: at.y - lift }, brickOf(kind), 'falling');
    }
  });
}

export const cover: Cover = {
  ms: 3000,
  tune: SOUNDS.cover,
  draw(screen, elapsedMs) {
    drawVelvet(screen);
    drawWall(screen, elapsedMs);
    drawTitle(screen, elapsedMs);
  },
};
