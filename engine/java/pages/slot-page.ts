// A game's slots, with their pictures.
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
const TITLES = { save: 'Save', load: 'Load' };
const LABELS: Partial<Record<SlotName, string>> = { quick: 'Quick save', undo: 'Undo load' };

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
  const time = then.toLocaleTimeString('en-GB', { hour: '2-digit', minute: '2-digit' });
  if (then.toDateString() === now.toDateString()) return `Today ${time}`;
  const day = then.toLocaleDateString('en-GB', { day: 'numeric', month: 'short' });
  return `${day} ${then.getFullYear() === now.getFullYear() ? time : then.getFullYear()}`;
}

function cardOf(name: SlotName, headings: SlotHeadings, now: Date): Card {
  const heading = headings[name];
  const naming = {
    name,
    label: LABELS[name] ?? `Slot ${name}`,
    mark: name.charAt(0).toUpperCase(),
  };
  if (typeof heading !== 'object')
    return { ...naming, savedAt: null, picture: null, note: heading ? 'Damaged' : 'Empty' };
  const { savedAt, picture } = heading;
  return {
    ...naming,
    savedAt,
    picture: decodePicture(picture),
    note: whenOf(new Date(savedAt), now),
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
    const { label, note } = cards[cursor] ?? {};
    return `${TITLES[this.spec.purpose]}. ${label}: ${note}. ${cursor + 1} of ${cards.length}.`;
  }

  draw(screen: Screen): void {
    const title = TITLES[this.spec.purpose];
    drawPageFrame(screen, title, { left: title, right: 'Back' });
    drawSlots(screen, this.cards, this.cursor);
  }

  private choose({ name, label, note, savedAt }: Card): void {
    const { context, spec } = this;
    if (spec.purpose === 'load' || savedAt === null) return spec.choose(name);
    context.enter(
      new Confirmation(context, {
        title: 'Save over it?',
        message: `${label} is in use: ${note}.`,
        safe: { label: 'Keep', choose: () => context.enter(this) },
        risky: { label: 'Replace', choose: () => spec.choose(name) },
      }),
    );
  }
}

export function slotPage(context: StageContext, spec: SlotPageSpec): Stage {
  const { purpose, headings } = spec;
  const names = purpose === 'save' ? NUMBERED_SLOTS : SLOT_NAMES.filter((name) => headings[name]);
  if (names.length === 0)
    return alert(context, 'Load', 'This game has no slots yet. Choose Save first.', () =>
      spec.onBack(),
    );
  return new SlotPage(
    context,
    spec,
    names.map((name) => cardOf(name, headings, context.now())),
  );
}
