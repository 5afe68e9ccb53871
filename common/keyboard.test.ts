import { expect, test } from 'vitest';
import { keyName } from './keyboard';

test.each([
  ['KeyQ', 'Q'],
  ['Digit1', '1'],
  ['Escape', 'Esc'],
  ['F12', 'F12'],
  ['PageDown', 'Page Down'],
  ['Numpad7', 'Num 7'],
  ['NumpadDivide', 'Num /'],
  ['ControlRight', 'Right Ctrl'],
  ['BracketLeft', '['],
  ['constructor', 'constructor'],
])('with no layout known, %s is named %s', (code, name) => expect(keyName(code)).toBe(name));

test('a key is named as it is printed on a French or a German keyboard', () => {
  const layout = new Map(Object.entries({ KeyQ: 'a', Digit1: '&', Semicolon: 'ö', Minus: 'ß' }));
  expect([...layout.keys()].map((code) => keyName(code, layout))).toEqual(['A', '1', 'Ö', 'ß']);
});
