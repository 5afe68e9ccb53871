// Each game's file cut short, emptied, or with one field changed or removed.
import { beforeAll, describe, expect, test } from 'vitest';
import { HANDSETS } from '../../common/handsets';
import { GAMES } from '../../engine/games';
import { evenly } from '../support/evenly';
import { strictSimulator } from '../support/mashing';
import { phoneWith } from '../support/phone-rig';
import { playedSavesOf } from '../support/played-saves';
import { cutsOf, mutated, mutationsOf, wordsIn } from './mutations';
import { SOAK_TIMEOUT_MS, soakSize } from './size';

const MOST_CUTS = soakSize({ share: 40, full: Infinity });
const MOST_MUTATIONS = soakSize({ share: 250, full: Infinity });
const KEYS = ['left', 'fire', 'down', '0', 'fire', 'hash', 'right', 'fire', 'up', 'call', 'fire'];

const copyOf = (text) => ({ kind: 'text', text });

function opened(game, current, previous) {
  const copies = { current: copyOf(current), previous: copyOf(previous) };
  const settings = strictSimulator().phone.settings;
  return phoneWith({ games: [game], startup: { settings, games: { [game.id]: copies } } });
}

function playOn({ simulator, phone }, handset) {
  phone.applySettings({ handset });
  phone.frame();
  simulator.tap('softLeft');
  simulator.wait(1100);
  for (const key of KEYS) {
    simulator.tap(key);
    simulator.wait(400);
    phone.frame();
    simulator.report();
  }
}

describe.each(GAMES)('$id', { timeout: SOAK_TIMEOUT_MS }, (game) => {
  let saves;
  beforeAll(() => {
    saves = playedSavesOf(game);
  }, SOAK_TIMEOUT_MS);

  test('cut short at any byte, it is set aside, the last good copy is used and the player is told', () => {
    const [good] = saves.map((save) => JSON.stringify(save));
    for (const cut of cutsOf(good, MOST_CUTS)) {
      const { text, sent } = opened(game, cut, good);
      const [{ write }] = sent('save');
      expect(text()).toContain(`${game.id}.json was damaged`);
      expect(write.damaged).toEqual(['current']);
      expect(JSON.parse(write.text)).toEqual(JSON.parse(good));
    }
  });

  test('with any field changed it is mended and the player told, or else it plays without a fault', () => {
    const words = wordsIn(saves.map(({ run }) => run.state)).slice(0, 30);
    const cases = saves.flatMap((save) =>
      Array.from(mutationsOf(save, words), (mutation) => ({ save, mutation })),
    );
    const outcomes = new Set();
    const faults = evenly(cases, MOST_MUTATIONS).flatMap(({ save, mutation }, index) => {
      const rig = opened(game, JSON.stringify(mutated(save, mutation)), JSON.stringify(save));
      const isTold = rig.text().startsWith('Notice');
      outcomes.add(isTold ? 'told' : 'played');
      if (!isTold) playOn(rig, HANDSETS[index % HANDSETS.length].id);
      else if (mutation.path[0] === 'run') expect(rig.saved(game.id).records).toEqual(save.records);
      const change = `${mutation.path.join('.')} = ${JSON.stringify(mutation.value)?.slice(0, 30)}`;
      return rig
        .sent('error')
        .map(({ message }) => `${change}: ${message.split('\n', 2).join('')}`);
    });
    expect(faults).toEqual([]);
    expect(outcomes).toEqual(new Set(['told', 'played']));
  });
});
