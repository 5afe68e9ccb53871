import type { PhoneKey } from '../../../../common/keys';
import type { Point, Rect } from '../../../base/geometry';
import { libraryClass, type Vm } from '../../vm/library';
import { EDITOR_METHODS, emptyEditor, fillEditor, isEditable } from './items/editor';
import { describeEditor, editorBox, tapEditor, pressInEditor } from './items/editor-box';
import { hintOf, typeText } from './items/typing';
import type { Look } from './page/look';
import { freshView, Page } from './page/page';
import { rowsOf } from './page/scroller';
import { Screen, type Body } from './screen';

class TextBox extends Screen {
  override view = freshView(true);
  editor = emptyEditor();

  override get takesText(): boolean {
    return !this.menu && isEditable(this.editor);
  }

  override enter(vm: Vm, text: string): void {
    if (!this.takesText) return;
    this.layOut(vm).settle();
    typeText(this.editor, text);
    this.view.isFollowing = true;
  }

  protected override body(): Body {
    return { rows: rowsOf([]), focus: 0, note: this.takesText ? hintOf(this.editor) : undefined };
  }

  /** Its box fills whatever the bars leave. */
  protected override pageIn(look: Look): Page {
    const { content, window } = super.pageIn(look);
    const rows = rowsOf([editorBox(look, this.editor, window.height)]);
    return new Page(look, { ...content, rows });
  }

  protected override words(): string {
    return describeEditor(this.editor);
  }

  protected override use(vm: Vm, key: PhoneKey): boolean {
    return pressInEditor(vm, this.editor, key);
  }

  protected override tap(vm: Vm, point: Point, area: Rect): void {
    tapEditor(vm, this.editor, point, area);
  }
}

export const TEXT_BOX = libraryClass('javax.microedition.lcdui.TextBox', {
  extends: 'Screen',
  state: TextBox,
  methods: {
    ...EDITOR_METHODS,
    'new(StringRef?, String?, int, int)'(vm, self, title, ...contents) {
      self.title = title;
      fillEditor(vm, self, ...contents);
    },
  },
});
