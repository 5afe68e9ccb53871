import type { Mix } from '../mix';
import { BLOCK_SAMPLES } from './block';
import { Studio } from './studio';
import { Voice } from './voice';

const MOST_VOICES = 8;
/** A sound that is only this old when the mixer hears of it is played whole. */
const FRESH_MS = 60;
/** The same, of one that had to wait for a decoder. */
const LONGEST_FORGIVEN_MS = 400;
/** Above this, peaks are rounded off so that they never reach full scale. */
const KNEE = 0.7;
const CEILING = 0.98;

function limited(value: number): number {
  const over = Math.abs(value) - KNEE;
  if (over <= 0) return value;
  return Math.sign(value) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
}

/** Makes one channel of samples from a machine's sounds, for the loudspeaker or for a file. */
export class Mixer {
  private readonly studio: Studio;
  private readonly voices = new Set<Voice>();
  private readonly byKey = new Map<number, Voice>();
  private rate = 1;

  constructor(
    private readonly sampleRate: number,
    fetchBank: () => Promise<ArrayBuffer>,
  ) {
    this.studio = new Studio(sampleRate, fetchBank);
  }

  get isSilent(): boolean {
    return this.voices.size === 0;
  }

  /** Each must have settled before the next is given. `lateMs` tells how long ago it was true. */
  async follow({ rate, volumes, started }: Mix, lateMs = () => 0): Promise<void> {
    const wanted = new Map(volumes);
    this.rate = rate;
    for (const [key, voice] of this.byKey) {
      voice.volume = wanted.get(key) ?? voice.volume;
      if (!wanted.has(key)) this.stop(key);
    }
    for (const sound of started) {
      const piece = await this.studio.pieceOf(sound.fileId, sound.file.bytes);
      const isFresh = sound.elapsedMs < FRESH_MS && lateMs() < LONGEST_FORGIVEN_MS;
      const elapsedMs = isFresh ? 0 : sound.elapsedMs + rate * lateMs();
      const [oldest] = this.byKey.keys();
      if (oldest !== undefined && this.byKey.size >= MOST_VOICES) this.stop(oldest);
      const voice = new Voice(piece(), { ...sound, elapsedMs }, this.sampleRate);
      this.voices.add(voice);
      this.byKey.set(sound.key, voice);
    }
  }

  /** `out` must be silent. */
  render(out: Float32Array): void {
    for (let at = 0; at < out.length && !this.isSilent; at += BLOCK_SAMPLES) {
      const block = out.subarray(at, at + BLOCK_SAMPLES);
      for (const voice of this.voices) {
        voice.render(block, this.rate);
        if (voice.isOver) this.remove(voice);
      }
      block.forEach((value, index) => (block[index] = limited(value)));
    }
  }

  private stop(key: number): void {
    this.byKey.get(key)?.stop();
    this.byKey.delete(key);
  }

  private remove(voice: Voice): void {
    voice.release();
    this.voices.delete(voice);
    for (const [key, other] of this.byKey) if (other === voice) this.byKey.delete(key);
  }
}
