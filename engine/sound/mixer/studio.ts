import { readSound } from '../formats';
import { lengthMsOf, type Parts } from '../formats/score';
import type { Orchestra } from './midi';
import type { Performer } from './performer';
import { SamplePerformer } from './samples';
import { TonePerformer } from './tones';

const MOST_KEPT = { files: 64, bytes: 16_000_000 };

/** Gives a new set of performers each time. */
export type Piece = () => Performer[];

async function decodeMp3(file: Uint8Array): Promise<Parts> {
  const { MPEGDecoder } = await import('mpg123-decoder');
  const decoder = new MPEGDecoder();
  await decoder.ready;
  const { channelData, sampleRate: rate } = decoder.decode(file);
  decoder.free();
  const [left = new Float32Array(), right = left] = channelData;
  const pcm = { rate, samples: left.map((value, at) => (value + (right[at] ?? 0)) / 2) };
  return rate > 0 ? { samples: [{ ms: 0, lengthMs: lengthMsOf(pcm), volume: 1, pcm }] } : {};
}

/** Makes files ready to play. The bank and the decoders are fetched when they are first needed. */
export class Studio {
  private orchestra: Promise<Orchestra> | undefined;
  /** The one that was used longest ago comes first. */
  private readonly kept = new Map<number, { piece: Promise<Piece>; bytes: number }>();

  constructor(
    private readonly sampleRate: number,
    private readonly fetchBank: () => Promise<ArrayBuffer>,
  ) {}

  pieceOf(fileId: number, file: Uint8Array): Promise<Piece> {
    const { kept } = this;
    const entry = kept.get(fileId) ?? { piece: this.prepare(file), bytes: file.length };
    kept.delete(fileId);
    let bytes = [...kept.values()].reduce((sum, other) => sum + other.bytes, entry.bytes);
    for (const [id, old] of kept) {
      if (kept.size < MOST_KEPT.files && bytes <= MOST_KEPT.bytes) break;
      kept.delete(id);
      bytes -= old.bytes;
    }
    kept.set(fileId, entry);
    return entry.piece;
  }

  private async prepare(file: Uint8Array): Promise<Piece> {
    const read = readSound(file)?.parts() ?? {};
    const { midi = [], tones = [], samples = [] } = read.mp3 ? await decodeMp3(read.mp3) : read;
    const orchestra = midi.length > 0 ? await (this.orchestra ??= this.gatherOrchestra()) : null;
    return () => [
      new TonePerformer(tones, this.sampleRate),
      new SamplePerformer(samples),
      ...(orchestra ? [orchestra.performerOf(midi)] : []),
    ];
  }

  private async gatherOrchestra(): Promise<Orchestra> {
    const [{ Orchestra }, bank] = await Promise.all([import('./midi'), this.fetchBank()]);
    return new Orchestra(bank, this.sampleRate);
  }
}
