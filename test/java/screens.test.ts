import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { PhoneKey } from '../../common/keys';
import { touchIndexOf } from '../../engine/java';
import { snapshotFromBytes, snapshotToBytes } from '../../engine/java/vm/snapshot-bytes';
import type { KeyEvent } from '../../engine/stage/stage';
import type { Touch } from '../../engine/timeline/machine';
import { startMidlet } from './midlet-rig';

const NAMES =
  'canvas alert question settings fields box marks long story custom busy foreign rules'.split(' ');
const SIZES = [
  { width: 96, height: 65 },
  { width: 128, height: 128 },
  { width: 176, height: 208 },
  { width: 240, height: 320 },
];

const times = (count: number, key: PhoneKey) => Array<PhoneKey>(count).fill(key);

function open(name: string, screen = { width: 176, height: 208 }) {
  const rig = startMidlet('Screens', { screen });
  const { machine, recording } = rig;
  rig.tap(...times(NAMES.indexOf(name), 'down'), 'fire');
  const give = (...inputs: (KeyEvent | Touch | { text: string })[]) => {
    for (const input of inputs) {
      if ('key' in input) recording.key(input);
      else if ('text' in input) recording.type(input.text);
      else recording.touch(input);
    }
    rig.wait(50);
  };
  return {
    ...rig,
    tap: (...keys: PhoneKey[]) => rig.tap(...keys),
    give,
    click: (x: number, y: number) => give({ pressed: touchIndexOf(x, y) }, { isLifted: true }),
    words: () => machine.describe(),
    said: () => {
      const { output, uncaught } = machine.takeNews();
      return [...output.split('\n').filter(Boolean), ...uncaught];
    },
  };
}

describe('commands on a canvas', () => {
  it('puts several behind Options by priority, and hides the canvas meanwhile', () => {
    const { tap, said, words } = open('canvas');
    expect(words()).toBe('Left soft key: Options. Right soft key: Back.');
    tap('softLeft');
    expect(words()).toContain('Options. New game. Help. On New game, 1 of 2.');
    tap('down', 'fire');
    expect(said()).toEqual(['shown', 'hidden', 'shown', 'command Help']);
  });

  it('gives the game a soft key that has no command', () => {
    const { tap, said } = open('canvas');
    tap('0', 'softRight');
    expect(said().slice(-2)).toEqual(['pressed -7', 'released -7']);
  });
});

describe('alerts', () => {
  it('time out to the screen that they covered', () => {
    const { wait, words } = open('alert');
    expect(words()).toContain('Saved. Your game is safe.');
    wait(2600);
    expect(words()).toContain('On Alert, 2 of 13.');
  });

  it('wait for an answer to a question', () => {
    const { wait, tap, said, machine } = open('question');
    wait(3000);
    expect([said(), machine.isMoving]).toEqual([[], false]);
    tap('softLeft');
    expect(said()).toEqual(['command OK']);
  });
});

describe('lists', () => {
  it('mark rows by key and by pointer', () => {
    const { tap, click, said, words } = open('marks');
    tap('up', 'fire');
    click(80, 30);
    click(10, 200);
    expect(said()).toEqual(['flags 2']);
    expect(words()).toContain('Blue (selected). On Red (selected), 1 of 3.');
  });

  it('open at the selected row of thousands, and wrap round', () => {
    const { tap, click, words } = open('long');
    click(80, 180);
    expect(words()).toContain('4998 of 5000');
    tap(...times(3, 'down'));
    expect(words()).toContain('On Row 1, 1 of 5000');
  });

  it('scroll by a drag, which chooses nothing', () => {
    const { give, click, words } = open('long');
    give(
      { pressed: touchIndexOf(80, 40) },
      { draggedTo: touchIndexOf(80, 170) },
      { isLifted: true },
    );
    expect(words()).toContain('4998 of 5000');
    click(80, 180);
    expect(words()).toMatch(/499[0-4] of 5000/);
  });
});

describe('forms', () => {
  it.each(SIZES)('work each item by keys at $width wide', (screen) => {
    const { tap, said } = open('settings', screen);
    tap('down', 'fire', 'down', 'right', 'down', 'left', 'down', 'right', 'left');
    expect(said()).toEqual(['Sound=1', 'Volume=5', 'Level=2', 'Day=0', 'Day=2592000000']);
  });

  it.each(SIZES)('scroll through long text to a button at $width wide', (screen) => {
    const { tap, said, picture } = open('story', screen);
    const top = picture().pixels;
    tap('down');
    expect(picture().pixels).not.toEqual(top);
    tap(...times(30, 'down'), 'fire');
    expect(said()).toEqual(['item Close']);
  });

  it('let a custom item keep the focus until it gives it up', () => {
    const { tap, click, said, words } = open('custom');
    tap('down', '5');
    expect(words()).toContain('Cell 1. Below. 0 of 3. In Cells.');
    click(20, 50);
    tap('down', 'right');
    expect(said()).toEqual(['cells 53', 'cells pressed', 'out', 'Below=1']);
  });

  it('move only while they show something that does', () => {
    const { tap, wait, machine, picture } = open('busy');
    const before = picture().pixels;
    wait(1000);
    expect(machine.isMoving).toBe(true);
    expect(picture().pixels).not.toEqual(before);
    tap('softRight');
    wait(300);
    expect(machine.isMoving).toBe(false);
  });
});

describe('typing', () => {
  it('is by multi-tap, with a pause between letters of one key', () => {
    const { tap, wait, said } = open('box');
    tap('2', '2', '2');
    wait(1000);
    tap('2', '3', 'star', '8', 'hash', 'hash', '7', 'softLeft');
    expect(said()).toEqual(['text Cat7']);
  });

  it('keeps to the size and constraints of each field, and hides a password', () => {
    const { tap, give, said, words } = open('fields');
    give({ text: 'Zoë 中文字\b' });
    tap('down');
    give({ text: '1x2345678901' });
    tap('hash', 'down');
    give({ text: 'fish' });
    expect(said()).toEqual(['Name=Zoë 中', 'Age=1234567890', 'Age=-1234567890', 'Secret=fish']);
    expect(words()).not.toContain('fish');
  });
});

it('keeps the rules of the specification', () => {
  expect(
    open('rules')
      .said()
      .map((line) => line.replace('java.lang.', '')),
  ).toEqual([
    'IndexOutOfBoundsException',
    'IllegalStateException',
    'IllegalArgumentException',
    'StringIndexOutOfBoundsException',
    'IllegalArgumentException',
    '2 true',
    '-12 2 -1',
    '86400000',
    '0 64',
  ]);
});

it('goes on the same from a snapshot at any point, whatever handset has drawn it', () => {
  const keys = fc.constantFrom<PhoneKey>(
    'up',
    'down',
    'left',
    'right',
    'fire',
    'softLeft',
    'softRight',
    '2',
    'star',
  );
  const place = fc.tuple(fc.nat(175), fc.nat(207)).map(([x, y]) => touchIndexOf(x, y));
  const acts = fc.oneof(
    keys.map((key) => [{ key, action: 'press' } as const, { key, action: 'release' } as const]),
    place.map((pressed) => [{ pressed }, { isLifted: true } as const]),
    fc.tuple(place, place).map(([pressed, draggedTo]) => [{ pressed }, { draggedTo }]),
    fc.constant([{ text: 'a long word 中\n' }]),
  );
  const script = fc.array(acts, { minLength: 8, maxLength: 12 });
  for (const name of NAMES.filter((each) => each !== 'long')) {
    const check = fc.property(fc.constantFrom(...SIZES), script, (screen, steps) => {
      const [plain, reloaded] = [open(name, screen), open(name, screen)];
      for (const inputs of steps) {
        for (const { give } of [plain, reloaded]) give(...inputs);
        const bytes = snapshotToBytes(reloaded.machine.snapshot());
        reloaded.machine.restore(snapshotFromBytes(bytes));
        reloaded.picture('mono');
        reloaded.words();
      }
      expect(plain.machine.takeNews().uncaught).toEqual([]);
      expect(reloaded.words()).toBe(plain.words());
      const [first, second] = [plain, reloaded].map(({ machine }) =>
        snapshotToBytes(machine.snapshot()),
      );
      expect(second).toEqual(first);
    });
    fc.assert(check, { seed: name.length, numRuns: 2 });
  }
}, 30_000);
