import { DIGIT_KEYS, PHONE_KEYS, type PhoneKey } from '../../../common/keys';
import type { Maker } from '../../../common/library/game-options';

type Codes = Partial<Record<PhoneKey, number>>;

/** MIDP fixes the codes of the twelve keys, and leaves the rest to each maker. */
const KEYPAD: Codes = {
  ...Object.fromEntries(DIGIT_KEYS.map((digit) => [digit, digit.charCodeAt(0)])),
  star: '*'.charCodeAt(0),
  hash: '#'.charCodeAt(0),
};
const USUAL: Codes = {
  up: -1,
  down: -2,
  left: -3,
  right: -4,
  fire: -5,
  softLeft: -6,
  softRight: -7,
};
const BY_MAKER: Record<Maker, Codes> = {
  nokia: USUAL,
  samsung: USUAL,
  sony: USUAL,
  lg: { ...USUAL, softLeft: -202, softRight: -203 },
  siemens: { up: -59, down: -60, left: -61, right: -62, fire: -26, softLeft: -1, softRight: -4 },
  motorola: { up: -1, down: -6, left: -2, right: -5, fire: -20, softLeft: -21, softRight: -22 },
};

export const ACTIONS = {
  UP: 1,
  LEFT: 2,
  RIGHT: 5,
  DOWN: 6,
  FIRE: 8,
  GAME_A: 9,
  GAME_B: 10,
  GAME_C: 11,
  GAME_D: 12,
};

/** The first key of an action is the one that `getKeyCode` names. */
const KEYS_OF_ACTIONS = new Map<number, readonly PhoneKey[]>([
  [ACTIONS.UP, ['up', '2']],
  [ACTIONS.LEFT, ['left', '4']],
  [ACTIONS.RIGHT, ['right', '6']],
  [ACTIONS.DOWN, ['down', '8']],
  [ACTIONS.FIRE, ['fire', '5']],
  [ACTIONS.GAME_A, ['7']],
  [ACTIONS.GAME_B, ['9']],
  [ACTIONS.GAME_C, ['star']],
  [ACTIONS.GAME_D, ['hash']],
]);

export function codeOf(maker: Maker, key: PhoneKey): number | undefined {
  return KEYPAD[key] ?? BY_MAKER[maker][key];
}

export function keyOfCode(maker: Maker, code: number): PhoneKey | undefined {
  return PHONE_KEYS.find((key) => codeOf(maker, key) === code);
}

/** 0 for a key that has none. */
export function actionOf(key: PhoneKey | undefined): number {
  return [...KEYS_OF_ACTIONS].find(([, keys]) => key && keys.includes(key))?.[0] ?? 0;
}

export function keyOfAction(action: number): PhoneKey | undefined {
  return KEYS_OF_ACTIONS.get(action)?.[0];
}
