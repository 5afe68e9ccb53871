import { useEffect, useRef, type RefObject } from 'react';
import type { Emitter } from '../observable';
import { prefersReducedMotion } from '../reduced-motion';

const CYCLE_MS = 60;

const CYCLE: Keyframe[] = [
  { translate: '0 0' },
  { translate: '-2px 1px' },
  { translate: '2px -1px' },
  { translate: '0 0' },
];

/** Buzzes an element for about `ms`, unless the player has asked for less motion. */
function shake(element: Element, ms: number): void {
  if (prefersReducedMotion()) return;
  element.animate(CYCLE, { duration: CYCLE_MS, iterations: Math.ceil(ms / CYCLE_MS) });
}

/** A ref that shakes its element with each vibration. */
export function useShake(vibrations: Emitter<number>): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useEffect(
    () => vibrations.subscribe((ms) => element.current && shake(element.current, ms)),
    [vibrations],
  );
  return element;
}
