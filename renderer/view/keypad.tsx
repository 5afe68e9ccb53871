import { t } from '../../common/language/words';
import type { Handset } from '../../common/skin';
import type { HeldKeys } from '../input/held-keys';
import { PHONE_KEY_NAMES } from '../key-names';
import { Key } from './key';
import { useSettled } from './use-settled';

interface KeypadProps {
  keys: HeldKeys;
  handset: Handset;
  scale: number;
}

export function Keypad(props: KeypadProps) {
  // Pressed faces are prepared only then, so as to delay no start, swap or resize.
  const isSettled = useSettled(`${props.handset.id} at ${props.scale}`);
  return (
    <section className="keypad" aria-label={t('Keypad')} data-settled={isSettled || undefined}>
      {[...PHONE_KEY_NAMES].map(([name, label]) => (
        <Key key={name} name={name} label={String(label)} {...props} />
      ))}
    </section>
  );
}
