import { clamp, lerp, type Size } from '../../../base/geometry';
import { Terrain } from '../../../kit/terrain';
import { MISSIONS, PROFILE_STEP, type Mission, type MissionId } from './missions';

export const TILE = 16;
export const SURFACE_Y = 64;
const WORLD_HEIGHT = 512;

function depthAt(profile: readonly number[], x: number): number {
  const place = clamp(x / PROFILE_STEP, 0, profile.length - 1);
  const before = Math.floor(place);
  const from = profile[before] ?? 0;
  return lerp(from, profile[before + 1] ?? from, place - before);
}

/** A mission's waters: their size and their rock. It is the same in every run, so no state holds it. */
export class Sea implements Size {
  readonly width: number;
  readonly height = WORLD_HEIGHT;
  readonly terrain: Terrain;

  constructor(readonly mission: Mission) {
    const { bed, roof = [] } = mission;
    this.width = (bed.length - 1) * PROFILE_STEP;
    this.terrain = new Terrain(this, TILE, (x, y) => y >= depthAt(bed, x) || y < depthAt(roof, x));
  }

  /** Where the open water begins, to within a tile. */
  topAt(x: number): number {
    return Math.max(SURFACE_Y, depthAt(this.mission.roof ?? [], x));
  }

  /** Where it ends, to within a tile. */
  bottomAt(x: number): number {
    return depthAt(this.mission.bed, x);
  }

  /** The exact top of the sea bed, for what stands on it. */
  bedAt(x: number): number {
    let y = Math.round(this.bottomAt(x)) - 2 * TILE;
    while (y < this.height && !this.terrain.isSolid(x, y)) y++;
    return y;
  }

  /** A depth that is clear of rock, from 0 at the top of the water to 1 at the bottom. */
  clearDepth(x: number, share: number): number {
    return lerp(this.topAt(x) + 2 * TILE, this.bottomAt(x) - 2 * TILE, share);
  }
}

const seas: Partial<Record<MissionId, Sea>> = {};

export const seaOf = (id: MissionId): Sea => (seas[id] ??= new Sea(MISSIONS[id]));
