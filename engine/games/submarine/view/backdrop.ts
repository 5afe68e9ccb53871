// What lies behind everything: sky, water, light and distant hills.
import { BLACK, CLEAR, darken, lighten, mix, WHITE, withOpacity } from '../../../gfx/colour';
import { Animation } from '../../../gfx/animation';
import { bottomOf, intersect, rect } from '../../../base/geometry';
import { noise } from '../../../base/noise';
import { ellipse, paint, type Layer } from '../../../gfx/painter';
import { colourAt, fillBox } from '../../../gfx/shapes';
import { cached, spriteFrom } from '../../../gfx/sprite';
import { drawTiles } from '../../../gfx/tiled-layer';
import { SURFACE_Y, TILE } from '../rules/sea';
import { cellsInView, type Shot } from './shot';
import { isDark, type Water } from './waters';

const WATER_TILE_WIDTH = 128;
/** The water is at its darkest this far down. */
const GLOOM_DEPTH = 400;
const SHAFT = { pitch: 85, depth: 270, slant: 0.32, parallax: 0.25 };
const WAVE = { length: 32, height: 8, frames: 8, ms: 1300 };
const HILL_STRIP = { width: 384, height: 110 };
/** From the furthest: how much of the camera's movement each follows, and how deep its peaks are. */
const HILLS = [
  { parallax: 0.3, top: 190, shade: 0.62, phase: 0 },
  { parallax: 0.55, top: 250, shade: 0.85, phase: 2.2 },
];

const waterTiles = cached((water: Water) =>
  cached((scale: number) =>
    cached((row: number) =>
      spriteFrom(WATER_TILE_WIDTH, TILE * scale, (x, y) => {
        // A chequered dither hides the bands that a 12- or 16-bit screen would show.
        const depth = row * TILE + (y + 3 * ((x + y) & 1)) / scale - SURFACE_Y;
        return colourAt(water.sea, Math.max(0, Math.min(1, depth / GLOOM_DEPTH)));
      }),
    ),
  ),
);

const hillStrips = cached((water: Water) =>
  cached((scale: number) =>
    HILLS.map((hill) => {
      const colour = darken(
        mix(colourAt(water.sea, hill.shade), water.rock, 0.12),
        isDark(water) ? 0.3 : 0.14,
      );
      const [width, height] = [HILL_STRIP.width * scale, Math.round(HILL_STRIP.height * scale)];
      const skyline = Array.from({ length: width }, (_, x) => {
        const turn = (2 * Math.PI * x) / width + hill.phase;
        return (
          height *
          (0.52 +
            0.26 * Math.sin(2 * turn) -
            0.22 * Math.abs(Math.sin(2.5 * turn + 1)) +
            0.05 * Math.sin(13 * turn))
        );
      });
      const sprite = spriteFrom(width, height, (x, y) => (y >= (skyline[x] ?? 0) ? colour : CLEAR));
      return { ...hill, colour, sprite };
    }),
  ),
);

const CLOUD: Layer[] = [
  ellipse(28, 24, 24, 9),
  ellipse(50, 17, 20, 13),
  ellipse(72, 25, 25, 8),
].map((puff) => [puff, WHITE]);
const clouds = cached((width: number) => {
  const cloud = paint(CLOUD, width, Math.ceil(width * 0.36));
  return spriteFrom(cloud.width, cloud.height, (x, y) => withOpacity(cloud.pixelAt(x, y), 0.6));
});

const waves = cached((water: Water | null) =>
  cached((scale: number) => {
    const [width, height] = [WAVE.length * scale, Math.ceil(WAVE.height * scale)];
    return new Animation(WAVE.frames, WAVE.ms, (share) =>
      spriteFrom(width, height, (x, y) => {
        const crest = Math.round((height / 4) * (1 + Math.sin(2 * Math.PI * (x / width + share))));
        if (!water) return y === crest ? BLACK : CLEAR;
        if (y < crest) return CLEAR;
        return y === crest
          ? lighten(water.sea[0], 0.85)
          : lighten(water.sea[0], 0.4 * (1 - y / height));
      }),
    );
  }),
);

function drawSky({ screen, camera, water, ambientMs }: Shot): void {
  const { view, origin, scale } = camera;
  const sky = rect(view.x, origin.y, view.width, SURFACE_Y * scale);
  if (bottomOf(sky) <= view.y) return;
  fillBox(screen, sky, water.sky);
  const cloud = clouds(Math.round(64 * scale));
  const pitch = 2 * cloud.width;
  const drift = Math.round(origin.x * 0.15 - (ambientMs / 300) * scale);
  drawTiles(screen, sky, {
    origin: { x: drift, y: origin.y + Math.round(26 * scale) },
    tile: { width: pitch, height: sky.height },
    tileAt: (column, row) => (row === 0 && noise(column) > 0.3 ? cloud : undefined),
  });
}

function drawWater({ screen, camera, water }: Shot): void {
  const { view, origin, scale } = camera;
  const tiles = waterTiles(water)(scale);
  drawTiles(
    screen,
    intersect(view, rect(view.x, origin.y + SURFACE_Y * scale, view.width, Infinity)),
    {
      origin: { x: view.x, y: origin.y },
      tile: { width: WATER_TILE_WIDTH, height: TILE * scale },
      isOpaque: true,
      tileAt: (_, row) => tiles(row),
    },
  );
}

function drawHills({ screen, camera, water }: Shot): void {
  const { view, origin, scale } = camera;
  for (const { parallax, top, colour, sprite } of hillStrips(water)(scale)) {
    const y = view.y + Math.round(top * scale + (origin.y - view.y) * (0.5 + parallax / 2));
    drawTiles(screen, rect(view.x, y, view.width, sprite.height), {
      origin: { x: Math.round(origin.x * parallax), y },
      tile: sprite,
      tileAt: () => sprite,
    });
    screen.fill(view.x, y + sprite.height, view.width, bottomOf(view) - y, colour);
  }
}

function drawShafts(shot: Shot): void {
  const { screen, camera, water, ambientMs } = shot;
  const { scale, seen } = camera;
  const lag = seen.x * SHAFT.parallax;
  const light = mix(WHITE, water.sky[1], 0.5);
  for (const cell of cellsInView(shot, SHAFT.pitch, lag + SHAFT.pitch / 2)) {
    const sway = Math.sin(ambientMs / 1900 + cell * 2.1);
    const top = camera.toScreen({
      x: lag + (cell + 0.5 * noise(cell)) * SHAFT.pitch + 7 * sway,
      y: SURFACE_Y,
    });
    const rows = SHAFT.depth * scale;
    const width = (9 + 14 * noise(cell, 1)) * scale;
    for (let row = Math.max(0, camera.view.y - top.y); row < rows; row++) {
      const colour = withOpacity(light, water.sunlight * (0.8 + 0.2 * sway) * (1 - row / rows));
      screen.fill(
        top.x + Math.round(row * SHAFT.slant),
        top.y + row,
        Math.round(width + row / 14),
        1,
        colour,
      );
    }
  }
}

export function drawBackdrop(shot: Shot): void {
  if (shot.screen.isMono) return shot.screen.fillRect(shot.camera.view, WHITE);
  drawSky(shot);
  drawWater(shot);
  drawHills(shot);
  if (shot.water.sunlight > 0) drawShafts(shot);
}

export function drawWaves({ screen, camera, water, ambientMs }: Shot): void {
  const tile = waves(screen.isMono ? null : water)(camera.scale).looping(ambientMs);
  const y = camera.origin.y + SURFACE_Y * camera.scale - Math.ceil(tile.height / 2);
  drawTiles(screen, rect(camera.view.x, y, camera.view.width, tile.height), {
    origin: { x: camera.origin.x, y },
    tile,
    tileAt: () => tile,
  });
}
