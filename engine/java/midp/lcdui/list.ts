import type { PhoneKey } from '../../../../common/keys';
import { fail } from '../../vm/errors';
import { libraryClass, slot, type Vm } from '../../vm/library';
import type { JavaString } from '../../vm/model';
import {
  CHOICE_METHODS,
  CHOICE_TYPES,
  choiceLabel,
  chooseAtCursor,
  describeChoices,
  elementRow,
  fillChoices,
  noChoices,
} from './choice';
import { addCommandTo, COMMAND_TYPES, makeCommand, type Command } from './command';
import type { Label } from './page/labels';
import type { Look } from './page/look';
import { freshView } from './page/page';
import { Screen, type Body } from './screen';

const { EXCLUSIVE, MULTIPLE, IMPLICIT } = CHOICE_TYPES;

const SELECT = slot<{ command: Command | null }>('lcdui.select', () => ({ command: null }));

const usualSelect = (vm: Vm) =>
  (vm.state(SELECT).command ??= makeCommand(vm, COMMAND_TYPES.SCREEN));

class List extends Screen {
  override view = freshView(true);
  choices = noChoices();
  /** Only an implicit list has one. */
  selectCommand: Command | null = null;

  showCursor(): void {
    this.view.isFollowing = true;
  }

  protected override body(look: Look): Body {
    const { choices } = this;
    const at = (index: number) => elementRow(look, choices, index, 'item');
    return { rows: { count: choices.elements.length, at }, focus: choices.cursor };
  }

  protected override words(): string {
    return describeChoices(this.choices, true);
  }

  protected override get wraps(): boolean {
    return this.choices.elements.length > 0;
  }

  protected override get fireLabel(): Label | undefined {
    const isIdle = this.choices.kind === IMPLICIT && !this.selectCommand;
    return isIdle ? undefined : choiceLabel(this.choices);
  }

  protected override moveFocus(_: Vm, row: number): void {
    this.choices.cursor = row;
    if (this.choices.kind === IMPLICIT) this.choices.selected = row;
  }

  protected override use(vm: Vm, key: PhoneKey): boolean {
    if (key !== 'fire' || !this.fireLabel) return false;
    chooseAtCursor(this.choices);
    if (this.selectCommand) this.perform(vm, this.selectCommand);
    return true;
  }
}

function initialise(vm: Vm, self: List, title: JavaString | null, kind: number): void {
  if (![EXCLUSIVE, MULTIPLE, IMPLICIT].includes(kind)) fail('IllegalArgumentException');
  self.title = title;
  self.choices.kind = kind;
  if (kind === IMPLICIT) self.selectCommand = usualSelect(vm);
}

export const LIST = libraryClass('javax.microedition.lcdui.List', {
  extends: 'Screen',
  implements: ['Choice'],
  state: List,
  statics: { 'Command SELECT_COMMAND': usualSelect },
  methods: {
    ...CHOICE_METHODS,
    'new(StringRef?, int)': initialise,
    'new(StringRef?, int, String[], Image[]?)'(vm, self, title, kind, strings, images) {
      initialise(vm, self, title, kind);
      fillChoices(vm, self, strings.data, images?.data);
    },
    'void removeCommand(Command?)'(_, self, command) {
      if (command) self.commands.delete(command);
      if (command === self.selectCommand) self.selectCommand = null;
    },
    'void setSelectCommand(Command?)'(vm, self, command) {
      if (self.choices.kind !== IMPLICIT) return;
      if (command && command !== usualSelect(vm)) addCommandTo(vm, self.commands, command);
      self.selectCommand = command;
    },
  },
});
