import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import type { Graphics } from '../graphics/graphics';

declare module '../../vm/signature' {
  interface JavaTypes {
    Layer: Layer;
  }
}

export class Layer extends JavaObject {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  isVisible = true;

  /** Only Sprite and TiledLayer can extend it, and their `paint` is final, so no Java code runs. */
  paint(_vm: Vm, _graphics: Graphics): void {}

  moveTo(x: number, y: number): void {
    this.x = x | 0;
    this.y = y | 0;
  }
}

export const LAYER = libraryClass('javax.microedition.lcdui.game.Layer', {
  kind: 'abstract',
  state: Layer,
  methods: {
    'void setPosition(int, int)': (_, self, x, y) => self.moveTo(x, y),
    'void move(int, int)': (_, self, x, y) => self.moveTo(self.x + x, self.y + y),
    'int getX()': (_, self) => self.x,
    'int getY()': (_, self) => self.y,
    'int getWidth()': (_, self) => self.width,
    'int getHeight()': (_, self) => self.height,
    'void setVisible(boolean)': (_, self, isVisible) => void (self.isVisible = isVisible),
    'boolean isVisible()': (_, self) => self.isVisible,
    'void paint(Graphics)': null,
  },
});
