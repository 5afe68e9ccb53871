import { DRUM_CHANNEL, STATUS } from '../midi';
import type { MidiEvent, Sample } from '../score';
import type { Wave } from './waves';

const MIDI_CHANNELS = 16;
export const CONTROLLER = {
  bank: 0,
  modulation: 1,
  volume: 7,
  pan: 10,
  expression: 11,
  bankLow: 32,
};
export const LOUDEST = 127;

/** The units of the time to the next event, and of a note's length. */
export interface Timing {
  stepMs: number;
  gateMs: number;
}

export interface Played {
  ms: number;
  lengthMs: number;
  velocity: number;
}

/** What a file's tracks play, as General MIDI and samples. Any of SMAF's channels may be drums. */
export class Sheet {
  readonly midi: MidiEvent[] = [];
  readonly samples: (Omit<Sample, 'pcm'> & { wave: Wave })[] = [];
  endMs = 0;
  /** MIDI's, by SMAF's. They are handed out as they are first used, so the drums' is the last to go. */
  private readonly channels = new Map<number, number>();

  reach(ms: number): void {
    this.endMs = Math.max(this.endMs, ms);
  }

  send(ms: number, channel: number, status: number, ...data: number[]): void {
    this.midi.push({
      ms,
      bytes: [status | this.channelFor(channel), ...data.map((byte) => byte & LOUDEST)],
    });
  }

  /** Null is the drums' channel. */
  note(channel: number | null, key: number, { ms, lengthMs, velocity }: Played): void {
    if (key < 0 || key > LOUDEST || lengthMs === 0) return;
    const target = channel === null ? DRUM_CHANNEL : this.channelFor(channel);
    this.midi.push(
      { ms, bytes: [STATUS.noteOn | target, key, velocity & LOUDEST] },
      { ms: ms + lengthMs, bytes: [STATUS.noteOff | target, key, 0] },
    );
    this.reach(ms + lengthMs);
  }

  sample(wave: Wave, { ms, lengthMs, velocity }: Played): void {
    this.samples.push({ ms, lengthMs, volume: (velocity & LOUDEST) / LOUDEST, wave });
    this.reach(ms + lengthMs);
  }

  private channelFor(channel: number): number {
    const used = this.channels.size % (MIDI_CHANNELS - 1);
    const target = this.channels.get(channel) ?? (used < DRUM_CHANNEL ? used : used + 1);
    this.channels.set(channel, target);
    return target;
  }
}
