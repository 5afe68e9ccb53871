import { describe, expect, test } from 'vitest';
import { requireHandset } from '../../common/handsets';
import { inLanguage, PACKS } from '../../test/support/languages';
import { ownScenesOf } from '../../test/support/scenes';
import { languageFaults } from '../../test/support/text-audit';
import { GAMES } from '../games';
import { snake } from '../games/snake';
import { tallyFact } from '../kit/tally';
import { Simulator } from '../simulator';
import { scoreOf } from './score';

const TAGS = PACKS.map(({ tag }) => tag);
const SCREENS = ['mono', 'pebble', 'ruby'].map((id) => requireHandset(id).screen);

function afterSnake(): Simulator {
  const simulator = new Simulator();
  for (const scene of Object.values(ownScenesOf(snake))) {
    scene(simulator);
    if (simulator.report().stage === 'end') break;
  }
  simulator.wait(1500);
  return simulator;
}

describe.each(TAGS)('in %s', (tag) => {
  test('a score that is copied deals the same run on a phone in any language', () => {
    const { phone } = afterSnake();
    const { run } = phone.session;
    const { text } = inLanguage(tag, () => phone.scheduler.active.shareable);
    for (const friendsTag of TAGS) {
      const friend = new Simulator();
      friend.tap('end');
      inLanguage(friendsTag, () => friend.phone.paste(text));
      const { seed, options } = run.data;
      const toBeat = scoreOf(run).entry;
      expect(friend.phone.session.run.data, text).toMatchObject({ seed, options, toBeat });
    }
  });

  test.each(GAMES)('$id saves what it does in English', ({ id }) => {
    const saved = () => {
      const simulator = new Simulator();
      simulator.start(id, {}, 1);
      simulator.tap('fire', 'right', 'fire');
      simulator.wait(3000);
      simulator.tap('softRight');
      return simulator.files.get(id);
    };
    expect(inLanguage(tag, saved)).toBe(saved());
  });
});

test('a result that is open follows a change of language, and so does what it copies', () => {
  const { phone } = afterSnake();
  expect(languageFaults(phone)).toEqual([]);
  expect(inLanguage('es', () => phone.scheduler.active.shareable.text)).toContain('en Candybar');
});

test('a pause is said once and first, under its menu and under any page of that', () => {
  const simulator = new Simulator();
  const { scheduler } = simulator.phone;
  const said = () => inLanguage('ru', () => scheduler.describe());
  simulator.start(GAMES.find(({ hasPauseMenu }) => hasPauseMenu).id, {}, 1);
  simulator.tap('softLeft');
  expect(said()).toMatch(/^Пауза\. Дальше:/);
  simulator.tap('down', 'down');
  expect(String(scheduler.active.chosen)).toBe('Help');
  simulator.tap('fire');
  expect(said()).toMatch(/^Пауза\. Помощь\./);
  expect(scheduler.active.isPaused).toBe(true);
});

test.each([
  [1, '2 - 0, 1 ничья'],
  [3, '2 - 0, 3 ничьи'],
  [11, '2 - 0, 11 ничьих'],
])('%i drawn rounds are counted in Russian', (draw, words) => {
  const [, value] = tallyFact({ won: 2, lost: 0, draw });
  expect(inLanguage('ru', () => String(value))).toBe(words);
});

test.each(GAMES)(
  'the warning about an aid in $id, and each mark of a run, fit the screen',
  (game) => {
    const simulator = new Simulator();
    const { phone } = simulator;
    simulator.start(game.id, {}, 1);
    simulator.tap('fire', 'right');
    simulator.wait(1500);
    simulator.tap('call');
    expect(languageFaults(phone, SCREENS)).toEqual([]);
    for (const standing of ['practice', 'dialled', 'retried']) {
      phone.openGame(game.id).play({}, 1, standing);
      expect(languageFaults(phone, SCREENS), standing).toEqual([]);
      simulator.tap('softLeft');
      expect(languageFaults(phone, SCREENS), standing).toEqual([]);
    }
  },
);
