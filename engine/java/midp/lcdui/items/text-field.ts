import type { PhoneKey } from '../../../../../common/keys';
import type { Point, Rect } from '../../../../base/geometry';
import { libraryClass, type Vm } from '../../../vm/library';
import { intsOf } from '../command';
import type { Look } from '../page/look';
import {
  CONSTRAINT_MASK,
  CONSTRAINTS,
  EDITOR_METHODS,
  emptyEditor,
  fillEditor,
  isEditable,
  MODIFIERS,
  type Editor,
} from './editor';
import { describeEditor, editorBox, tapEditor, pressInEditor } from './editor-box';
import { Item, type Part } from './item';

class TextField extends Item {
  editor = emptyEditor();

  override get isFocusable(): boolean {
    return true;
  }

  override get textEditor(): Editor | null {
    return isEditable(this.editor) ? this.editor : null;
  }

  override part(look: Look): Part {
    return editorBox(look, this.editor);
  }

  override words(): string {
    return describeEditor(this.editor);
  }

  override use(vm: Vm, key: PhoneKey): boolean {
    const { text } = this.editor;
    const isTaken = pressInEditor(vm, this.editor, key);
    if (this.editor.text !== text) this.tellChanged(vm);
    return isTaken;
  }

  override tap(vm: Vm, point: Point, area: Rect): boolean {
    tapEditor(vm, this.editor, point, area);
    return true;
  }
}

export const TEXT_FIELD = libraryClass('javax.microedition.lcdui.TextField', {
  extends: 'Item',
  state: TextField,
  statics: intsOf({ ...CONSTRAINTS, ...MODIFIERS, CONSTRAINT_MASK }),
  methods: {
    ...EDITOR_METHODS,
    'new(StringRef?, String?, int, int)'(vm, self, label, ...contents) {
      self.label = label;
      fillEditor(vm, self, ...contents);
    },
  },
});
