// Makes one GIF, away from the phone's own worker, which goes on answering keys.
import { GAMES } from './games';
import type { FromGifWorker, GifJob } from './protocol';
import { encodeGif } from './timeline/gif/encode';

const PROGRESS_STEPS = 50;

function send(message: FromGifWorker): void {
  postMessage(message, message.type === 'done' ? [message.bytes.buffer] : []);
}

addEventListener('message', ({ data: job }: MessageEvent<GifJob>) => {
  const game = GAMES.find(({ id }) => id === job.clip.game);
  if (!game) throw new Error(`There is no game "${job.clip.game}".`);
  let told = 0;
  const bytes = encodeGif(game, job, (share) => {
    if (share - told < 1 / PROGRESS_STEPS) return;
    told = share;
    send({ type: 'progress', share });
  });
  send({ type: 'done', bytes });
});
