import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import type { DirectionKey, PhoneKey } from '../../../common/keys';
import { t } from '../../../common/language/words';
import type { HintId } from '../../input/hints';
import { SHORTCUT_MODIFIER } from '../../key-names';

const ARROWS = new Map(
  Object.entries({ '↑': <ArrowUp />, '→': <ArrowRight />, '↓': <ArrowDown />, '←': <ArrowLeft /> }),
);
const PAD: readonly DirectionKey[] = ['up', 'left', 'down', 'right'];

/** Arrows are drawn, because fonts disagree about them and some turn them into emoji. */
function Keycap({ name = '', className }: { name?: string; className?: string }) {
  return <kbd className={className}>{ARROWS.get(name) ?? name}</kbd>;
}

/** The keyboard keys that a hint shows. */
export function Keycaps({ id, namesOf }: { id: HintId; namesOf: (key: PhoneKey) => string[] }) {
  switch (id) {
    case 'arrows':
      return PAD.map((key) => (
        <Keycap key={key} name={namesOf(key)[0]} className={`keycap-${key}`} />
      ));
    case 'swap':
      return (
        <>
          <Keycap name={SHORTCUT_MODIFIER} />+
          <Keycap name="←" />
          <Keycap name="→" />
          <span>{t('hint|another phone')}</span>
        </>
      );
    default:
      return <Keycap name={namesOf(id)[0]} />;
  }
}
