// The title is built of bricks, and then the long piece that everyone waits for arrives.
import { t } from '../../../../common/language/words';
import { BLACK, WHITE, withOpacity } from '../../../gfx/colour';
import {
  clamp,
  easeOut,
  inset,
  lerp,
  rect,
  shift,
  type Rect,
  type Size,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { cached } from '../../../gfx/sprite';
import type { Cover } from '../../../kit/game';
import { drawVelvet } from './backdrop';
import { drawClearing, drawStack } from './clearing';
import { cellsAt, drawBrick, type Grid } from './gems';
import { spelledInBricks } from './lettering';
import { GOLD, NIGHT } from './palette';
import { brickOf, bricksSpelled } from '../rules/pieces';
import { SOUNDS } from '../rules/sounds';
import { MOST_LINES_AT_ONCE } from '../rules/state';
import { EMPTY, emptyRows } from '../rules/well';

const LETTER_MS = { apart: 110, falling: 260 };
const DROP_MS = { from: 500, until: 1480 };

/** In bricks. A title that is wider than this room is built of smaller ones. */
const TITLE_ROOM = { width: 24, height: 5 };
/** Of the screen's height. Ideographs need more rows than letters do. */
const MOST_TITLE_SHARE = 0.3;

const titleOf = cached(spelledInBricks);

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
function drawBand(screen: Screen, title: Rect): void {
  const padding = screen.pick({ mono: 4, small: 8, large: 16 });
  const band = inset(rect(0, title.y, screen.width, title.height), 0, -padding);
  const edge = screen.size === 'large' ? 2 : 1;
  if (!screen.isMono) screen.fillRect(shift(band, 0, 4 * edge), withOpacity(BLACK, 0.3));
  screen.fillRect(inset(band, 0, -edge), screen.isMono ? BLACK : GOLD);
  screen.fillRect(band, screen.isMono ? WHITE : NIGHT);
}

function placeTitle(screen: Screen, { width, height }: Size): Grid {
  const cellFor = (columns: number) => Math.floor(screen.width / (columns + 1));
  const roomHeight = TITLE_ROOM.height * cellFor(TITLE_ROOM.width);
  const cell = Math.min(cellFor(width), Math.floor((MOST_TITLE_SHARE * screen.height) / height));
  const roomTop = Math.round(screen.height * (screen.isMono ? 0.12 : 0.2));
  return {
    x: (screen.width - width * cell + 1) >> 1,
    y: roomTop + ((roomHeight - height * cell) >> 1),
    cell,
  };
}

function drawTitle(screen: Screen, elapsedMs: number): void {
  const title = titleOf(t('logo|BRICKS'));
  const grid = placeTitle(screen, title);
  drawBand(screen, cellsAt(grid, 0, 0, title.width, title.height));
  title.letters.forEach(({ left, rows }, index) => {
    const share = clamp((elapsedMs - index * LETTER_MS.apart) / LETTER_MS.falling, 0, 1);
    const lift = (1 - easeOut(share)) * (grid.y / grid.cell + title.height);
    for (const [y, row] of rows.entries()) {
      for (const [x, brick] of row.entries()) {
        if (brick !== EMPTY)
          drawBrick(screen, grid, { x: left + x, y: y - lift }, brick, 'falling');
      }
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
