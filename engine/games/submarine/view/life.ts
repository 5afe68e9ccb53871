// Harmless sea life. It goes by the ambient time alone, so it swims on through a pause.
import { Animation } from '../../../gfx/animation';
import { BLACK, darken, lighten, mix, WHITE, withOpacity, type Colour } from '../../../gfx/colour';
import { noise } from '../../../base/noise';
import { box, ellipse, inside, paint, polygon, stroke, type Layer } from '../../../gfx/painter';
import { cached, mirrored, pixelArt, type Sprite } from '../../../gfx/sprite';
import { SURFACE_Y } from '../rules/sea';
import { drawHalo } from './lights';
import { cellsInView, type Shot } from './shot';
import type { Water } from './waters';

const SCHOOL_PITCH = 210;
/** Lanes of schools: their depth, and their speed in units a second. */
const LANES = [
  { y: 130, speed: 17 },
  { y: 215, speed: -13 },
  { y: 310, speed: 10 },
];
const JELLY_PITCH = 260;
const PLANT_PITCH = 26;
const SPECK_PITCH = 34;

const wave = (share: number, phase = 0) => Math.sin(2 * Math.PI * share + phase);

function fish(colour: Colour, share: number): Layer[] {
  const flick = 7 * wave(share);
  return [
    [polygon(2, [36, 30], [6, 12 + flick], [6, 48 + flick]), withOpacity(colour, 0.6)],
    [ellipse(60, 30, 36, 19), [withOpacity(colour, 0.85), withOpacity(darken(colour, 0.25), 0.85)]],
    [ellipse(78, 26, 5), withOpacity(BLACK, 0.6)],
  ];
}

function jelly(colour: Colour, share: number): Layer[] {
  const pulse = 5 * wave(share);
  const glass = withOpacity(lighten(colour, 0.4), 0.5);
  const tentacles = [28, 50, 72].map((x): Layer => [
    stroke(6, [x, 50], [x + 7 * wave(share, x), 90], [x - 7 * wave(share, x), 135]),
    glass,
  ]);
  return [
    ...tentacles,
    [
      inside(ellipse(50, 52, 42 + pulse, 44 - pulse), box(0, 0, 100, 56)),
      [withOpacity(WHITE, 0.7), glass],
    ],
  ];
}

function kelp(colour: Colour, share: number): Layer[] {
  return [30, 52, 72].map((root, frond): Layer => {
    const joints = [0, 1, 2, 3, 4, 5].map(
      (joint) =>
        [
          root + 3 * joint * wave(share, frond * 2 - joint * 0.9),
          250 - joint * (30 + 8 * ((frond + 1) % 3)),
        ] as const,
    );
    return [stroke(13, ...joints), [lighten(colour, 0.2), darken(colour, 0.25 + 0.1 * frond)]];
  });
}

function coral(colour: Colour): Layer[] {
  const fill = [lighten(colour, 0.3), darken(colour, 0.25)] as const;
  return [
    [stroke(11, [50, 100], [48, 62], [24, 46], [16, 22]), fill],
    [stroke(11, [50, 78], [74, 58], [84, 30]), fill],
    [stroke(10, [48, 62], [52, 34], [42, 10]), fill],
    [stroke(9, [52, 38], [66, 16]), fill],
  ];
}

interface Wildlife {
  fish: Record<'right' | 'left', Animation>;
  jelly?: Animation;
  kelp: Animation;
  coral: Sprite;
}

function facingBothWays(frame: (share: number) => Sprite): Wildlife['fish'] {
  return {
    right: new Animation(4, 500, frame),
    left: new Animation(4, 500, (share) => mirrored(frame(share))),
  };
}

const flipBook = (ms: number, first: string, second: string) =>
  new Animation(2, ms, (share) => pixelArt(share === 0 ? first : second));

const MONO_WILDLIFE: Wildlife = {
  // Outlined, so that it is not taken for a torpedo. A jellyfish would be taken for a mine.
  fish: facingBothWays((share) =>
    pixelArt(share < 0.5 ? '#..##. .##..# #..##.' : '...##. ###..# ...##.'),
  ),
  kelp: flipBook(
    1600,
    '.#.. #... #..# .#.# .#.# #.#. #.#. .##.',
    '#... .#.. .#.# #..# #.#. .#.# .#.# .##.',
  ),
  coral: pixelArt('#.#.# #.#.# .###. ..#.. ..#..'),
};

const wildlife = cached((water: Water) =>
  cached((scale: number): Wildlife => {
    const sized = (layers: Layer[], width: number, height: number) =>
      paint(layers, Math.ceil(width * scale), Math.ceil(height * scale));
    return {
      fish: facingBothWays((share) => sized(fish(water.fish, share), 10, 6)),
      jelly: new Animation(6, 1700, (share) => sized(jelly(water.coral, share), 14, 20)),
      kelp: new Animation(10, 2600, (share) => sized(kelp(water.weed, share), 18, 45)),
      coral: sized(coral(water.coral), 20, 20),
    };
  }),
);

function drawSchools(shot: Shot, { fish: swimmers }: Wildlife): void {
  const { screen, camera, ambientMs } = shot;
  const schoolSize = screen.isMono ? 1 : 6;
  LANES.forEach(({ y, speed }, lane) => {
    const swum = (speed * ambientMs) / 1000;
    for (const cell of cellsInView(shot, SCHOOL_PITCH, swum)) {
      for (let member = 0; member < schoolSize; member++) {
        const scatter = (salt: number) => noise(cell * 8 + member, lane * 4 + salt);
        const place = {
          x: swum + (cell + 0.6 * noise(cell, lane)) * SCHOOL_PITCH + 44 * scatter(1),
          y:
            y +
            50 * (noise(cell, lane + 9) - 0.5) +
            22 * scatter(2) +
            4 * Math.sin(ambientMs / 700 + member),
        };
        camera.draw(
          screen,
          swimmers[speed > 0 ? 'right' : 'left'].looping(ambientMs + 130 * member),
          place,
        );
      }
    }
  });
}

function drawJellies(shot: Shot, jellyfish: Animation): void {
  const { screen, camera, sea, ambientMs } = shot;
  for (const cell of cellsInView(shot, JELLY_PITCH)) {
    const x = (cell + noise(cell, 20)) * JELLY_PITCH;
    const y =
      sea.clearDepth(x, 0.3 + 0.6 * noise(cell, 21)) + 12 * Math.sin(ambientMs / 1700 + cell);
    drawHalo(shot, { x, y }, shot.water.coral);
    camera.draw(screen, jellyfish.looping(ambientMs + 400 * cell), { x, y });
  }
}

function drawPlants(shot: Shot, life: Wildlife): void {
  const { screen, camera, sea, ambientMs } = shot;
  for (const cell of cellsInView(shot, PLANT_PITCH)) {
    const kind = noise(cell, 30);
    if (kind < (screen.isMono ? 0.65 : 0.4)) continue;
    const x = (cell + noise(cell, 31)) * PLANT_PITCH;
    const isCoral = kind > 0.82;
    const sprite = isCoral ? life.coral : life.kelp.looping(ambientMs + 370 * cell);
    // Kelp is sunk to different depths, so that one picture makes plants of many heights.
    const sunkBy = 3 + (isCoral || screen.isMono ? 0 : 12 * noise(cell, 32));
    const place = { x, y: sea.bedAt(x) + sunkBy - sprite.height / camera.scale / 2 };
    drawHalo(shot, place, isCoral ? shot.water.coral : shot.water.weed);
    camera.draw(screen, sprite, place);
  }
}

/** Motes that sink slowly. In open water they are what shows that the boat is moving. */
function drawSpecks(shot: Shot): void {
  const { screen, camera, sea, water, ambientMs } = shot;
  const colour = screen.isMono ? BLACK : withOpacity(mix(WHITE, water.weed, 0.25), 0.45);
  const depths = sea.height - SURFACE_Y;
  for (const cell of cellsInView(shot, SPECK_PITCH)) {
    for (let speck = 0; speck < (screen.isMono ? 2 : 6); speck++) {
      const y = SURFACE_Y + ((noise(cell, 40 + speck) * depths + ambientMs / 250) % depths);
      const place = camera.toScreen({ x: (cell + noise(cell, 50 + speck)) * SPECK_PITCH, y });
      screen.plot(place.x, place.y, colour);
    }
  }
}

export function drawLife(shot: Shot): void {
  const life = shot.screen.isMono ? MONO_WILDLIFE : wildlife(shot.water)(shot.camera.scale);
  drawSpecks(shot);
  drawSchools(shot, life);
  if (life.jelly) drawJellies(shot, life.jelly);
  drawPlants(shot, life);
}
