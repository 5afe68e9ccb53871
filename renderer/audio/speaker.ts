import { traceOf } from '../../common/errors';
import type { Mix, Note, Wave } from '../../engine/protocol';
import type { Band } from './band';
import { gainOf } from './score';
import { Voice } from './voice';

const MAX_VOICES = 4;
const LOW_PASS_HERTZ = 4500;
/** Its sounds peak far below a square wave's. */
const BAND_BOOST = 4;

/** A running context keeps the audio thread and the sound card busy, even in silence. */
const SLEEP_AFTER_MS = 3000;

/** A sound that had to wait longer than this no longer belongs to what is on the screen. */
const STALE_AFTER_MS = 500;

interface Output {
  context: AudioContext;
  filter: AudioNode;
}

function afterNextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

function openOutput(): Output {
  const context = new AudioContext();
  // A low-pass filter's Q is in decibels; at -3 it has no resonant peak.
  const filter = new BiquadFilterNode(context, { frequency: LOW_PASS_HERTZ, Q: -3 });
  filter.connect(context.destination);
  return { context, filter };
}

/** The phone's loudspeaker. It opens on first use, and sleeps while there is nothing to play. */
export class Speaker {
  private opening: Promise<Output> | undefined;
  /** Oldest first. */
  private readonly voices = new Set<Voice>();
  private hushCount = 0;
  private sleepTimer: ReturnType<typeof setTimeout> | undefined;
  private band: Promise<Band> | undefined;
  private isBandSounding = false;

  constructor(
    private readonly volume: () => number,
    private readonly onError: (message: string) => void = console.error,
  ) {}

  /** Call on the player's input: that is when a browser allows sound to start. */
  wake(): void {
    if (this.volume() > 0) void this.runningOutput();
  }

  async play(notes: readonly Note[], wave: Wave = 'square'): Promise<void> {
    if (this.volume() === 0) return;
    const askedAt = performance.now();
    const { hushCount } = this;
    const output = await this.runningOutput();
    if (hushCount !== this.hushCount || performance.now() - askedAt > STALE_AFTER_MS) return;

    const [oldest] = this.voices;
    if (oldest && this.voices.size >= MAX_VOICES) this.silence(oldest);
    const voice = new Voice(output.filter, notes, wave, gainOf(this.volume()));
    this.voices.add(voice);
    await voice.ended;
    this.voices.delete(voice);
    this.sleepLater(output);
  }

  /** A Java game's sounds have changed. What plays them is fetched only now. */
  follow(mix: Mix): void {
    const sentAt = Date.now();
    if (mix.started.length > 0) this.band ??= this.openBand();
    this.withBand((band) => band.follow(mix, sentAt));
  }

  followVolume(): void {
    this.withBand((band) => band.setGain(BAND_BOOST * gainOf(this.volume())));
  }

  hush(): void {
    this.hushCount++;
    for (const voice of this.voices) this.silence(voice);
  }

  private withBand(use: (band: Band) => void): void {
    this.band?.then(use, (error: unknown) => this.onError(traceOf(error)));
  }

  private async openBand(): Promise<Band> {
    const [{ Band }, { context }] = await Promise.all([import('./band'), this.runningOutput()]);
    const band = new Band(context, {
      onError: this.onError,
      onSounding: (isSounding) => {
        this.isBandSounding = isSounding;
        void this.runningOutput();
      },
    });
    band.setGain(BAND_BOOST * gainOf(this.volume()));
    return band;
  }

  private silence(voice: Voice): void {
    voice.stop();
    this.voices.delete(voice);
  }

  /** Stays pending for as long as the browser withholds sound. */
  private async runningOutput(): Promise<Output> {
    // Making a context blocks the page, so the key that asked for it is shown first.
    this.opening ??= afterNextPaint().then(openOutput);
    const output = await this.opening;
    await output.context.resume();
    this.sleepLater(output);
    return output;
  }

  private sleepLater({ context }: Output): void {
    clearTimeout(this.sleepTimer);
    this.sleepTimer = setTimeout(() => {
      if (this.voices.size === 0 && !this.isBandSounding) void context.suspend();
    }, SLEEP_AFTER_MS);
  }
}
