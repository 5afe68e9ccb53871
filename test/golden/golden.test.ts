// What every game looks like on each size class. `npx vitest run golden -u` accepts a change.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import { describe, expect, test, vi } from 'vitest';
import { requireHandset } from '../../common/handsets';
import { GAMES } from '../../engine/games';
import { BLACK } from '../../engine/gfx/colour';
import { Surface } from '../../engine/gfx/surface';
import { Simulator } from '../../engine/simulator';
import { ownScenesOf, scenesOf } from '../support/scenes';

/** The handsets that each of a game's pictures shows, by the end of its name. */
const STRIPS = { '': ['mono', 'ingot', 'slider', 'ruby'], '-wide-tall': ['folio', 'opal'] };

// Records show their dates.
vi.stubEnv('TZ', 'UTC');

function played(scene) {
  const simulator = new Simulator();
  scene(simulator);
  return simulator.phone;
}

/** What the phone shows on each of the handsets, side by side. */
function pictureOf(phone, handsets) {
  const screens = handsets.map((id) => requireHandset(id).screen);
  const strip = new Surface(
    screens.reduce((sum, { width }) => sum + width, 0),
    Math.max(...screens.map(({ height }) => height)),
  );
  strip.fillRect(strip.bounds, BLACK);
  let left = 0;
  for (const handset of handsets) {
    phone.applySettings({ handset });
    phone.frame();
    strip.copy(phone.screen, left, 0);
    left += phone.screen.width;
  }
  return { width: strip.width, height: strip.height, data: new Uint8Array(strip.pixels.buffer) };
}

const digestOf = ({ data }) => createHash('sha256').update(data).digest('hex').slice(0, 12);

describe.each(GAMES)('$id', (game) => {
  const golden = (ending) => `${import.meta.dirname}/${game.id}${ending}`;

  test.each(Object.entries(STRIPS))('in play is as its golden image%s', (strip, handsets) => {
    const [scene] = Object.values(ownScenesOf(game));
    const picture = pictureOf(played(scene), handsets);
    const file = golden(`${strip}.png`);
    const isAccepting = expect.getState().snapshotState.snapshotUpdateState === 'all';
    const kept = () => existsSync(file) && digestOf(decode(readFileSync(file)));
    if (isAccepting && kept() !== digestOf(picture)) writeFileSync(file, encode(picture));
    expect(digestOf(picture)).toBe(kept());
  });

  test('has the same pixels in every scene', async () => {
    const phones = Object.entries(scenesOf(game)).map(([name, scene]) => ({
      name,
      phone: played(scene),
    }));
    for (const [strip, handsets] of Object.entries(STRIPS)) {
      const lines = phones.map(
        ({ name, phone }) => `${digestOf(pictureOf(phone, handsets))} ${name}\n`,
      );
      await expect(lines.join('')).toMatchFileSnapshot(golden(`${strip}.txt`));
    }
  });
});
