// What a Java game has sounded, for `wav`. Nothing is rendered unless that is asked for.
import { open, readFile } from 'node:fs/promises';
import type { Mix } from '../../engine/sound/mix';
import { Mixer } from '../../engine/sound/mixer';

const SAMPLE_RATE = 44_100;
const SAMPLE_BYTES = 2;
const PIECE_SAMPLES = SAMPLE_RATE;
const LONGEST_MS = 60 * 60 * 1000;

const samplesIn = (ms: number) => Math.round((ms * SAMPLE_RATE) / 1000);

/** Of 16-bit PCM in one channel. */
function headOf(samples: number): Buffer {
  const head = Buffer.from('RIFF....WAVEfmt ....................data....');
  const bytes = SAMPLE_BYTES * samples;
  head.writeUInt32LE(head.length - 8 + bytes, 4);
  head.writeUInt32LE(16, 16);
  head.writeUInt16LE(1, 20);
  head.writeUInt16LE(1, 22);
  head.writeUInt32LE(SAMPLE_RATE, 24);
  head.writeUInt32LE(SAMPLE_BYTES * SAMPLE_RATE, 28);
  head.writeUInt16LE(SAMPLE_BYTES, 32);
  head.writeUInt16LE(8 * SAMPLE_BYTES, 34);
  head.writeUInt32LE(bytes, 40);
  return head;
}

export class Tape {
  private readonly mixer: Mixer;
  private readonly changes: { at: number; mix: Mix }[] = [];
  /** In samples, how much has been written. */
  private at = 0;

  constructor(findBank: () => Promise<string>) {
    this.mixer = new Mixer(
      SAMPLE_RATE,
      async () => Uint8Array.from(await readFile(await findBank())).buffer,
    );
  }

  note(ms: number, mix: Mix): void {
    this.changes.push({ at: samplesIn(ms), mix });
  }

  /** From where the last one ended. */
  async write(file: string, untilMs: number): Promise<void> {
    const end = samplesIn(untilMs);
    if (end - this.at > samplesIn(LONGEST_MS))
      throw new Error('A "wav" may be an hour long at most.');
    const handle = await open(file, 'w');
    try {
      await handle.writeFile(headOf(end - this.at));
      for await (const piece of this.piecesUntil(end)) await handle.writeFile(piece);
    } finally {
      await handle.close();
    }
  }

  private async *piecesUntil(end: number): AsyncGenerator<Int16Array> {
    for (const { at, mix } of [...this.changes.splice(0), { at: end, mix: null }]) {
      while (this.at < at) {
        const piece = new Float32Array(Math.min(PIECE_SAMPLES, at - this.at));
        this.mixer.render(piece);
        this.at += piece.length;
        yield Int16Array.from(piece, (value) => Math.round(value * 0x7fff));
      }
      if (mix) await this.mixer.follow(mix);
    }
  }
}
