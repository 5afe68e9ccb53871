import { phrase, Phrase, type Words } from '../../common/language/words';
import type { Stage, StageContext } from '../stage/stage';
import type { Icon } from './icon';
import { ICONS } from './icons';
import { List, type ListItem } from './list';

export interface Choice<Value extends string = string> {
  value: Value;
  label: Words;
  detail?: Words;
  icon?: Icon;
  /** The choice that a run must have been won with before a list offers this one. */
  after?: Value;
}

/** A setting that takes one of a few values. */
export interface Field {
  label: Words;
  choices: readonly Choice[];
  value(): string;
  change(value: string): void;
  hasWonWith?(value: string): boolean;
}

export function chosenIndex(field: Field): number {
  return Math.max(
    0,
    field.choices.findIndex(({ value }) => value === field.value()),
  );
}

interface ChoiceListSpec {
  onChosen: (value: string) => void;
  onBack: () => void;
  recordOf?: (value: string) => string | null;
}

/** One field as a list of its choices, opening on the one in force. */
export function choiceList(
  context: StageContext,
  field: Field,
  { onChosen, onBack, recordOf }: ChoiceListSpec,
): Stage {
  const items = field.choices.map((choice): ListItem => {
    const before = field.choices.find(({ value }) => value === choice.after);
    if (before && !field.hasWonWith?.(before.value)) {
      const detail = phrase('locked|Win {choice}', { choice: before.label });
      return { label: phrase('choice|Locked'), detail, icon: ICONS.locked, choose: null };
    }
    const { value, label, detail, icon } = choice;
    const record = recordOf?.(value) ? new Phrase(() => recordOf(value) ?? '') : undefined;
    return { label, detail, icon, record, choose: () => onChosen(value) };
  });
  return new List(context, { title: field.label, items, onBack, cursor: chosenIndex(field) });
}
