import {
  ChevronDown,
  ChevronLeft,
  ChevronRight,
  ChevronUp,
  Minus,
  Phone,
  PhoneOff,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { DIRECTION_KEYS, type PhoneKey } from '../../../common/keys';
import { t } from '../../../common/language/words';
import type { HeldKeys } from '../../input/held-keys';
import { controlName } from '../../key-names';
import { boxStyle } from '../box';
import { useHeldKey } from '../use-held-key';
import { GAP, type Deck } from './deck';

const TWELVE: readonly PhoneKey[] = [
  '1',
  '2',
  '3',
  '4',
  '5',
  '6',
  '7',
  '8',
  '9',
  'star',
  '0',
  'hash',
];

const LEGENDS: Partial<Record<PhoneKey, ReactNode>> = {
  softLeft: <Minus strokeWidth={3} />,
  softRight: <Minus strokeWidth={3} />,
  call: <Phone size={20} />,
  end: <PhoneOff size={20} />,
  up: <ChevronUp />,
  down: <ChevronDown />,
  left: <ChevronLeft />,
  right: <ChevronRight />,
  fire: 'OK',
  star: '∗',
  hash: '#',
};

function ThumbKey({ name, keys }: { name: PhoneKey; keys: HeldKeys }) {
  return (
    <button
      ref={useHeldKey(keys, name)}
      type="button"
      className="thumb-key"
      data-key={name}
      aria-label={controlName(name)}
    >
      {LEGENDS[name] ?? name}
    </button>
  );
}

export function ThumbKeys({ keys, deck }: { keys: HeldKeys; deck: Deck }) {
  const { panels, halves, keyHeight } = deck;
  const keysOf = (names: readonly PhoneKey[]) =>
    names.map((name) => <ThumbKey key={name} name={name} keys={keys} />);
  const style = { '--gap': `${GAP}px`, '--key-height': `${keyHeight}px` };
  return (
    <section
      className="thumb-keys"
      aria-label={t('Keypad')}
      style={{ colorScheme: 'dark', ...style }}
    >
      {panels.map((panel) => (
        <div key={panel.x} className="thumb-panel" style={boxStyle(panel)} />
      ))}
      <div className="thumb-half" style={boxStyle(halves[0])}>
        <div className="thumb-row">{keysOf(['softLeft', 'call'])}</div>
        <div className="thumb-pad" data-pad>
          {keysOf([...DIRECTION_KEYS, 'fire'])}
        </div>
      </div>
      <div className="thumb-half" style={boxStyle(halves[1])}>
        <div className="thumb-row">{keysOf(['end', 'softRight'])}</div>
        <div className="thumb-digits">{keysOf(TWELVE)}</div>
      </div>
    </section>
  );
}
