import { SoundBankLoader, SpessaSynthProcessor, type BasicSoundBank } from 'spessasynth_core';
import { DRUM_CHANNEL, STATUS } from '../formats/midi';
import type { MidiEvent } from '../formats/score';
import { BLOCK_SAMPLES } from './block';
import type { Performer } from './performer';

const GAIN = 1.6;
/** The best phones had 64. */
const MOST_NOTES = 64;
const CHANNELS = 16;
const ALL_NOTES_OFF = 123;
const LONGEST_RING_SECONDS = 0.9;

/** A General MIDI bank, with synthesizers to lend: each tune has its own sixteen channels. */
export class Orchestra {
  private readonly bank: BasicSoundBank;
  private readonly idle: SpessaSynthProcessor[] = [];

  constructor(
    bank: ArrayBuffer,
    private readonly sampleRate: number,
  ) {
    this.bank = SoundBankLoader.fromArrayBuffer(bank);
  }

  performerOf(events: readonly MidiEvent[]): Performer {
    const synth = this.idle.pop() ?? this.newSynth();
    return new MidiPerformer(events, synth, () => {
      synth.stopAllChannels(true);
      synth.reset();
      this.idle.push(synth);
    });
  }

  private newSynth(): SpessaSynthProcessor {
    const options = { effectsEnabled: false, eventsEnabled: false, maxBufferSize: BLOCK_SAMPLES };
    const synth = new SpessaSynthProcessor(this.sampleRate, options);
    synth.soundBankManager.addSoundBank(this.bank, 'general');
    synth.setSystemParameter('voiceCap', MOST_NOTES);
    return synth;
  }
}

class MidiPerformer implements Performer {
  private next = 0;
  private ringingSince: number | undefined;
  private readonly left = new Float32Array(BLOCK_SAMPLES);
  private readonly right = new Float32Array(BLOCK_SAMPLES);

  constructor(
    private readonly events: readonly MidiEvent[],
    private readonly synth: SpessaSynthProcessor,
    readonly release: () => void,
  ) {}

  /** The instruments and levels are set as the tune had set them, and the notes that it holds are struck. */
  seek(ms: number): void {
    const held = new Map<string, MidiEvent>();
    this.endNotes();
    this.next = 0;
    for (let event; (event = this.events[this.next]) && event.ms < ms; this.next++) {
      const [status = 0, key, velocity] = event.bytes;
      const [kind, channel] = [status & 0xf0, status & 0xf];
      if (kind > STATUS.noteOn) this.send(event);
      else if (kind === STATUS.noteOff || velocity === 0) held.delete(`${channel} ${key}`);
      else if (channel !== DRUM_CHANNEL) held.set(`${channel} ${key}`, event);
    }
    for (const event of held.values()) this.send(event);
  }

  render(out: Float32Array, ms: number, stepMs: number): void {
    const untilMs = ms + out.length * stepMs;
    for (let event; (event = this.events[this.next]) && event.ms < untilMs; this.next++)
      this.send(event);
    this.addSound(out, 1);
  }

  ring(out: Float32Array): boolean {
    const { synth } = this;
    if (this.ringingSince === undefined) this.endNotes();
    this.ringingSince ??= synth.currentTime;
    const level = 1 - (synth.currentTime - this.ringingSince) / LONGEST_RING_SECONDS;
    this.addSound(out, Math.max(0, level));
    return level > 0 && synth.voiceCount > 0;
  }

  private send({ bytes }: MidiEvent): void {
    this.synth.processMessage([...bytes]);
  }

  private endNotes(): void {
    for (let channel = 0; channel < CHANNELS; channel++)
      this.synth.processMessage([STATUS.controller | channel, ALL_NOTES_OFF, 0]);
  }

  private addSound(out: Float32Array, level: number): void {
    const { left, right } = this;
    this.synth.process(left.fill(0), right.fill(0), 0, out.length);
    for (let at = 0; at < out.length; at++)
      out[at] = (out[at] ?? 0) + (GAIN * level * ((left[at] ?? 0) + (right[at] ?? 0))) / 2;
  }
}
