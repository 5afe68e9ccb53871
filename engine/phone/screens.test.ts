import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/settings';
import { chooseInMenu, midRace, phoneWith, restartedWith } from '../../test/support/phone-rig';
import { openMenuItem } from '../../test/support/scenes';
import { solve } from '../games/maze/testing/pilot';

const IDLE = /^Candybar\. \d\d:\d\d, /;

function wonRace() {
  const rig = midRace();
  rig.simulator.tap(...rig.keysLeft);
  rig.simulator.wait(1500);
  return { ...rig, number: /Number ([\d ]+)\.$/.exec(rig.text())[1] };
}

describe('starting', () => {
  test('the boot has a tune, and ends within 1.5 s or at any key', () => {
    const [patient, hasty] = [phoneWith(), phoneWith()];
    const [{ notes }] = patient.sent('sound');
    expect(notes.reduce((sum, { ms }) => sum + ms, 0)).toBeLessThanOrEqual(1500);
    expect(patient.text()).toContain('Starting');
    patient.simulator.wait(1500);
    hasty.simulator.tap('7');
    expect([patient.text(), hasty.text()]).toEqual(Array(2).fill(expect.stringMatching(IDLE)));
  });

  test('there is no boot while a run is waiting', () => {
    const { simulator, saved } = midRace();
    simulator.tap('end');
    expect(restartedWith(saved()).text()).toMatch(IDLE);
  });

  test('a run is five presses away, with nothing waited for', () => {
    const { simulator } = phoneWith();
    simulator.tap('fire', 'softRight', 'fire', 'fire', 'fire');
    expect(simulator.report().stage).toBe('run');
  });

  test('the idle screen is next drawn on the minute, and tells the battery', () => {
    const { simulator, phone, text } = phoneWith();
    simulator.wait(45_000);
    phone.battery = { level: 0.42, isCharging: false };
    expect(phone.scheduler.active.msUntilRedraw()).toBe(15_000);
    expect(text()).toContain('Battery 42%');
  });
});

test.each(['up', 'down', 'left', 'right'])('%s alone reaches every icon of the menu', (key) => {
  const { simulator, text } = phoneWith();
  openMenuItem(simulator);
  const seen = Array.from({ length: 5 }, () => {
    simulator.tap(key);
    return text().split('. ')[1];
  });
  expect(seen.toSorted()).toEqual(['About', 'Games', 'Records', 'Settings', 'Today']);
});

describe('Settings', () => {
  test('a change applies at once', () => {
    const { simulator, phone, sent } = phoneWith();
    phone.applySettings({ handset: 'mono' });
    openMenuItem(simulator, 'Settings');
    simulator.tap('right', 'down', 'left', 'left', 'left');
    expect(phone.screen.width).toBe(128);
    expect(sent('settings').map(({ change }) => change)).toEqual([
      { handset: expect.any(String) },
      { volume: 1 },
      { volume: 0 },
    ]);
  });

  test.each([
    ['General', 0, true, true],
    ['Silent', 1, false, false],
    ['Vibrate', 2, false, true],
    ['Sound only', 3, true, false],
  ])('the profile %s', (name, presses, sounds, vibrates) => {
    const chosen = phoneWith();
    openMenuItem(chosen.simulator, 'Settings');
    chosen.simulator.tap('down', 'down', ...Array(presses).fill('right'));
    expect(chosen.text()).toContain(`Profile: ${name}`);
    const { simulator, sent } = midRace({ startup: { settings: chosen.phone.settings } });
    simulator.wait(60_000);
    simulator.tap('end', '5');
    expect([sent('sound').length > 0, sent('vibrate').length > 0]).toEqual([sounds, vibrates]);
  });
});

test.each([
  [{}, [], 'take a turn back (R)'],
  [{ KeyR: null, KeyT: 'call' }, [], 'take a turn back (T)'],
  [{}, [['KeyR', 'p']], 'take a turn back (P)'],
  [{}, [['KeyR', 'к']], 'take a turn back (R)'],
])('with the bindings %j and the layout %j, About says "%s"', (keyBindings, layout, words) => {
  const { simulator, phone, text } = phoneWith();
  phone.applySettings({ keyBindings });
  phone.layout = new Map(layout);
  openMenuItem(simulator, 'About');
  expect(text()).toContain(words);
});

test('prompts in play stop naming Enter once it is unbound', () => {
  const { phone } = phoneWith();
  phone.applySettings({ keyBindings: { Enter: null }, handset: 'mono' });
  const { fire, pad } = phone.screen.keyNames;
  expect([fire, pad].map(String)).toEqual(['OK', 'Arrows']);
});

test("a game's menu shows the choice in force", () => {
  const { simulator, text } = phoneWith();
  chooseInMenu(simulator, 'cat-rabbit', 'Opponent');
  simulator.tap('down', 'fire');
  expect(text()).toContain('Now Perfect');
});

describe('dialling', () => {
  test.each([
    ['1', 697, 1209],
    ['5', 770, 1336],
    ['9', 852, 1477],
    ['star', 941, 1209],
    ['0', 941, 1336],
    ['hash', 941, 1477],
  ])('%s sounds %i Hz and %i Hz', (key, low, high) => {
    const { simulator, sent } = phoneWith();
    simulator.tap('end', key);
    const tones = sent('sound').filter(({ wave }) => wave === 'sine');
    expect(tones.map(({ notes }) => notes[0].hertz)).toEqual([low, high]);
  });

  test('the number of a result gives the same maze on another phone, and no record', () => {
    const { simulator: first, number } = wonRace();
    const { simulator, text, saved } = phoneWith({
      startup: { settings: { ...DEFAULT_SETTINGS, handset: 'mono' } },
    });
    simulator.tap('end', ...number.match(/\d/g), 'call');
    const { rooms, isRace } = first.report().state;
    expect(simulator.report().state).toMatchObject({ rooms, isRace });
    simulator.tap(...solve(simulator.report().state));
    expect(text()).toContain('Dialled run: no record');
    expect(text()).toContain(number);
    expect(saved().records).toEqual({});
  });

  test('a seed of any size has a number that gives the same game', () => {
    const { simulator, phone, text } = phoneWith();
    simulator.start('maze', {}, 4_294_967_295);
    const { rooms } = simulator.report().state;
    simulator.tap(...solve(simulator.report().state));
    phone.paste(/Number ([\d ]+)/.exec(text())[1]);
    simulator.tap('call');
    expect(simulator.report()).toMatchObject({ stage: 'run', state: { rooms } });
  });

  test('a result says Copied only once the clipboard has taken it', () => {
    const { simulator, phone, text } = wonRace();
    simulator.tap('hash');
    expect(text()).not.toContain('copied');
    phone.hearOfCopy();
    expect(text()).toContain('copied');
  });

  test.each(['hello', '1', '2010 0000 000 053, 1010 0040 000 077'])(
    'pasting %j on a result, even twice, leads back to it',
    (pasted) => {
      const { simulator, phone, text } = wonRace();
      const result = text();
      phone.paste(pasted);
      phone.paste(pasted);
      expect(text()).not.toBe(result);
      simulator.tap('softRight');
      expect(text()).toBe(result);
    },
  );

  test('a wrong number is kept, to be put right', () => {
    const { simulator, text } = phoneWith();
    simulator.tap('end', '1', '2', '3', 'call');
    expect(text()).toContain('Number not in use');
    simulator.tap('fire', 'softRight');
    expect(text()).toContain('Dialling 12.');
  });

  test('# copies the number, and a paste does not break into a run', () => {
    const { simulator, phone, sent, number, text } = wonRace();
    simulator.tap('hash', 'fire');
    expect(sent('copy').map(({ shareable }) => shareable.text)).toEqual([
      `Maze on Candybar: 11×11 0:01.0. Dial ${number}x11x1000`,
    ]);
    phone.paste(number);
    expect(simulator.report().stage).toBe('run');
    simulator.tap('end');
    phone.paste('call me');
    expect(text()).toContain('Not a number');
  });

  test('it asks before it takes the place of a run that is waiting', () => {
    const { number } = wonRace();
    const { simulator, phone, text, saved } = midRace();
    simulator.wait(10_000);
    simulator.tap('end');
    phone.paste(number);
    simulator.tap('call');
    expect(text()).toContain('A game of Maze is waiting');
    simulator.tap('softRight');
    expect(saved().run.standing).toBe('ranked');
    simulator.tap('call', 'right', 'fire');
    expect(saved().run.standing).toBe('dialled');
  });
});

describe('Records', () => {
  test('they show games, time and the top ten with dates', () => {
    const { simulator, text } = wonRace();
    expect(text()).toContain('New record');
    openMenuItem(simulator, 'Records');
    simulator.tap('fire', 'fire', 'fire');
    expect(text()).toMatch(
      /^Normal\. Played 1\. Won 1\. Time 0:01\. Top ten: 1st +11×11 +0:01\.0 \d+ \w+ \d\d\.$/,
    );
  });

  test('a mode that cannot be won counts no wins, and a result names its place', () => {
    const { simulator, text } = phoneWith();
    for (const drops of [40, 3]) {
      simulator.start('bricks', { mode: 'marathon' }, 1);
      for (let drop = 0; drop < drops && simulator.report().stage === 'run'; drop++) {
        simulator.tap('fire');
        simulator.wait(400);
      }
      simulator.wait(3_600_000);
    }
    expect(text()).toContain('2nd best: Marathon');
    openMenuItem(simulator, 'Records');
    simulator.tap('down', 'down', 'fire', 'fire');
    expect(text()).toMatch(/^Marathon\. Played 2\. Time/);
  });

  test('time spent thinking counts, but not a long absence', () => {
    const { simulator, saved } = phoneWith();
    simulator.start('cat-rabbit', { opponent: 'human' }, 1);
    for (const [key, ms] of Object.entries({
      1: 5000,
      2: 5000,
      3: 3_600_000,
      4: 0,
      5: 0,
      6: 0,
      7: 0,
    })) {
      simulator.wait(ms);
      simulator.tap(key);
    }
    expect(saved('cat-rabbit').records.human.playedMs / 1000).toBeCloseTo(70, -1);
  });

  test('clearing asks first, and locks nothing again', () => {
    const { simulator, saved } = wonRace();
    openMenuItem(simulator, 'Records');
    simulator.tap('fire', 'up', 'fire', 'softRight');
    expect(Object.keys(saved().records)).toEqual(['race/normal']);
    simulator.tap('fire', 'fire');
    expect(Object.keys(saved().records)).toEqual(['race/normal']);
    simulator.tap('fire', 'right', 'fire');
    expect([saved().records, saved().beaten]).toEqual([{}, ['race/normal']]);
  });
});
