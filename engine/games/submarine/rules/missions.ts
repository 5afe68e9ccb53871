// The missions, as data. Lengths are world units; the submarine is 30 long.
export const MISSION_IDS = ['1', '2', '3', '4', '5', '6', 'endless'] as const;
export type MissionId = (typeof MISSION_IDS)[number];

export const ENEMY_KINDS = ['patrol', 'hunter', 'destroyer', 'silo', 'boss'] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

export const PICKUP_KINDS = ['repair', 'upgrade', 'diver'] as const;
export type PickupKind = (typeof PICKUP_KINDS)[number];

export type Goal = 'clear' | 'reach' | 'rescue' | 'escort' | 'boss' | 'survive';
export type WaterName = 'lagoon' | 'strait' | 'reef' | 'arctic' | 'cave' | 'abyss' | 'sunset';

/**
 * What is where: its kind, how far along, and a depth for each one in the group. A depth runs from
 * 0 at the surface or the roof to 1 at the sea bed.
 */
export type Group<Kind> = readonly [kind: Kind, x: number, ...depths: number[]];

/** The sea bed and the roof are given as a depth every so many units. */
export const PROFILE_STEP = 200;

export interface Mission {
  goal: Goal;
  water: WaterName;
  /** Its length sets the length of the sea. */
  bed: readonly number[];
  /** Rock or ice from above. There is none where it is 0. */
  roof?: readonly number[];
  enemies: readonly Group<EnemyKind>[];
  pickups: readonly Group<PickupKind>[];
  /** Each is scattered anew by the seed. */
  minefields: readonly (readonly [from: number, to: number, mines: number])[];
  /** Hunters keep coming, this far apart, so that nowhere is safe to sit. */
  hunterSeconds: number;
}

// prettier-ignore
export const MISSIONS: Record<MissionId, Mission> = {
  1: {
    goal: 'clear',
    water: 'lagoon',
    bed: [280, 290, 310, 280, 330, 370, 340, 280, 260, 310, 380, 420, 380, 300, 270, 320, 390, 430,
      400, 330, 280, 320, 390, 420, 370, 310, 340, 380, 340, 300],
    enemies: [
      ['patrol', 430, 0.5], ['patrol', 760, 0.3], ['patrol', 1100, 0.3, 0.7], ['patrol', 1600, 0.5],
      ['patrol', 2000, 0.25, 0.75], ['hunter', 2400, 0.5], ['destroyer', 2800, 0],
      ['patrol', 3200, 0.2, 0.5, 0.8], ['hunter', 3650, 0.6], ['destroyer', 4000, 0],
      ['patrol', 4100, 0.6], ['patrol', 4550, 0.3, 0.8], ['hunter', 4900, 0.4],
      ['patrol', 5300, 0.25, 0.7], ['destroyer', 5450, 0], ['hunter', 5600, 0.5],
    ],
    pickups: [['upgrade', 1350, 0.6], ['repair', 2600, 0.8], ['upgrade', 3450, 0.9], ['repair', 4700, 0.5]],
    minefields: [],
    hunterSeconds: 40,
  },
  2: {
    goal: 'reach',
    water: 'strait',
    bed: [290, 300, 280, 300, 330, 290, 240, 260, 320, 360, 320, 250, 220, 260, 330, 370, 330, 270,
      230, 220, 270, 340, 380, 330, 260, 230, 270, 330, 300, 240, 220, 260, 320, 350, 300, 250, 280, 300, 290],
    enemies: [
      ['patrol', 1150, 0.5], ['patrol', 1900, 0.3, 0.7], ['destroyer', 2500, 0], ['patrol', 3050, 0.4, 0.8],
      ['destroyer', 3750, 0], ['hunter', 4350, 0.5], ['patrol', 4500, 0.3], ['destroyer', 5100, 0],
      ['patrol', 5600, 0.3, 0.7], ['hunter', 6400, 0.5], ['destroyer', 6900, 0], ['patrol', 7200, 0.4, 0.7],
    ],
    pickups: [['upgrade', 1050, 0.3], ['repair', 2950, 0.5], ['upgrade', 4250, 0.8], ['repair', 5500, 0.5], ['repair', 6550, 0.8]],
    minefields: [[380, 1000, 9], [1300, 1800, 11], [2100, 2850, 17], [3250, 4150, 22], [4700, 5400, 18], [5800, 6300, 14], [6650, 7350, 19]],
    hunterSeconds: 30,
  },
  3: {
    goal: 'rescue',
    water: 'reef',
    bed: [280, 300, 380, 440, 330, 230, 330, 460, 440, 290, 220, 340, 470, 400, 260, 300, 450, 470,
      320, 210, 310, 460, 420, 270, 240, 380, 470, 380, 280, 400, 460, 380],
    enemies: [
      ['patrol', 520, 0.5], ['silo', 1000, 1], ['patrol', 1400, 0.4, 0.75], ['destroyer', 1950, 0],
      ['silo', 2330, 1], ['hunter', 2550, 0.5], ['destroyer', 2900, 0], ['silo', 3200, 1],
      ['patrol', 3350, 0.5, 0.8], ['silo', 3800, 1], ['hunter', 4250, 0.6], ['destroyer', 4700, 0],
      ['silo', 5080, 1], ['patrol', 5200, 0.35, 0.7], ['silo', 5600, 1], ['hunter', 5900, 0.6], ['silo', 6080, 1],
    ],
    pickups: [
      ['diver', 620, 0.9], ['diver', 1500, 0.92], ['diver', 2420, 0.92], ['diver', 2850, 0.2], ['diver', 3380, 0.93],
      ['diver', 4230, 0.92], ['diver', 5200, 0.93], ['diver', 5980, 0.92],
      ['upgrade', 1150, 0.3], ['repair', 2700, 0.6], ['upgrade', 3650, 0.4], ['repair', 4850, 0.5],
    ],
    minefields: [[1600, 1800, 3], [4000, 4500, 7], [5350, 5850, 6]],
    hunterSeconds: 30,
  },
  4: {
    goal: 'escort',
    water: 'arctic',
    bed: [330, 340, 360, 340, 370, 400, 360, 330, 350, 400, 420, 370, 330, 350, 390, 410, 370, 340,
      360, 400, 380, 340, 350, 390, 360, 330, 330, 320],
    roof: [0, 0, 0, 110, 0, 0, 90, 130, 0, 0, 0, 0, 120, 90, 0, 0, 0, 0, 130, 100, 0, 0, 0, 0, 110, 0, 0, 0],
    enemies: [
      ['patrol', 520, 0.5], ['patrol', 900, 0.3, 0.6], ['hunter', 1350, 0.5], ['silo', 1650, 1],
      ['destroyer', 1950, 0], ['patrol', 2200, 0.35, 0.6], ['hunter', 2650, 0.4], ['silo', 2900, 1],
      ['destroyer', 3150, 0], ['patrol', 3450, 0.3, 0.55], ['hunter', 3850, 0.5], ['destroyer', 4300, 0],
      ['silo', 4500, 1], ['patrol', 4700, 0.3, 0.6], ['hunter', 5050, 0.5],
    ],
    pickups: [['upgrade', 700, 0.5], ['repair', 1800, 0.5], ['upgrade', 2450, 0.4], ['repair', 3300, 0.5], ['repair', 4400, 0.45]],
    minefields: [[1050, 1250, 4], [3600, 3800, 5]],
    hunterSeconds: 24,
  },
  5: {
    goal: 'reach',
    water: 'cave',
    bed: [270, 280, 300, 380, 460, 440, 330, 240, 260, 370, 470, 470, 380, 260, 230, 320, 440, 470, 400,
      290, 230, 300, 420, 470, 390, 270, 240, 350, 460, 440, 320, 240, 310, 430, 470, 380, 280, 270, 270],
    roof: [80, 90, 140, 240, 280, 220, 170, 100, 90, 210, 250, 310, 240, 120, 80, 170, 240, 230, 260,
      150, 80, 160, 270, 240, 230, 130, 80, 200, 240, 280, 180, 90, 170, 250, 240, 220, 120, 80, 80],
    enemies: [
      ['patrol', 500, 0.5], ['silo', 900, 1], ['patrol', 1500, 0.5], ['silo', 2000, 1], ['hunter', 2100, 0.4],
      ['patrol', 2750, 0.3, 0.7], ['silo', 3300, 1], ['hunter', 3400, 0.4], ['patrol', 4000, 0.5], ['silo', 4550, 1],
      ['patrol', 4650, 0.3, 0.6], ['hunter', 5200, 0.5], ['silo', 5620, 1], ['patrol', 6200, 0.3, 0.7],
      ['silo', 6750, 1], ['hunter', 6850, 0.3, 0.6], ['patrol', 7300, 0.5],
    ],
    pickups: [['upgrade', 1000, 0.3], ['repair', 2250, 0.5], ['upgrade', 3500, 0.2], ['repair', 4750, 0.5], ['repair', 6350, 0.5]],
    minefields: [[1150, 1400, 4], [2350, 2650, 5], [3650, 3950, 5], [4850, 5100, 5], [5800, 6100, 6], [6950, 7200, 4]],
    hunterSeconds: 30,
  },
  6: {
    goal: 'boss',
    water: 'abyss',
    bed: [290, 320, 380, 430, 370, 320, 400, 460, 420, 340, 390, 460, 430, 380, 440, 470, 470, 460, 470, 470, 460, 440],
    enemies: [
      ['patrol', 500, 0.4, 0.7], ['silo', 950, 1], ['hunter', 1250, 0.5], ['destroyer', 1600, 0],
      ['patrol', 1900, 0.3, 0.7], ['silo', 2200, 1], ['hunter', 2500, 0.35, 0.7], ['boss', 3600, 0.55],
    ],
    pickups: [['upgrade', 750, 0.6], ['upgrade', 2050, 0.5], ['repair', 2850, 0.5], ['repair', 3000, 0.8]],
    minefields: [[1350, 1750, 7]],
    hunterSeconds: 45,
  },
  endless: {
    goal: 'survive',
    water: 'sunset',
    bed: [300, 340, 400, 370, 320, 370, 420, 380, 330, 380, 350, 300],
    enemies: [],
    pickups: [],
    minefields: [],
    hunterSeconds: 35,
  },
};
