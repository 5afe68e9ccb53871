import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { requireHandset } from '../../../common/handsets';
import { started } from '../../../test/support/mashing';
import { noise } from '../../base/noise';
import { submarine } from '../../games/submarine';
import { machineOf } from '../../machines';
import { clipFrom } from '../clip';
import { encodeGif } from './encode';

test.each([
  ['mono', 5, 1],
  ['ruby', 2, 4],
])(
  'on %s another decoder sees in the last frame what the LCD showed, %i times enlarged',
  async (handset, zoom, tolerance) => {
    const simulator = started(submarine, {}, 1, handset);
    simulator.phone.applySettings({ backlight: 'Amber' });
    simulator.phone.key('right', true);
    simulator.wait(1000);
    const clip = clipFrom(simulator.phone.session.run, 0);
    const { screen } = requireHandset(handset);
    const job = structuredClone({ clip, screen, backlight: 'Amber' });
    const progress = [];
    const gif = new GifReader(
      encodeGif(await machineOf(job.clip.recipe), job, (share) => progress.push(share)),
    );

    expect([gif.width, gif.height]).toEqual([screen.width * zoom, screen.height * zoom]);
    expect([gif.numFrames(), gif.frameInfo(0).delay, gif.loopCount()]).toEqual([20, 5, 0]);
    expect(progress.at(-1)).toBe(1);

    const shown = new Uint8Array(4 * gif.width * gif.height);
    for (let frame = 0; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, shown);
    const lcd = simulator.phone.frame();
    const colours = new Set(new Uint32Array(shown.buffer));
    expect(colours.size).toBeGreaterThan(handset === 'mono' ? 1 : 50);
    const error = shown.reduce((sum, byte, at) => {
      const [x, y] = [(at >> 2) % gif.width, Math.floor((at >> 2) / gif.width)];
      const pixel = Math.floor(y / zoom) * screen.width + Math.floor(x / zoom);
      return sum + Math.abs(byte - lcd[4 * pixel + (at & 3)]);
    }, 0);
    // In play, the phone's own labels lie over the game.
    expect(error / shown.length).toBeLessThanOrEqual(tolerance);
  },
);

test('a film that would be too large to send is enlarged less, and its progress never goes back', () => {
  const simulator = started(submarine, {}, 1, 'ruby');
  const { machine, history } = simulator.phone.session.run;
  const screen = requireHandset('ruby').screen;
  const clip = { ...clipFrom(simulator.phone.session.run, 0), to: history.now + 6 * 100 };
  const snow = machine.twin();
  // Few enough for one palette: choosing among thousands takes many seconds.
  const colours = 200;
  let drawn = 0;
  snow.draw = ({ pixels, bounds }) => {
    for (let at = 0; at < pixels.length; at++)
      pixels[at] = noise(drawn++) < 0.3 ? 0xff000000 | ((drawn % colours) * 0x10305) : -1;
    return bounds;
  };
  const progress = [];
  const bytes = encodeGif(snow, { clip, screen, backlight: '' }, (share) => progress.push(share));
  expect(progress.length).toBeGreaterThan(100);
  expect([new GifReader(bytes).width, bytes.length < 8e6]).toEqual([screen.width, true]);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});
