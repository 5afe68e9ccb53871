import { phrase, type Words } from './language/words';

const BUILT_IN = new Map([
  ['Green', phrase('light|Green')],
  ['Amber', phrase('light|Amber')],
  ['Blue', phrase('light|Blue')],
]);

/** Settings and skins know a backlight by its English name. A player's own is shown as it was typed. */
export function lightName(name: string): Words {
  return BUILT_IN.get(name) ?? name;
}
