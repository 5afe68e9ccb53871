import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { HANDSETS } from '../../common/handsets';
import type { Handset } from '../../common/skin';
import { hex, WHITE } from '../../engine/gfx/colour';
import { FONTS } from '../../engine/gfx/font';
import { spriteFrom, type Sprite } from '../../engine/gfx/sprite';
import { Surface } from '../../engine/gfx/surface';
import { Simulator, type Scene } from '../../engine/simulator';

const COLUMNS = 6;
const GAP = 12;
const LABEL_HEIGHT = 20;
const CELL_WIDTH = 480;
const PAPER = hex('#33363d');

function capture(scene: Scene, handset: Handset): Sprite {
  const simulator = new Simulator();
  simulator.phone.applySettings({ handset: handset.id });
  scene(simulator);
  simulator.phone.frame();
  const { screen } = simulator.phone;
  const zoom = Math.floor(CELL_WIDTH / screen.width);
  return spriteFrom(screen.width * zoom, screen.height * zoom, (x, y) =>
    screen.pixelAt(Math.floor(x / zoom), Math.floor(y / zoom)),
  );
}

/** Every scene on every handset, enlarged: a column for each scene, in bands of six. */
export function writeContactSheet(file: string, scenes: Record<string, Scene>): void {
  const columns = Object.entries(scenes).map(([name, scene]) => ({
    name,
    shots: HANDSETS.map((handset) => capture(scene, handset)),
  }));
  const bandHeight = (columns[0]?.shots ?? []).reduce(
    (sum, { height }) => sum + height + GAP,
    LABEL_HEIGHT + GAP,
  );
  const sheet = new Surface(
    GAP + Math.min(COLUMNS, columns.length) * (CELL_WIDTH + GAP),
    Math.ceil(columns.length / COLUMNS) * bandHeight,
  );
  sheet.fillRect(sheet.bounds, PAPER);

  columns.forEach(({ name, shots }, index) => {
    const left = GAP + (index % COLUMNS) * (CELL_WIDTH + GAP);
    let top = Math.floor(index / COLUMNS) * bandHeight + GAP;
    FONTS.bold15.draw(sheet, name, left, top, WHITE);
    top += LABEL_HEIGHT;
    for (const shot of shots) {
      sheet.copy(shot, left + ((CELL_WIDTH - shot.width) >> 1), top);
      top += shot.height + GAP;
    }
  });
  const { width, height, pixels } = sheet;
  writeFileSync(file, encode({ width, height, data: new Uint8Array(pixels.buffer) }));
}
