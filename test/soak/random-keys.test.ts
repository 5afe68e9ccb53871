// Random keys, clicks, swaps, reloads and restarts, through every screen that they reach.
import { expect, test } from 'vitest';
import { HANDSETS } from '../../common/handsets';
import { PHONE_KEYS } from '../../common/keys';
import { NO_COPIES } from '../../common/saves/copies';
import { GAMES } from '../../engine/games';
import { randomBelow, randomItem, seedRandom } from '../../engine/base/random';
import { strictSimulator } from '../support/mashing';
import { SOAK_TIMEOUT_MS, soakSize } from './size';

const KEY_EVENTS = soakSize({ share: 4000, full: 1_000_000 });
const EVENTS_PER_VISIT = 1000;
const MOST_PRESSES_TO_LEAVE = 20;
const PLAY_KEYS = ['up', 'down', 'left', 'right', 'fire'];
const RARE_KEYS = ['softLeft', 'softRight', 'end', 'call'];
const OTHER_KEYS = PHONE_KEYS.filter((key) => !RARE_KEYS.includes(key));

function randomKey(random) {
  const roll = randomBelow(random, 100);
  if (roll < 60) return randomItem(random, PLAY_KEYS);
  return randomItem(random, roll < 96 ? OTHER_KEYS : RARE_KEYS);
}

function mash(simulator, random, game) {
  const { phone } = simulator;
  const down = new Set();
  const oneIn = (count) => randomBelow(random, count) === 0;
  for (let event = 0; event < EVENTS_PER_VISIT; event++) {
    const key =
      down.size > randomBelow(random, 4) ? randomItem(random, [...down]) : randomKey(random);
    phone.key(key, !down.has(key));
    if (!down.delete(key)) down.add(key);
    if (oneIn(3)) simulator.wait(randomBelow(random, oneIn(30) ? 3000 : 120));
    if (oneIn(20)) {
      const [x, y] = [randomBelow(random, 100) / 100, randomBelow(random, 100) / 100];
      const kind = randomItem(random, ['press', 'press', 'move', 'move', 'lift', 'wheel']);
      phone.point({ kind, x, y, steps: x < 0.5 ? -1 : 1 });
    }
    if (oneIn(100)) phone.applySettings({ handset: randomItem(random, HANDSETS).id });
    if (oneIn(200)) simulator.reload();
    if (oneIn(300)) phone.scheduler.suspend();
    if (oneIn(20)) phone.frame();
    if (oneIn(20)) phone.scheduler.checkpoint();
    if (oneIn(20)) expect(simulator.report().text).not.toMatch(/^$|undefined|NaN/);
    if (!phone.session && oneIn(40)) phone.openGame(game.id).showCover();
  }
  for (const key of down) phone.key(key, false);
}

function expectNoStuckKey(simulator) {
  simulator.wait(1100);
  const { stage, text } = simulator.report();
  if (stage === 'run') expect(simulator.phone.session.run.data.held).toEqual([]);
  expect(text).not.toContain('Rewinding.');
}

/** By the right soft key alone, since `end` leaves any screen without asking it. */
function expectWayOut(simulator) {
  const seen = [];
  while (!simulator.report().text.startsWith('Candybar. ') && seen.length < MOST_PRESSES_TO_LEAVE) {
    seen.push(simulator.report().text);
    simulator.tap('softRight');
    simulator.wait(600);
  }
  expect(seen.slice(MOST_PRESSES_TO_LEAVE - 1)).toEqual([]);
}

function restarted({ files }) {
  const copies = [...files].map(([name, text]) => [
    name,
    { ...NO_COPIES, current: { kind: 'text', text } },
  ]);
  const simulator = strictSimulator({ games: Object.fromEntries(copies) });
  expect(simulator.report().text).not.toContain('damaged');
  return simulator;
}

test.each(GAMES)(
  `$id takes ${KEY_EVENTS} random key events`,
  (game) => {
    const random = seedRandom(game.dial.prefix);
    let simulator = strictSimulator();
    for (let done = 0; done < KEY_EVENTS; done += EVENTS_PER_VISIT) {
      const options = Object.entries(game.options).map(([name, { choices }]) => [
        name,
        randomItem(random, choices).value,
      ]);
      simulator.start(game.id, Object.fromEntries(options), done);
      mash(simulator, random, game);
      expectNoStuckKey(simulator);
      expectWayOut(simulator);
      simulator = restarted(simulator);
    }
  },
  SOAK_TIMEOUT_MS,
);
