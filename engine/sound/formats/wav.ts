// A WAV file, with the samples that are there, which may be fewer than it claims.
import { addImaBlock, imaSamplesIn } from './adpcm';
import { chunksOf } from './chunks';
import { viewOf, type Score } from './score';

const FILE_HEAD_BYTES = 12;
const FORMAT = { length: 16, tag: 0, channels: 2, rate: 4, byteRate: 8, blockBytes: 12, bits: 14 };
const TAG = { pcm: 1, ima: 0x11, extensible: 0xfffe };

interface Format {
  channels: number;
  blockBytes: number;
  bits: number;
}

interface Coding {
  count: number;
  decode(): Float32Array;
}

/** Of a longer sample, only the two highest bytes count. */
function pcmOf(data: Uint8Array, { channels, bits }: Format): Coding {
  const view = viewOf(data);
  const size = Math.ceil(bits / 8);
  const valueAt = (index: number) =>
    size === 1
      ? view.getUint8(index) / 0x80 - 1
      : view.getInt16((index + 1) * size - 2, true) / 0x8000;
  const count = Math.floor(data.length / (size * channels));
  const meanAt = (_: unknown, at: number) => {
    let sum = 0;
    for (let channel = 0; channel < channels; channel++) sum += valueAt(at * channels + channel);
    return sum / channels;
  };
  return { count, decode: () => Float32Array.from({ length: count }, meanAt) };
}

function imaOf(data: Uint8Array, { channels, blockBytes }: Format): Coding {
  const inBlock = imaSamplesIn(blockBytes, channels);
  const blocks = Math.floor(data.length / blockBytes);
  const count = blocks * inBlock + imaSamplesIn(data.length % blockBytes, channels);
  const decode = () => {
    const samples = new Float32Array(count);
    for (let block = 0; block <= blocks; block++) {
      const bytes = data.subarray(block * blockBytes, (block + 1) * blockBytes);
      for (let channel = 0; channel < Math.min(channels, bytes.length); channel++)
        addImaBlock(bytes, channel, channels, samples.subarray(block * inBlock));
    }
    return samples;
  };
  return { count, decode };
}

function codingOf(tag: number, data: Uint8Array, format: Format): Coding | null {
  if (format.channels === 0) return null;
  if (tag === TAG.ima && format.blockBytes > 0) return imaOf(data, format);
  return (tag === TAG.pcm || tag === TAG.extensible) && format.bits > 0
    ? pcmOf(data, format)
    : null;
}

/** Null if it has no format. One in another coding keeps its length in silence. */
export function readWav(file: Uint8Array): Score | null {
  const chunks = chunksOf(file.subarray(FILE_HEAD_BYTES), 'riff');
  const [head, data] = ['fmt ', 'data'].map(
    (wanted) => chunks.find(({ name }) => name === wanted)?.body,
  );
  if (!head || !data || head.length < FORMAT.length) return null;
  const view = viewOf(head);
  const short = (at: number) => view.getUint16(at, true);
  const rate = view.getUint32(FORMAT.rate, true);
  const byteRate = view.getUint32(FORMAT.byteRate, true);
  const coding = codingOf(short(FORMAT.tag), data, {
    channels: short(FORMAT.channels),
    blockBytes: short(FORMAT.blockBytes),
    bits: short(FORMAT.bits),
  });
  if (!coding || rate === 0)
    return byteRate > 0 ? { durationMs: (1000 * data.length) / byteRate, parts: () => ({}) } : null;
  const durationMs = (1000 * coding.count) / rate;
  const sample = { ms: 0, lengthMs: durationMs, volume: 1 };
  return {
    durationMs,
    parts: () => ({ samples: [{ ...sample, pcm: { rate, samples: coding.decode() } }] }),
  };
}
