// Searches a game's menus, by its snapshots, for the keys that lead into play.
import { MidletMachine, type MidletRecipe } from '../../engine/java';
import { pause, takeStep, type Step } from './steps';

/** Logos and loading come first. */
const OPENING = pause(3000);
const AFTER_A_CHOICE = pause(1250);
const CHOICES: Step[][] = [['fire'], ['softRight'], ['softLeft'], ['5'], ['down', 'fire'], [null]];
/** Menus mostly go up and down, so it is play that answers these. */
const SIDEWAYS: Step[] = [
  'left',
  '4',
  'left',
  null,
  'right',
  '6',
  'right',
  '6',
  'right',
  null,
  '4',
  'left',
];
const LIVELY = 6;
/** A menu that goes sideways is lively too. In play, these do no harm. */
const TO_BE_SURE: Step[] = ['fire', ...AFTER_A_CHOICE, 'fire', ...AFTER_A_CHOICE];
const MOST_PLACES = 40;
/** Of processor time, for a program that never rests. */
const MOST_SECONDS = 6;

type Snapshot = ReturnType<MidletMachine['snapshot']>;

interface Place {
  steps: Step[];
  snapshot: Snapshot;
  /** How many pictures the keys brought that waiting did not, and a little for those that it did. */
  life: number;
}

function picturesFrom(machine: MidletMachine, snapshot: Snapshot, steps: Step[]): number[] {
  machine.restore(snapshot);
  return steps.map((key) => takeStep(machine, key));
}

function placeOf(machine: MidletMachine, steps: Step[]): Place {
  const snapshot = machine.snapshot();
  if (machine.takesText) return { steps, snapshot, life: 0 };
  const still = new Set(
    picturesFrom(
      machine,
      snapshot,
      SIDEWAYS.map(() => null),
    ),
  );
  const fresh = picturesFrom(machine, snapshot, SIDEWAYS).filter((picture) => !still.has(picture));
  return {
    steps,
    snapshot,
    life: machine.hasEnded
      ? 0
      : Math.min(LIVELY, new Set(fresh).size + still.size / SIDEWAYS.length),
  };
}

/** The way to the liveliest place found, going first by the first choices. */
export function findWayIn(recipe: MidletRecipe): Step[] {
  const machine = new MidletMachine(recipe);
  const began = process.cpuUsage();
  for (const key of OPENING) takeStep(machine, key);
  const first = placeOf(machine, OPENING);
  const places = [first];
  const seen = new Set<number | undefined>();
  for (const { steps, snapshot } of places) {
    for (const choice of CHOICES) {
      const onward = [...choice, ...AFTER_A_CHOICE];
      const picture = picturesFrom(machine, snapshot, onward).at(-1);
      if (machine.hasEnded || seen.has(picture)) continue;
      seen.add(picture);
      places.push(placeOf(machine, [...steps, ...onward]));
    }
    const isSpent =
      places.length >= MOST_PLACES || process.cpuUsage(began).user > 1e6 * MOST_SECONDS;
    if (isSpent || places.some((place) => place !== first && place.life >= LIVELY)) break;
  }
  const found = places.length > 1 ? places.slice(1) : places;
  const best = found.reduce((most, place) => (place.life > most.life ? place : most));
  picturesFrom(machine, best.snapshot, TO_BE_SURE);
  const isBetter = placeOf(machine, []).life >= best.life / 2;
  return isBetter ? [...best.steps, ...TO_BE_SURE] : best.steps;
}
