// What every game looks like on each size class. `npx vitest run -u golden` accepts a change.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import { describe, expect, test, vi } from 'vitest';
import { GAMES } from '../../engine/games';
import { BLACK } from '../../engine/gfx/colour';
import { Surface } from '../../engine/gfx/surface';
import { Simulator } from '../../engine/simulator';
import { ownScenesOf, scenesOf } from '../support/scenes';

const ONE_OF_EACH_SIZE = ['mono', 'ingot', 'slider', 'ruby'];

// Records show their dates.
vi.stubEnv('TZ', 'UTC');

/** A scene on each size class, side by side. */
function pictureOf(scene) {
  const simulator = new Simulator();
  scene(simulator);
  const { phone } = simulator;
  const strip = new Surface(96 + 128 + 176 + 240, 320);
  strip.fillRect(strip.bounds, BLACK);
  let left = 0;
  for (const handset of ONE_OF_EACH_SIZE) {
    phone.applySettings({ handset });
    phone.frame();
    strip.copy(phone.screen, left, 0);
    left += phone.screen.width;
  }
  return { width: strip.width, height: strip.height, data: new Uint8Array(strip.pixels.buffer) };
}

const digestOf = ({ data }) => createHash('sha256').update(data).digest('hex').slice(0, 12);

describe.each(GAMES)('$id', (game) => {
  const golden = (extension) => `${import.meta.dirname}/${game.id}.${extension}`;

  test('in play is as its golden image', () => {
    const [scene] = Object.values(ownScenesOf(game));
    const picture = pictureOf(scene);
    const file = golden('png');
    const isAccepting = expect.getState().snapshotState.snapshotUpdateState === 'all';
    const kept = () => existsSync(file) && digestOf(decode(readFileSync(file)));
    if (isAccepting && kept() !== digestOf(picture)) writeFileSync(file, encode(picture));
    expect(digestOf(picture)).toBe(kept());
  });

  test('has the same pixels in every scene', async () => {
    const lines = Object.entries(scenesOf(game)).map(
      ([name, scene]) => `${digestOf(pictureOf(scene))} ${name}\n`,
    );
    await expect(lines.join('')).toMatchFileSnapshot(golden('txt'));
  });
});
