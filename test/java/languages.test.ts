import { decode, encode } from '@msgpack/msgpack';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { HANDSETS } from '../../common/handsets';
import type { PhoneKey } from '../../common/keys';
import type { Words } from '../../common/language/words';
import { OPTION_FIELDS } from '../../common/library/game-options';
import { adoptLanguage } from '../../engine/gfx/adopt-language';
import { FONTS } from '../../engine/gfx/font';
import { touchIndexOf } from '../../engine/java';
import { momentFromBytes, momentToBytes } from '../../engine/java/keeping/formats';
import { LABELS } from '../../engine/java/midp/lcdui/page/labels';
import { wrap } from '../../engine/java/midp/lcdui/page/text';
import { midletLocaleOf } from '../../engine/java/options';
import { snapshotToBytes } from '../../engine/java/vm/snapshot-bytes';
import { Phone } from '../../engine/phone/phone';
import { inLanguage, packOf, PACKS } from '../support/languages';
import { audited, languageFaults } from '../support/text-audit';
import { phoneOn, testGame } from './library-rig';
import { startMidlet } from './midlet-rig';
import { TOURS } from './page-tour';

const SPECS = [
  ...new Map(HANDSETS.map(({ screen }) => [`${screen.width} ${screen.height}`, screen])).values(),
];
const RESTART = ['end', 'up', 'up', 'fire', 'right', 'fire'];

/** In pixels, on the smallest screen. */
const ROOM = { softKey: 45, toast: 90, choice: 74 };

const inEachLanguage = (find: () => string[]) =>
  PACKS.slice(1).flatMap(({ tag }) => inLanguage(tag, find));

const widerThan = (room: number, all: Words[]) =>
  inEachLanguage(() => all.map(String).filter((text) => FONTS.plain5.widthOf(text) > room));

const cutShort = (phone: Phone) =>
  inEachLanguage(() =>
    SPECS.flatMap((spec) => audited(phone, spec).written.map(({ text }) => text)).filter((text) =>
      text.endsWith('...'),
    ),
  );

const switchTo = (tag: string) => adoptLanguage(packOf(tag));

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => {
  vi.useRealTimers();
  switchTo('en');
});

describe("a MIDlet's locale", () => {
  test('is written as phones wrote it', () => {
    expect(['en', 'zh-Hans', 'ru', 'es'].map(midletLocaleOf)).toEqual([
      'en-US',
      'zh-CN',
      'ru-RU',
      'es-ES',
    ]);
  });

  test('lasts through a reopening and a slot, and until a restart', async () => {
    const askAgain = ['softRight'];
    switchTo('ru');
    const first = await phoneOn();
    expect(await first.play(testGame('Polyglot'))).toContain('ru-RU');
    await first.hit('quickSave');
    switchTo('es');
    expect(await first.tap(...askAgain)).toContain('ru-RU');
    const { tap, hit } = await first.kill();
    expect(await tap('fire', ...askAgain)).toContain('ru-RU');
    expect(await tap(...RESTART)).toContain('es-ES');
    await hit('quickLoad');
    expect(await tap(...askAgain)).toContain('ru-RU');
  });

  test('is English in a moment that names none', () => {
    const { machine } = startMidlet('Tiny', { locale: 'ru-RU' });
    const { options } = machine.recipe;
    const moment = decode(momentToBytes({ options, snapshot: machine.peek(), hasOwnStores: true }));
    delete moment.options.locale;
    expect(momentFromBytes(encode(moment)).options.locale).toBe('en-US');
  });
});

describe("our words on a MIDlet's pages", () => {
  const down = (count: number) => Array<PhoneKey>(count).fill('down');
  const SCRIPTS: Record<string, PhoneKey[]> = {
    Polyglot: [
      '2',
      'hash',
      'softRight',
      'down',
      'fire',
      ...down(3),
      'right',
      ...down(3),
      'softRight',
      'softLeft',
      ...down(5),
      'fire',
    ],
    Screens: [...down(3), 'fire', ...down(7), 'softRight', ...down(5), 'fire', ...down(9)],
  };

  /** Its snapshot after each key, and after a tap just above the soft keys. */
  function statesOf(name: string, screen, beforeKey: (step: number) => void): string[] {
    const { machine, recording, tap, picture } = startMidlet(name, { screen });
    const state = () => Buffer.from(snapshotToBytes(machine.peek())).toString('base64');
    const states = SCRIPTS[name].map((key, step) => {
      beforeKey(step);
      picture();
      machine.describe();
      tap(key);
      return state();
    });
    recording.touch({ pressed: touchIndexOf(20, Math.round(screen.height * 0.8)) });
    recording.touch({ isLifted: true });
    return [...states, state()];
  }

  test.each(SPECS)('never change its state, at $width×$height', ({ width, height }) => {
    for (const name of Object.keys(SCRIPTS)) {
      switchTo('en');
      const steady = statesOf(name, { width, height }, () => undefined);
      const switching = (step: number) => adoptLanguage(PACKS[(step + 1) % PACKS.length]);
      expect(statesOf(name, { width, height }, switching)).toEqual(steady);
    }
  });

  test('follow the language at once', () => {
    const { machine, tap, picture } = startMidlet('Polyglot');
    tap('softLeft');
    expect(inLanguage('ru', () => machine.describe())).toMatch(/^Опции\. Выбор\. Отмена\./);
    const pictures = PACKS.map(({ tag }) => inLanguage(tag, () => picture().pixels.join()));
    expect(new Set(pictures).size).toBe(PACKS.length);
  });

  test('fit half of the smallest soft-key bar', () => {
    expect(widerThan(ROOM.softKey, Object.values(LABELS))).toEqual([]);
  });
});

test.each([
  ['按方向键，开火。', ['按方向', '键，开', '火。']],
  ['开始（一）吧', ['开始', '（一）吧']],
  ['ab  cd\n\nx abcdef', ['ab  ', 'cd', '', 'x ', 'abcd', 'ef']],
])("a MIDlet's %j breaks by Unicode's rules", (text, expected) => {
  const lines = wrap({ widthOf: (part) => part.length }, text, 4);
  expect(lines.map((line) => line.text)).toEqual(expected);
  expect(lines.every((line) => text.startsWith(line.text, line.start))).toBe(true);
});

test('every value of every option fits between its arrows', () => {
  const labels = Object.values(OPTION_FIELDS).flatMap((field) =>
    field.values.map((value) => field.labelOf(value)),
  );
  expect(widerThan(ROOM.choice, labels)).toEqual([]);
});

/** A game's name and its own words, its exceptions, and the names of makers and encodings. */
const NOT_OURS = /Tiny|Nokia|UTF|java\.|lang\.|Exception|Error|<b>|m3g|edition|Canvas/;

test.each(Object.entries(TOURS))(
  'the pages round a game are sound in every language: %s',
  async (_, tour) => {
    const faults: string[] = [];
    const toast = vi.spyOn(Phone.prototype, 'toast');
    await tour((name, phone) => {
      const found = [...languageFaults(phone, SPECS), ...cutShort(phone)];
      faults.push(...found.map((fault) => `${name}: ${fault}`));
    });
    const isExcused = (fault: string) => fault.endsWith('English in it') && NOT_OURS.test(fault);
    expect(faults.filter((fault) => !isExcused(fault))).toEqual([]);
    const toasts = toast.mock.calls.map(([{ text }]) => text);
    toast.mockRestore();
    expect(widerThan(ROOM.toast, toasts)).toEqual([]);
  },
  30_000,
);
