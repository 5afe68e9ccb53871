import { hex, type Colour } from '../../../gfx/colour';
import type { WaterName } from '../rules/missions';

/** The colours of one sea. */
export interface Water {
  sky: readonly [top: Colour, horizon: Colour];
  sea: readonly [surface: Colour, deep: Colour];
  rock: Colour;
  sand: Colour;
  roof: Colour;
  weed: Colour;
  coral: Colour;
  fish: Colour;
  /** The opacity of its shafts of light. */
  sunlight: number;
}

export const WATERS: Record<WaterName, Water> = {
  lagoon: {
    sky: [hex('#58b6f5'), hex('#dff4ff')],
    sea: [hex('#35c4e0'), hex('#0a3f86')],
    rock: hex('#8a6a45'),
    sand: hex('#f3d98f'),
    roof: hex('#8a6a45'),
    weed: hex('#35b25c'),
    coral: hex('#ff7f8f'),
    fish: hex('#b9f0ff'),
    sunlight: 0.17,
  },
  strait: {
    sky: [hex('#6f7f8f'), hex('#ccd6d6')],
    sea: [hex('#5fae96'), hex('#123f47')],
    rock: hex('#4d4f4a'),
    sand: hex('#a9a779'),
    roof: hex('#4d4f4a'),
    weed: hex('#7d9a2e'),
    coral: hex('#c9925a'),
    fish: hex('#c4e3d3'),
    sunlight: 0.1,
  },
  reef: {
    sky: [hex('#3f9df0'), hex('#c9f0ff')],
    sea: [hex('#1fd0c4'), hex('#1b2f8f')],
    rock: hex('#6d4a86'),
    sand: hex('#f5b8b0'),
    roof: hex('#6d4a86'),
    weed: hex('#2fd89a'),
    coral: hex('#ff9a3d'),
    fish: hex('#ffc2ec'),
    sunlight: 0.18,
  },
  arctic: {
    sky: [hex('#8fa9e0'), hex('#f4e9f2')],
    sea: [hex('#4f9fd0'), hex('#0f2550')],
    rock: hex('#3d4c66'),
    sand: hex('#aebfd4'),
    roof: hex('#d8f3ff'),
    weed: hex('#4f9a94'),
    coral: hex('#d7c6f0'),
    fish: hex('#d8ecff'),
    sunlight: 0.13,
  },
  cave: {
    sky: [hex('#12102a'), hex('#12102a')],
    sea: [hex('#1d3f73'), hex('#0e1a42')],
    rock: hex('#3a2a55'),
    sand: hex('#8a6fc0'),
    roof: hex('#4b3770'),
    weed: hex('#2ff0c8'),
    coral: hex('#ff6ff0'),
    fish: hex('#6fd9e8'),
    sunlight: 0,
  },
  abyss: {
    sky: [hex('#0b0d24'), hex('#3a2f5c')],
    sea: [hex('#233566'), hex('#4a1430')],
    rock: hex('#2c1c28'),
    sand: hex('#d1572f'),
    roof: hex('#2c1c28'),
    weed: hex('#b0405a'),
    coral: hex('#ffb13d'),
    fish: hex('#8f86c9'),
    sunlight: 0.06,
  },
  sunset: {
    sky: [hex('#7a4aa8'), hex('#ffc070')],
    sea: [hex('#4a8fc4'), hex('#1d1a55')],
    rock: hex('#54405c'),
    sand: hex('#e3ae85'),
    roof: hex('#54405c'),
    weed: hex('#3aa58a'),
    coral: hex('#ff8a6b'),
    fish: hex('#ffd9b8'),
    sunlight: 0.14,
  },
};

export function isDark({ sunlight }: Water): boolean {
  return sunlight < 0.08;
}
