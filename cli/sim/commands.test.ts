import { expect, test } from 'vitest';
import { parseSimArguments } from './arguments';
import { parseLine } from './commands';

test('a line is commands joined by semicolons', () => {
  expect(
    parseLine('tap 5;down left ; wait 8.5; skin mono; png my shot.png; new 7; reload;'),
  ).toEqual([
    { verb: 'tap', key: '5' },
    { verb: 'down', key: 'left' },
    { verb: 'wait', ms: 8.5 },
    { verb: 'skin', id: 'mono' },
    { verb: 'png', file: 'my shot.png' },
    { verb: 'new', seed: 7 },
    { verb: 'reload' },
  ]);
});

test('a byte-order mark, tabs and a carriage return change nothing', () => {
  expect(parseLine('\uFEFFtap\tfire \r')).toEqual(parseLine('tap fire'));
});

test.each([
  ['jump', 'no command "jump"'],
  ['tap enter', 'no key "enter"'],
  ['wait -1', 'not "-1"'],
  ['wait 86400001', 'a day'],
  ['skin gold', 'no handset "gold"'],
  ['new 4294967296', 'A seed is a whole number'],
  ['png', 'needs a file name'],
  ['restart', 'only for Java games'],
  ['reload now', 'takes nothing'],
])('"%s" is refused with its cause', (line, cause) => {
  expect(() => parseLine(line)).toThrow(cause);
});

test.each([
  ['press 1', 'takes X and Y'],
  ['rewind soon', 'A rewind is from 0'],
  ['type', 'needs some text'],
  ['wav', 'needs a file name'],
])('for a Java game, "%s" is refused with its cause', (line, cause) => {
  expect(() => parseLine(line, true)).toThrow(cause);
});

test.each([
  [[], 'Name one game'],
  [['chess'], 'no game "chess"'],
  [['maze', '--set', 'level'], 'OPTION=VALUE'],
  [['maze', '--set', 'constructor=1'], 'no option "constructor"'],
  [['maze', '--set', 'level=hard'], 'It can be: easy, normal, impossible'],
  [['maze', '--seed', '1.5'], 'A seed is a whole number'],
])('the arguments %j are refused with their cause', (args, cause) => {
  expect(() => parseSimArguments(args)).toThrow(cause);
});
