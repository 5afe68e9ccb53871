// Enemies that arrive during a run: the hunters of every mission, and the waves of the endless patrol.
import { clamp } from '../../../base/geometry';
import type { RuleContext } from '../../../kit/game';
import { randomBelow, randomItem } from '../../../base/random';
import { ticksIn } from '../../../base/time';
import { MISSIONS, type EnemyKind } from './missions';
import { seaOf } from './sea';
import { SOUNDS } from './sounds';
import { newEnemy } from './boats';
import { DIFFICULTIES } from './difficulty';
import { MAX_POWER, type SubmarineState } from './state';

/** Out of sight on every screen. */
const ARRIVAL = { least: 240, scatter: 220, fromEnd: 60 };
const MAX_SENT_HUNTERS = 2;

const WAVE = { breatherMs: 2500, mostEnemies: 18, mostMines: 10, mostPickups: 4 };
/** How long the next wave waits for this one to be sunk. */
const WAVE_SECONDS = { first: 45, lessEach: 2, least: 9 };
/** A wave draws on as many of these, from the first, as its number allows. */
const WAVE_KINDS: readonly EnemyKind[] = [
  'patrol',
  'patrol',
  'hunter',
  'destroyer',
  'patrol',
  'silo',
  'hunter',
  'hunter',
];

export function randomShare({ random }: SubmarineState): number {
  return randomBelow(random, 101) / 100;
}

/** To one side of the player or the other, wherever there is sea. */
function arrivalX(state: SubmarineState, scatter: number): number {
  const { width } = seaOf(state.mission);
  const distance = ARRIVAL.least + randomShare(state) * scatter;
  const sides = [state.player.x - distance, state.player.x + distance];
  const inSea = sides.filter((x) => x === clamp(x, ARRIVAL.fromEnd, width - ARRIVAL.fromEnd));
  return inSea.length > 0 ? randomItem(state.random, inSea) : width / 2;
}

export function hunterInterval({
  mission,
  difficulty,
}: Pick<SubmarineState, 'mission' | 'difficulty'>): number {
  return ticksIn(1000 * MISSIONS[mission].hunterSeconds * DIFFICULTIES[difficulty].patience);
}

export function sendHunter(state: SubmarineState): void {
  if (state.ticks < state.nextHunterAt) return;
  state.nextHunterAt = state.ticks + hunterInterval(state);
  if (state.enemies.filter(({ postX }) => postX === null).length >= MAX_SENT_HUNTERS) return;
  const hunter = newEnemy('hunter', seaOf(state.mission), arrivalX(state, 0), randomShare(state));
  state.enemies.push({ ...hunter, postX: null });
}

function scatter(state: SubmarineState, x: number) {
  return { x, y: seaOf(state.mission).clearDepth(x, randomShare(state)) };
}

/** The next wave comes soon after the last is sunk, or else when its time is up. */
export function sendWave(state: SubmarineState, context: RuleContext): void {
  const { ticks } = state;
  if (state.enemies.length === 0)
    state.waveAt = Math.min(state.waveAt, ticks + ticksIn(WAVE.breatherMs));
  if (ticks < state.waveAt) return;
  state.wave++;
  state.waveAt =
    ticks +
    ticksIn(
      1000 * Math.max(WAVE_SECONDS.least, WAVE_SECONDS.first - state.wave * WAVE_SECONDS.lessEach),
    );
  context.play(SOUNDS.wave);

  const kinds = WAVE_KINDS.slice(0, state.wave + 1);
  const arrivals = Math.min(1 + state.wave, WAVE.mostEnemies - state.enemies.length);
  for (let arrival = 0; arrival < arrivals; arrival++) {
    const kind = randomItem(state.random, kinds);
    state.enemies.push(
      newEnemy(kind, seaOf(state.mission), arrivalX(state, ARRIVAL.scatter), randomShare(state)),
    );
  }
  if (state.mines.length < WAVE.mostMines) {
    state.mines.push({ ...scatter(state, arrivalX(state, ARRIVAL.scatter)), burstsAt: null });
  }
  const kind = state.wave % 2 === 0 && state.player.power < MAX_POWER ? 'upgrade' : 'repair';
  state.pickups = [
    ...state.pickups,
    { kind, ...scatter(state, arrivalX(state, 0)) } as const,
  ].slice(-WAVE.mostPickups);
}
