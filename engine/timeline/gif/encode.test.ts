import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { requireHandset } from '../../../common/handsets';
import { started } from '../../../test/support/mashing';
import { submarine } from '../../games/submarine';
import { clipFrom } from '../clip';
import { encodeGif } from './encode';
import { film } from './film';

test.each([
  ['mono', 5, 0],
  ['ruby', 2, 4],
])('on %s another decoder sees the last frame %i times enlarged', (handset, zoom, tolerance) => {
  const simulator = started(submarine, {}, 1);
  simulator.phone.key('right', true);
  simulator.wait(1000);
  const clip = clipFrom(simulator.phone.session.run, 0);
  const { screen } = requireHandset(handset);
  const job = { clip, screen, backlight: 'Amber' };
  const progress = [];
  const gif = new GifReader(encodeGif(submarine, job, (share) => progress.push(share)));

  expect([gif.width, gif.height]).toEqual([screen.width * zoom, screen.height * zoom]);
  expect([gif.numFrames(), gif.frameInfo(0).delay, gif.loopCount()]).toEqual([20, 5, 0]);
  expect(progress.at(-1)).toBe(1);

  const shown = new Uint8Array(4 * gif.width * gif.height);
  for (let frame = 0; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, shown);
  const [last] = film(submarine, job, [clip.to]);
  const lcd = new Uint8Array(last.buffer);
  const error = shown.reduce((sum, byte, at) => {
    const [x, y] = [(at >> 2) % gif.width, Math.floor((at >> 2) / gif.width)];
    const pixel = Math.floor(y / zoom) * screen.width + Math.floor(x / zoom);
    return sum + Math.abs(byte - lcd[4 * pixel + (at & 3)]);
  }, 0);
  expect(error / shown.length).toBeLessThanOrEqual(tolerance);
});
