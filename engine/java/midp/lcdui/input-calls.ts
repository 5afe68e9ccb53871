// The Java methods that each kind of input is given to.
export const KEY_CALLS = {
  press: 'void keyPressed(int)',
  repeat: 'void keyRepeated(int)',
  release: 'void keyReleased(int)',
} as const;

export const POINTER_CALLS = {
  press: 'void pointerPressed(int, int)',
  drag: 'void pointerDragged(int, int)',
  lift: 'void pointerReleased(int, int)',
} as const;
