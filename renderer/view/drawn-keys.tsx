import { PHONE_KEYS } from '../../common/keys';
import type { Handset } from '../../common/skin';
import { outlineOf } from './key-outline';

/** Where other buttons are the keypad, those of the handset's own keys that are in view still work. */
export function DrawnKeys({ handset: { width, height, keys } }: { handset: Handset }) {
  return (
    <svg className="drawn-keys" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      {PHONE_KEYS.map((key) => (
        <path key={key} d={outlineOf(keys[key])} data-drawn-key={key} />
      ))}
    </svg>
  );
}
