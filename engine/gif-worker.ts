// Makes one GIF, away from the phone's own worker, which goes on answering keys.
import { adoptLanguage } from './gfx/adopt-language';
import { machineOf } from './machines';
import type { FromGifWorker, ToGifWorker } from './protocol';
import { encodeGif } from './timeline/gif/encode';

const PROGRESS_STEPS = 50;

function send(message: FromGifWorker): void {
  postMessage(message, message.type === 'done' ? [message.bytes.buffer] : []);
}

async function make({ job, pack }: ToGifWorker): Promise<void> {
  adoptLanguage(pack);
  let told = 0;
  const bytes = encodeGif(await machineOf(job.clip.recipe), job, (share) => {
    if (share - told < 1 / PROGRESS_STEPS) return;
    told = share;
    send({ type: 'progress', share });
  });
  send({ type: 'done', bytes });
}

// The page hears of an error, but not of a rejection.
addEventListener(
  'message',
  ({ data }: MessageEvent<ToGifWorker>) => void make(data).catch(reportError),
);
