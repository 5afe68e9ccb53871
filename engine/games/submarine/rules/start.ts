import { lerp } from '../../../base/geometry';
import type { Random } from '../../../base/random';
import { ticksIn } from '../../../base/time';
import type { Group, MissionId } from './missions';
import { seaOf } from './sea';
import { newEnemy } from './boats';
import type { DifficultyName } from './difficulty';
import { START_X } from './goal';
import { hunterInterval, randomShare } from './reinforcements';
import { FULL_HULL, type Mine, type SubmarineState } from './state';

const START_Y = 150;
const ALLY_DEPTH = 200;
const GROUP_SPACING = 45;
const FIRST_WAVE_MS = 2500;
/** Mines take these depths in turn, a little scattered, so that no lane through a field is clear. */
const MINE_LANES = [0.45, 0, 0.8, 0.25, 0.62];
const MINE_SCATTER = 0.2;

function spread<Kind>(groups: readonly Group<Kind>[]) {
  return groups.flatMap(([kind, x, ...depths]) =>
    depths.map((depth, index) => ({ kind, x: x + index * GROUP_SPACING, depth })),
  );
}

function layMines(state: SubmarineState): Mine[] {
  const sea = seaOf(state.mission);
  return sea.mission.minefields.flatMap(([from, to, count]) =>
    Array.from({ length: count }, (_, index) => {
      const x = Math.round(lerp(from, to, (index + randomShare(state)) / count));
      const depth =
        (MINE_LANES[index % MINE_LANES.length] ?? 0) + MINE_SCATTER * randomShare(state);
      return { x, y: Math.round(sea.clearDepth(x, depth)), burstsAt: null };
    }),
  );
}

export function start(
  options: { mission: MissionId; difficulty: DifficultyName },
  random: Random,
): SubmarineState {
  const { mission, difficulty } = options;
  const sea = seaOf(mission);
  const { goal, enemies, pickups } = sea.mission;
  const boat = {
    x: goal === 'survive' ? sea.width / 2 : START_X,
    y: START_Y,
    vx: 0,
    vy: 0,
    hull: FULL_HULL,
    hurtAt: null,
  };
  const state: SubmarineState = {
    mission,
    difficulty,
    random,
    ticks: 0,
    score: 0,
    sunk: 0,
    result: null,
    player: { ...boat, facing: 1, lookAhead: 0, power: 0, tubesReadyAt: 0, launcherReadyAt: 0 },
    ally: goal === 'escort' ? { ...boat, y: ALLY_DEPTH } : null,
    enemies: spread(enemies).map(({ kind, x, depth }) => newEnemy(kind, sea, x, depth)),
    mines: [],
    torpedoes: [],
    charges: [],
    pickups: spread(pickups).map(({ kind, x, depth }) => ({
      kind,
      x,
      y: sea.clearDepth(x, depth),
    })),
    effects: [],
    nextHunterAt: hunterInterval(options),
    wave: 0,
    waveAt: ticksIn(FIRST_WAVE_MS),
  };
  state.mines = layMines(state);
  return state;
}
