// Whether pictures are enlarged onto a screen by the smooth filter. Only the one on show may be.
import type { Screen } from './screen';

const smoothScreens = new WeakSet<Screen>();

export function setSmooth(screen: Screen, isOn: boolean): void {
  if (isOn) smoothScreens.add(screen);
  else smoothScreens.delete(screen);
}

export const isSmooth = (screen: Screen) => smoothScreens.has(screen);
