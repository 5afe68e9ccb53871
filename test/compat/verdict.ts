import path from 'node:path';
import { readGame } from '../../cli/sim/java-files';
import { messageOf } from '../../common/errors';
import { labelOfSize } from '../../common/library/game-options';
import { guessOptions } from '../../engine/java/fit';
import { LIBRARY } from '../../engine/java/library-classes';
import type { Raster } from '../../engine/java/midp/graphics/raster';
import type { Suite } from '../../engine/java/suite';
import { runTrial, type Trial } from './trial';
import { findWayIn } from './way-in';

const SEED = 1;
const IDLE_SECONDS = 20;
const API_CLASS =
  /(?<![/a-z])(?:com\/(?:nokia|siemens|samsung|motorola|mascotcapsule|sun|jblend)|mmpp|javax?)\/[\w/]+/g;

export interface Verdict {
  name: string;
  /** `fault` is the runtime's own, and `differs` means that reloading changed the run. */
  result: 'answers' | 'deaf' | 'blank' | 'fails' | 'refused' | 'differs' | 'fault';
  /** Its screen, keys and encoding. */
  guess: string;
  frames: number;
  /** The processor time of the run with keys. */
  ms: number;
  /** The packages of the classes that it mentions and that the runtime lacks. */
  lacks: string[];
  notes: string[];
  shots: Raster[];
}

function packagesLacked(suite: Suite): string[] {
  const names = suite.paths
    .filter((file) => file.endsWith('.class'))
    .flatMap(
      (file) =>
        Buffer.from(suite.entry(file) ?? [])
          .toString('latin1')
          .match(API_CLASS) ?? [],
    );
  const isKnown = (name: string) => LIBRARY.classes.has(name) || suite.entry(`${name}.class`);
  const packages = names.filter((name) => !isKnown(name)).map((name) => path.posix.dirname(name));
  return [...new Set(packages)].map((name) => name.replaceAll('/', '.')).sort();
}

function resultOf(played: Trial, idle: Trial, copied: Trial): Verdict['result'] {
  if (copied.checksum !== played.checksum) return 'differs';
  if (played.failure) return 'fails';
  if (idle.pictures.some((picture, step) => picture !== played.pictures[step])) return 'answers';
  return played.shots.some(({ pixels }) => new Set(pixels).size > 1) ? 'deaf' : 'blank';
}

/** A game answers keys if its screen ever differs from that of the same run with none. */
export function judge(file: string, seconds: number): Verdict {
  const name = path.basename(file);
  const nothing = { name, guess: '', frames: 0, ms: 0, lacks: [], shots: [] };
  let game;
  try {
    game = readGame(file);
  } catch (error) {
    return { ...nothing, result: 'refused', notes: [messageOf(error)] };
  }
  const { jar, jad, suite } = game;
  const lacks = packagesLacked(suite);
  try {
    const options = guessOptions(game);
    const recipe = { kind: 'midlet', jar, jad, options };
    const guess = `${labelOfSize(options.screen)} ${options.keys} ${options.encoding}`;
    const wayIn = findWayIn(recipe);
    const before = process.cpuUsage();
    const played = runTrial(recipe, { wayIn, seconds, seed: SEED });
    const ms = Math.round(process.cpuUsage(before).user / 1000);
    const idle = runTrial(recipe, { wayIn, seconds: Math.min(seconds, IDLE_SECONDS), seed: null });
    const copied = runTrial(recipe, { wayIn, seconds, seed: SEED, reloads: true });
    const { frames, shots, uncaught, failure } = played;
    const notes = failure ? [...new Set([failure, ...uncaught])] : uncaught;
    return { name, guess, result: resultOf(played, idle, copied), frames, ms, lacks, notes, shots };
  } catch (error) {
    console.error(name, error);
    return { ...nothing, lacks, result: 'fault', notes: [messageOf(error)] };
  }
}
