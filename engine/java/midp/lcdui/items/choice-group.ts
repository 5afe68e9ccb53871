import type { PhoneKey } from '../../../../../common/keys';
import type { Point, Rect } from '../../../../base/geometry';
import { wrapIndex } from '../../../../ui/navigation';
import { fail } from '../../../vm/errors';
import { libraryClass, type Vm } from '../../../vm/library';
import type { JavaString } from '../../../vm/model';
import {
  CHOICE_METHODS,
  CHOICE_TYPES,
  choiceLabel,
  chooseAtCursor,
  describeChoices,
  elementRow,
  fillChoices,
  noChoices,
} from '../choice';
import { SIDEWAYS, stepperKeyAt, stepperRow } from '../page/controls';
import { LABELS, type Label } from '../page/labels';
import type { Look } from '../page/look';
import { Item, type Part } from './item';

const { EXCLUSIVE, MULTIPLE, POPUP } = CHOICE_TYPES;

/** A pop-up is one row that steps through its elements, as the phone's own settings do. */
class ChoiceGroup extends Item {
  choices = noChoices();

  private get isPopup(): boolean {
    return this.choices.kind === POPUP;
  }

  override get partCount(): number {
    return this.isPopup ? 1 : Math.max(1, this.choices.elements.length);
  }

  override get focusedPart(): number {
    return this.isPopup ? 0 : this.choices.cursor;
  }

  override focusPart(part: number): void {
    if (!this.isPopup) this.choices.cursor = part;
  }

  override get isFocusable(): boolean {
    return this.choices.elements.length > 0 || super.isFocusable;
  }

  override get fireLabel(): Label | undefined {
    return this.isPopup ? LABELS.change : choiceLabel(this.choices);
  }

  /** A form stays where it is. */
  showCursor(): void {}

  override part(look: Look, part: number): Part {
    const { elements, selected } = this.choices;
    if (!this.isPopup) return elementRow(look, this.choices, part, 'body');
    return stepperRow(look, elements[selected]?.string.text ?? '', elements[selected]?.picture);
  }

  override words(_: Vm, isFocused: boolean): string {
    return describeChoices(this.choices, isFocused);
  }

  override use(vm: Vm, key: PhoneKey): boolean {
    const { choices } = this;
    const { length } = choices.elements;
    const step = key === 'fire' ? 1 : this.isPopup && SIDEWAYS[key];
    if (!step || length === 0) return false;
    if (this.isPopup) choices.cursor = wrapIndex(choices.selected, step, length);
    if (chooseAtCursor(choices)) this.tellChanged(vm);
    return true;
  }

  override tap(vm: Vm, point: Point, area: Rect): boolean {
    return this.use(vm, this.isPopup ? stepperKeyAt(point, area) : 'fire');
  }
}

function initialise(_: Vm, self: ChoiceGroup, label: JavaString | null, kind: number): void {
  if (![EXCLUSIVE, MULTIPLE, POPUP].includes(kind)) fail('IllegalArgumentException');
  self.label = label;
  self.choices.kind = kind;
}

export const CHOICE_GROUP = libraryClass('javax.microedition.lcdui.ChoiceGroup', {
  extends: 'Item',
  implements: ['Choice'],
  state: ChoiceGroup,
  methods: {
    ...CHOICE_METHODS,
    'new(StringRef?, int)': initialise,
    'new(StringRef?, int, String[], Image[]?)'(vm, self, label, kind, strings, images) {
      initialise(vm, self, label, kind);
      fillChoices(vm, self, strings.data, images?.data);
    },
  },
});
