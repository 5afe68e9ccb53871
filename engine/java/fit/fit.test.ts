import { expect, test } from 'vitest';
import { alteredJar } from '../../../test/java/altered-jars';
import { openGame } from '../game';
import { guessOptions } from '.';
import { keysOf } from './code';

function guessed(way, { name = 'a.jar', line = '', added = {}, given = {} } = {}) {
  const bytes = alteredJar('Sized', 'MIDlet-1:', `Way: ${way}\r\n${line}\r\nMIDlet-1:`, added);
  const { screen, ...rest } = guessOptions(openGame({ name, bytes }), given);
  return { ...rest, screen: `${screen.width}x${screen.height}` };
}

test.each([
  ['corner', '128x160'],
  ['splash', '101x80'],
  ['buffer', '176x208'],
  ['larger', '360x640'],
  ['fussy', '176x208'],
  ['panel', '240x320'],
  ['lazy', '240x320'],
  ['adapting round a square logo', '240x320'],
])('a trial of a game that paints as in "%s" finds %s', (way, screen) => {
  expect(guessed(way)).toMatchObject({ screen, keys: 'motorola', encoding: 'UTF-8' });
});

test.each([
  ['4x4 rally 128X160.jar', '128x160'],
  ['race_176_220.jar', '176x220'],
  ['Race_NokiaN73.jar', '240x320'],
  ['race-k750i.jar', '176x220'],
  ['V3 the game.jar', '101x80'],
  ['race 2004_12.jar', '101x80'],
  ['99999x99999.jar', '101x80'],
])('a game that paints 101x80 and is called %s gets %s', (name, screen) => {
  expect(guessed('splash', { name }).screen).toBe(screen);
});

test('the manifest is believed, and what is given is not guessed', () => {
  const line = 'Nokia-MIDlet-Original-Display-Size: 208, 208';
  expect(guessed('splash', { line }).screen).toBe('208x208');
  const given = { screen: { width: 99, height: 99 }, keys: 'lg' };
  expect(guessed('splash', { line, given })).toMatchObject({ screen: '99x99', keys: 'lg' });
});

test('a game that fails on the usual screen is tried on that of a picture in a pack', () => {
  const header = Buffer.from('junkIHDR\0\0\0\x84\0\0\0\xb0', 'latin1');
  expect(guessed('fussy', { added: { 'pack.bin': header } }).screen).toBe('132x176');
});

test('text that is not UTF-8 gets another encoding', () => {
  expect(guessed('latin').encoding).toBe('ISO-8859-1');
});

test.each([
  [[], [], undefined, 'nokia'],
  [[], [], 'siemens', 'siemens'],
  [[], [-6, -7, -21, -22], undefined, 'nokia'],
  [[], [-1, -2, -5, -6, -21, -22], undefined, 'motorola'],
  [['nokia'], [-21, -22], undefined, 'motorola'],
  [[], [-1, -4], undefined, 'siemens'],
  [[], [-1, -2, -3, -4], undefined, 'nokia'],
  [['siemens'], [-6, -7], undefined, 'siemens'],
  [['lg'], [-6, -7], undefined, 'nokia'],
  [['lg'], [], undefined, 'lg'],
  [['samsung'], [-6, -7], undefined, 'samsung'],
])(
  'with the classes of %j and the codes %j, named for %s, the keys are %s',
  (makers, codes, named, keys) => {
    expect(keysOf({ makers, compared: new Set(codes), script: null }, named)).toBe(keys);
  },
);
