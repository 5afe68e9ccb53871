import { rect, type Rect } from '../../../base/geometry';
import type { KeyEvent } from '../../../stage/stage';
import { libraryClass, routine, type Vm } from '../../vm/library';
import { graphicsOn } from '../graphics/graphics';
import type { Raster } from '../graphics/raster';
import { actionOf, ACTIONS } from '../key-codes';
import { Canvas } from '../lcdui/canvas';
import { isShown, type Displayable } from '../lcdui/displayable';
import { beginFrame, copyArea, screenRaster, showFrame, wholeScreen } from '../lcdui/frames';
import { surfaceOf } from '../lcdui/painting';

/** A loop that only polls the keys is slowed to what a phone did. */
const POLL_MS = 0.05;

class GameCanvas extends Canvas {
  buffer: Raster | null = null;
  /** The strings drawn since the last flush. */
  texts: string[] = [];
  suppressesKeys = false;
  /** A bit for each game action: those that are down, and those pressed since the game last asked. */
  keysDown = 0;
  keysPressed = 0;

  override show(vm: Vm, previous: Displayable | null): void {
    this.keysDown = this.keysPressed = 0;
    super.show(vm, previous);
  }

  protected override takeKey(vm: Vm, event: KeyEvent): void {
    const action = actionOf(event.key);
    const bit = action === 0 ? 0 : 1 << action;
    if (event.action === 'press') this.keysPressed |= bit;
    if (event.action === 'press') this.keysDown |= bit;
    if (event.action === 'release') this.keysDown &= ~bit;
    if (action === 0 || !this.suppressesKeys) super.takeKey(vm, event);
  }
}

const bufferOf = (vm: Vm, canvas: GameCanvas) => (canvas.buffer ??= screenRaster(vm));

const flush = routine(
  'GameCanvas.flush',
  (vm, { canvas, area }: { canvas: GameCanvas; area: Rect }) => {
    beginFrame(vm);
    const texts = canvas.texts.splice(0);
    if (!isShown(vm, canvas)) return;
    // A later `paint` that draws nothing must leave this frame showing.
    copyArea(vm, bufferOf(vm, canvas), surfaceOf(vm).raster, area);
    showFrame(vm, bufferOf(vm, canvas), area, texts);
  },
);

export const GAME_CANVAS = libraryClass('javax.microedition.lcdui.game.GameCanvas', {
  kind: 'abstract',
  extends: 'Canvas',
  state: GameCanvas,
  statics: Object.fromEntries(
    Object.entries(ACTIONS).map(([name, action]) => [`int ${name}_PRESSED`, 1 << action]),
  ),
  methods: {
    'protected new(boolean)': (_, self, suppresses) => void (self.suppressesKeys = suppresses),
    'protected Graphics getGraphics()': (vm, self) =>
      graphicsOn(vm, bufferOf(vm, self), self.texts),
    'void paint(Graphics)': (vm, self, graphics) =>
      copyArea(vm, bufferOf(vm, self), graphics.raster, wholeScreen(vm)),
    'void flushGraphics()': (vm, canvas) => flush(vm, { canvas, area: wholeScreen(vm) }),
    'void flushGraphics(int, int, int, int)': (vm, canvas, ...area) =>
      flush(vm, { canvas, area: rect(...area) }),
    'int getKeyStates()'(vm, self) {
      const states = self.keysDown | self.keysPressed;
      self.keysPressed = 0;
      vm.spendMs(POLL_MS);
      return isShown(vm, self) ? states : 0;
    },
  },
});
