import { clamp } from '../../base/geometry';
import { SHORTEST_PLAY_MS, type Sounding } from '../mix';
import { BLOCK_SAMPLES } from './block';
import type { Performer } from './performer';

/** The time that its level takes from silence to full, or back. */
const FADE_MS = 8;

/** One sound, from wherever it is joined until it has rung out or is stopped. */
export class Voice {
  volume: number;
  private level: number;
  private isStopped = false;
  private isRinging = true;
  private positionMs: number;
  private playsLeft: number;
  private readonly playMs: number;
  private readonly block = new Float32Array(BLOCK_SAMPLES);

  constructor(
    private readonly performers: readonly Performer[],
    { file, elapsedMs, plays, volume }: Sounding,
    private readonly sampleRate: number,
  ) {
    this.playMs = Math.max(SHORTEST_PLAY_MS, file.durationMs);
    this.positionMs = elapsedMs % this.playMs;
    this.playsLeft = plays - Math.floor(elapsedMs / this.playMs);
    this.volume = volume;
    this.level = elapsedMs === 0 ? volume : 0;
    if (this.playsLeft > 0) this.seek();
  }

  get isOver(): boolean {
    return !this.isRinging || (this.isStopped && this.level === 0);
  }

  stop(): void {
    this.isStopped = true;
  }

  release(): void {
    for (const performer of this.performers) performer.release?.();
  }

  /** Adds at most a block to `out`. */
  render(out: Float32Array, rate: number): void {
    const block = this.block.subarray(0, out.length).fill(0);
    this.perform(block, (1000 * rate) / this.sampleRate);
    const target = this.isStopped ? 0 : this.volume;
    const most = 1000 / (FADE_MS * this.sampleRate);
    for (let at = 0; at < out.length; at++) {
      this.level = clamp(target, this.level - most, this.level + most);
      out[at] = (out[at] ?? 0) + this.level * (block[at] ?? 0);
    }
  }

  /** A loop goes round at the very sample, so that it never drifts from the machine. */
  private perform(block: Float32Array, stepMs: number): void {
    let rest = block;
    while (rest.length > 0 && this.playsLeft > 0) {
      const part = rest.subarray(0, Math.ceil((this.playMs - this.positionMs) / stepMs));
      for (const performer of this.performers) performer.render(part, this.positionMs, stepMs);
      rest = rest.subarray(part.length);
      this.positionMs += part.length * stepMs;
      if (this.positionMs >= this.playMs) this.goRound();
    }
    if (rest.length > 0)
      this.isRinging = this.performers.filter((each) => each.ring?.(rest)).length > 0;
  }

  private goRound(): void {
    this.positionMs %= this.playMs;
    if (--this.playsLeft > 0) for (const performer of this.performers) performer.seek(0);
  }

  private seek(): void {
    for (const performer of this.performers) performer.seek(this.positionMs);
  }
}
