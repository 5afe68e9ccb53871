// What the phone's loudspeaker is playing, as data. The sound itself is made elsewhere.
import { SHORTEST_PLAY_MS, type Sounding } from '../../../sound/mix';
import { slot, type Vm } from '../../vm/library';
import type { Clip } from './clip';

/** So that the last note of a sound that ends by itself may die away. */
const RING_MS = 1000;
const MOST_SOUNDS = 32;

export interface Sound {
  key: number;
  clip: Clip;
  /** When its first play began, or would have. */
  fromMs: number;
  plays: number;
  /** From 0 to 1. */
  volume: number;
}

export const SPEAKER = slot('media.speaker', () => ({ count: 0, sounds: Array<Sound>() }));

export const playMsOf = ({ durationMs }: Clip) => Math.max(SHORTEST_PLAY_MS, durationMs);

const isHeardAt = (ms: number, { clip, fromMs, plays }: Sound) =>
  ms < fromMs + plays * playMsOf(clip) + RING_MS;

export function startSound(vm: Vm, start: Omit<Sound, 'key'>): Sound {
  const speaker = vm.state(SPEAKER);
  const sound = { ...start, key: ++speaker.count };
  const others = speaker.sounds.filter((other) => isHeardAt(vm.nowMs, other));
  // The oldest may be the music, so it is the next oldest that makes room.
  if (others.length >= MOST_SOUNDS) others.splice(1, 1);
  speaker.sounds = [...others, sound];
  return sound;
}

export function stopSound(vm: Vm, sound: Sound | null): void {
  const speaker = vm.state(SPEAKER);
  speaker.sounds = speaker.sounds.filter((other) => other !== sound);
}

export function isSoundingAt(vm: Vm, ms: number): boolean {
  return vm.state(SPEAKER).sounds.some((sound) => isHeardAt(ms, sound));
}

export function soundsAt(vm: Vm, ms: number): Sounding[] {
  const heard = vm.state(SPEAKER).sounds.filter((sound) => isHeardAt(ms, sound));
  return heard.map(({ key, clip, fromMs, plays, volume }) => ({
    key,
    file: clip,
    elapsedMs: Math.max(0, ms - fromMs),
    plays,
    volume,
  }));
}
