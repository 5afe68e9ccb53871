// A skin.json with one field changed or removed.
import { expect, test } from 'vitest';
import { requireHandset } from '../../common/handsets';
import { checkSkin } from '../../common/skins/check-skin';
import { layOut, ON_DESK } from '../../renderer/view/layout';
import { evenly } from '../support/evenly';
import { strictSimulator } from '../support/mashing';
import { PHONE_SCENES } from '../support/scenes';
import { mutated, mutationsOf } from './mutations';
import { SOAK_TIMEOUT_MS, soakSize } from './size';

const MOST_MUTATIONS = soakSize({ share: 150, full: Infinity });
const WINDOW = { width: 520, height: 960, pixelRatio: 1 };

test.each(['mono', 'ruby'])(
  'a changed %s has its field named, or can be shown',
  (id) => {
    const stored = requireHandset(id);
    const outcomes = new Set();
    for (const mutation of evenly([...mutationsOf(stored, [])], MOST_MUTATIONS)) {
      const { skin, faults } = checkSkin(mutated(stored, mutation));
      outcomes.add(faults ? 'refused' : 'shown');
      if (faults) {
        expect(faults[0].field).toBeTruthy();
        expect(String(faults[0].cause)).not.toBe('It is not valid.');
        continue;
      }
      const simulator = strictSimulator({ ownHandsets: [{ ...skin, id: 'own:changed' }] });
      simulator.phone.applySettings({ handset: 'own:changed' });
      PHONE_SCENES.idle(simulator);
      expect(simulator.phone.frame()).toHaveLength(4 * skin.screen.width * skin.screen.height);
      const { lcd } = layOut(skin, WINDOW, ON_DESK);
      expect(lcd.width).toBeLessThanOrEqual(WINDOW.width);
    }
    expect(outcomes).toEqual(new Set(['refused', 'shown']));
  },
  SOAK_TIMEOUT_MS,
);
