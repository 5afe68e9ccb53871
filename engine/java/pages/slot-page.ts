// A game's slots, with their pictures.
import { locale, Phrase, phrase, sentences, stated, t } from '../../../common/language/words';
import {
  NUMBERED_SLOTS,
  SLOT_NAMES,
  type SlotHeadings,
  type SlotName,
} from '../../../common/library/game-library';
import { clamp } from '../../base/geometry';
import type { Screen } from '../../gfx/screen';
import { CUES } from '../../sound/cues';
import type { KeyEvent, Stage, StageContext } from '../../stage/stage';
import { alert } from '../../ui/alert';
import { drawPageFrame } from '../../ui/chrome';
import { Confirmation } from '../../ui/confirmation';
import { isSelectKey, wrapIndex } from '../../ui/navigation';
import { decodePicture } from '../midp/graphics/formats';
import { drawSlots, type SlotCard } from './slot-view';

const STEPS: Partial<Record<KeyEvent['key'], 1 | -1>> = { left: -1, up: -1, right: 1, down: 1 };
const TITLES = { save: phrase('Save'), load: phrase('Load') };
const NAMINGS: Partial<Record<SlotName, Pick<SlotCard, 'label' | 'mark'>>> = {
  quick: { label: phrase('slot|Quick save'), mark: phrase('initial of Quick save|Q') },
  undo: { label: phrase('Undo load'), mark: phrase('initial of Undo load|U') },
};
const DAY = { day: 'numeric', month: 'short' } as const;

interface SlotPageSpec {
  purpose: 'save' | 'load';
  headings: SlotHeadings;
  choose(name: SlotName): void;
  onBack(): void;
}

interface Card extends SlotCard {
  name: SlotName;
  /** Null if it is empty or damaged. */
  savedAt: number | null;
}

function whenOf(then: Date, now: Date): string {
  if (then.getFullYear() !== now.getFullYear())
    return then.toLocaleDateString(locale(), { ...DAY, year: 'numeric' });
  const time = then.toLocaleTimeString(locale(), { hour: '2-digit', minute: '2-digit' });
  if (then.toDateString() === now.toDateString()) return t('Today {time}', { time });
  return t('date and time|{day} {time}', { day: then.toLocaleDateString(locale(), DAY), time });
}

function cardOf(name: SlotName, headings: SlotHeadings, now: Date): Card {
  const heading = headings[name];
  const naming = {
    name,
    ...(NAMINGS[name] ?? { label: phrase('Slot {name}', { name }), mark: name }),
  };
  if (typeof heading !== 'object') {
    const note = heading ? phrase('slot|Damaged') : phrase('slot|Empty');
    return { ...naming, savedAt: null, picture: null, note };
  }
  const { savedAt, picture } = heading;
  return {
    ...naming,
    savedAt,
    picture: decodePicture(picture),
    note: new Phrase(() => whenOf(new Date(savedAt), now)),
  };
}

/** To save, an empty slot or else the oldest; to load, the newest that the player made. */
function firstChoiceOf(cards: readonly Card[], purpose: SlotPageSpec['purpose']): number {
  const dates = cards.map(({ name, savedAt }) => (name === 'undo' ? 0 : (savedAt ?? 0)));
  return dates.indexOf(purpose === 'save' ? Math.min(...dates) : Math.max(...dates));
}

class SlotPage implements Stage {
  private cursor: number;

  constructor(
    private readonly context: StageContext,
    private readonly spec: SlotPageSpec,
    private readonly cards: readonly Card[],
  ) {
    this.cursor = firstChoiceOf(cards, spec.purpose);
  }

  key({ key, action }: KeyEvent): void {
    const { context, cards } = this;
    const step = STEPS[key];
    const card = cards[this.cursor];
    if (action !== 'press') return;
    if (step) {
      this.cursor = wrapIndex(this.cursor, step, cards.length);
      context.play(CUES.move);
    } else if (key === 'softRight') {
      this.spec.onBack();
      context.play(CUES.back);
    } else if (card && isSelectKey(key)) {
      this.choose(card);
    }
  }

  point(index: number): void {
    this.cursor = index;
  }

  scroll(steps: number): void {
    this.cursor = clamp(this.cursor + steps, 0, this.cards.length - 1);
  }

  describe(): string {
    const { cards, cursor } = this;
    const { label = '', note = '' } = cards[cursor] ?? {};
    return sentences(
      stated(TITLES[this.spec.purpose]),
      t('slot|{label}: {note}. {place} of {count}.', {
        label,
        note,
        place: cursor + 1,
        count: cards.length,
      }),
    );
  }

  draw(screen: Screen): void {
    const title = TITLES[this.spec.purpose];
    drawPageFrame(screen, title, { left: title, right: t('Back') });
    drawSlots(screen, this.cards, this.cursor);
  }

  private choose({ name, label, note, savedAt }: Card): void {
    const { context, spec } = this;
    if (spec.purpose === 'load' || savedAt === null) return spec.choose(name);
    context.enter(
      new Confirmation(context, {
        title: phrase('Save over it?'),
        message: phrase('{label} is in use: {note}.', { label, note }),
        safe: { label: phrase('Keep'), choose: () => context.enter(this) },
        risky: { label: phrase('slot|Replace'), choose: () => spec.choose(name) },
      }),
    );
  }
}

export function slotPage(context: StageContext, spec: SlotPageSpec): Stage {
  const { purpose, headings } = spec;
  const names = purpose === 'save' ? NUMBERED_SLOTS : SLOT_NAMES.filter((name) => headings[name]);
  if (names.length === 0)
    return alert(
      context,
      TITLES.load,
      phrase('This game has no slots yet. Choose Save first.'),
      () => spec.onBack(),
    );
  return new SlotPage(
    context,
    spec,
    names.map((name) => cardOf(name, headings, context.now())),
  );
}
