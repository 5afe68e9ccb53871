import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { requireHandset } from '../../common/handsets';
import { rect } from '../../engine/base/geometry';
import { hex, WHITE } from '../../engine/gfx/colour';
import { FONTS } from '../../engine/gfx/font';
import { Screen } from '../../engine/gfx/screen';
import { Surface } from '../../engine/gfx/surface';
import { drawFitted, placeOf } from '../../engine/java/fit-picture';
import { SHOTS } from './trial';
import type { Verdict } from './verdict';

export const GAMES_PER_SHEET = 16;
const COLUMNS = 2;
const CELL = { width: 132, height: 160 };
const LABEL_HEIGHT = 14;
const GAP = 2;
const PAPER = hex('#33363d');

/** A strip of shots for each game, under its name and its result. */
export function writeSheet(file: string, verdicts: readonly Verdict[]): void {
  const strip = {
    width: (SHOTS + 0.1) * (CELL.width + GAP),
    height: CELL.height + LABEL_HEIGHT + GAP,
  };
  const sheet = new Surface(
    Math.ceil(COLUMNS * strip.width),
    Math.ceil(verdicts.length / COLUMNS) * strip.height,
  );
  const cell = new Screen(requireHandset('ruby').screen);
  sheet.fillRect(sheet.bounds, PAPER);
  verdicts.forEach(({ name, result, shots }, place) => {
    const [left, top] = [
      Math.floor((place % COLUMNS) * strip.width),
      Math.floor(place / COLUMNS) * strip.height,
    ];
    FONTS.plain9.draw(sheet, `${name}: ${result}`, left, top + GAP, WHITE);
    shots.forEach((shot, index) => {
      const [x, y] = [left + index * (CELL.width + GAP), top + LABEL_HEIGHT];
      cell.fillRect(cell.bounds, PAPER);
      drawFitted(cell, shot, placeOf(shot, rect(0, 0, CELL.width, CELL.height)));
      sheet.within(rect(x, y, CELL.width, CELL.height), () => sheet.copy(cell, x, y));
    });
  });
  const { width, height, pixels } = sheet;
  writeFileSync(file, encode({ width, height, data: new Uint8Array(pixels.buffer) }));
}
