import fc from 'fast-check';
import { expect, test } from 'vitest';
import mono from '../../assets/skins/mono/skin.json';
import { HANDSETS } from '../handsets';
import { checkSkin } from './check-skin';

/** Mono, with one field set. */
function withField(field: string, value: unknown) {
  const skin = structuredClone(mono);
  const names = field.split('.');
  const parent = names.slice(0, -1).reduce((part, name) => part[name], skin);
  parent[names.at(-1)] = value;
  return skin;
}

function fieldsOf(part: unknown, prefix = ''): string[] {
  if (typeof part !== 'object' || part === null) return [];
  return Object.entries(part).flatMap(([name, inner]) => [
    prefix + name,
    ...fieldsOf(inner, `${prefix}${name}.`),
  ]);
}

test.each(HANDSETS)('$name passes as a player’s own', ({ id, ...skin }) => {
  expect(checkSkin(skin), id).toEqual({ skin });
});

test.each(['note', 'keys.camera', 'keys.up.label', 'screen.hertz', 'screen.lights.0.note'])(
  'an unknown %s changes nothing',
  (field) => expect(checkSkin(withField(field, 'mine'))).toEqual({ skin: mono }),
);

test.each([
  ['version', 2, 'is of a newer Candybar; this one reads 1'],
  ['version', '1', 'must be the number 1'],
  ['name', '', 'must not be empty'],
  ['name', 'A very long name', 'must be at most 12 characters long'],
  ['glow', 'red', 'must be a colour such as "#ff8800"'],
  ['width', '600', 'must be a number'],
  [
    'image',
    '../other/handset.svg',
    'must be the name of an .svg, .png, .jpg or .webp file in the same folder',
  ],
  [
    'image',
    'c:handset.svg',
    'must be the name of an .svg, .png, .jpg or .webp file in the same folder',
  ],
  ['screen.width', 95, 'must be at least 96'],
  ['screen.height', 641, 'must be at most 640'],
  ['screen.width', 96.5, 'must be a whole number'],
  ['screen.depth', 8, 'must be the number 1, 12, 16 or 24'],
  ['screen.lights', Array(9).fill(mono.screen.lights[0]), 'must be at most 8 items long'],
  ['keys.hash', undefined, 'is missing'],
  ['keys.up.path', 'url(#pad)', 'must be SVG path data'],
  ['keys.up.path', 'M0 0'.repeat(1001), 'must be at most 4000 characters long'],
  [
    'keys.5',
    { x: 590, y: 0, width: 11, height: 9 },
    'reaches outside the picture, which is 600×1180',
  ],
  ['keys.5', { x: 70, y: 200, width: 20, height: 20 }, 'has its centre under screen.box'],
  ['screen.box', { ...mono.screen.box, y: -1 }, 'reaches outside the picture, which is 600×1180'],
])('a bad %s is named (%#)', (field, value, cause) => {
  const { faults } = checkSkin(withField(field, value));
  expect(faults.map((fault) => [fault.field, String(fault.cause)])).toEqual([
    [field, `It ${cause}.`],
  ]);
});

test('any value in any field gives a skin, or faults in plain words that each name a field', () => {
  fc.assert(
    fc.property(fc.constantFrom(...fieldsOf(mono)), fc.jsonValue(), (field, value) => {
      for (const fault of checkSkin(withField(field, value)).faults ?? []) {
        expect(fault.field).toMatch(/^\w/);
        expect(String(fault.cause)).toMatch(/^It (must|reaches|has|is missing|is of)/);
      }
    }),
    { numRuns: 1000 },
  );
});
