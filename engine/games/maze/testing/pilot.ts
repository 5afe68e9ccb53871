// Scripted players. They find their way by their own search, which shares no code with the game.
import type { DirectionKey } from '../../../../common/keys';
import type { Point } from '../../../base/geometry';
import { Simulator } from '../../../simulator';
import { randomBelow, seedRandom } from '../../../base/random';
import { stateSchema } from '../rules/state';

interface Rooms {
  size: number;
  rooms: number[];
}

/** In the order of the wall bits. */
const WAYS = [
  { key: 'right', back: 'left', x: 1, y: 0 },
  { key: 'down', back: 'up', x: 0, y: 1 },
  { key: 'left', back: 'right', x: -1, y: 0 },
  { key: 'up', back: 'down', x: 0, y: -1 },
] as const;

type Way = (typeof WAYS)[number];

function exits({ size, rooms }: Rooms, { x, y }: Point): Way[] {
  return WAYS.filter((_, bit) => (((rooms[y * size + x] ?? 15) >> bit) & 1) === 0);
}

/** The ways from the start to the goal, found by flooding back from the goal. */
function route(maze: Rooms): Way[] {
  const { size } = maze;
  const towardsGoal = new Map<number, Way | undefined>([[size * size - 1, undefined]]);
  for (const room of towardsGoal.keys()) {
    for (const way of exits(maze, { x: room % size, y: Math.floor(room / size) })) {
      const next = room + way.x + way.y * size;
      if (!towardsGoal.has(next))
        towardsGoal.set(
          next,
          WAYS.find(({ key }) => key === way.back),
        );
    }
  }
  const ways: Way[] = [];
  for (let room = 0, way = towardsGoal.get(0); way; way = towardsGoal.get(room)) {
    ways.push(way);
    room += way.x + way.y * size;
  }
  return ways;
}

export function solve(maze: Rooms): DirectionKey[] {
  return route(maze).map(({ key }) => key);
}

export interface Skill {
  roomsPerSecond: number;
  /** The chance, in percent, of taking a wrong turning at a junction. */
  errorPercent: number;
  /** How far down a wrong turning it goes, at most, before it turns back. */
  strayRooms: number;
}

function detour(maze: Rooms, from: Point, first: Way, rooms: number): DirectionKey[] {
  const place = { x: from.x + first.x, y: from.y + first.y };
  const onward = rooms > 1 && exits(maze, place).find(({ key }) => key !== first.back);
  return [first.key, ...(onward ? detour(maze, place, onward, rooms - 1) : []), first.back];
}

function keysWithMistakes(maze: Rooms, skill: Skill, seed: number): DirectionKey[] {
  const random = seedRandom(seed);
  const place = { x: 0, y: 0 };
  return route(maze).flatMap((way, index, ways) => {
    const wrong = exits(maze, place).find(
      (exit) => exit !== way && exit.key !== ways[index - 1]?.back,
    );
    const errs = wrong && randomBelow(random, 100) < skill.errorPercent;
    const stray = errs ? detour(maze, place, wrong, skill.strayRooms) : [];
    place.x += way.x;
    place.y += way.y;
    return [...stray, way.key];
  });
}

/** Plays a run from its start until it ends, or until `share` of the way is walked. */
export function play(simulator: Simulator, skill: Skill, share = 1): void {
  const maze = stateSchema.parse(simulator.report().state);
  const keys = keysWithMistakes(maze, skill, maze.shortest);
  for (const key of keys.slice(0, Math.round(keys.length * share))) {
    if (simulator.phone.session?.stageName !== 'run') return;
    simulator.tap(key);
    simulator.wait(1000 / skill.roomsPerSecond);
  }
}

/** The share of first-round races that a player wins, over the seeds from 0. */
export function winShare(level: string, skill: Skill, races: number): number {
  const wins = Array.from({ length: races }).filter((_, seed) => {
    const simulator = new Simulator();
    simulator.start('maze', { mode: 'race', level }, seed);
    play(simulator, skill);
    return simulator.report().outcome?.result === 'won';
  });
  return wins.length / races;
}

export const PLAYERS = {
  dawdler: { roomsPerSecond: 0.6, errorPercent: 40, strayRooms: 4 },
  newcomer: { roomsPerSecond: 1.5, errorPercent: 40, strayRooms: 4 },
  regular: { roomsPerSecond: 3.5, errorPercent: 20, strayRooms: 6 },
  quickButCareless: { roomsPerSecond: 6, errorPercent: 30, strayRooms: 10 },
  nearPerfect: { roomsPerSecond: 6, errorPercent: 3, strayRooms: 4 },
} satisfies Record<string, Skill>;
