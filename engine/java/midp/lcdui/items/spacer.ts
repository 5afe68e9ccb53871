import { fail } from '../../../vm/errors';
import { libraryClass, type Vm } from '../../../vm/library';
import { NO_ROW, type Row } from '../page/scroller';
import { Item, type Part } from './item';

class Spacer extends Item {
  width = 0;
  height = 0;

  override part(): Part {
    return { ...NO_ROW, width: this.width, height: this.height };
  }

  override row(): Row {
    return this.part();
  }
}

function setSize(_: Vm, self: Spacer, width: number, height: number): void {
  if (width < 0 || height < 0) fail('IllegalArgumentException');
  Object.assign(self, { width, height });
}

const refuse = () => fail('IllegalStateException');

export const SPACER = libraryClass('javax.microedition.lcdui.Spacer', {
  extends: 'Item',
  state: Spacer,
  methods: {
    'new(int, int)': setSize,
    'void setMinimumSize(int, int)': setSize,
    'void addCommand(Command?)': refuse,
    'void setDefaultCommand(Command?)': refuse,
    'void setLabel(String?)': refuse,
  },
});
