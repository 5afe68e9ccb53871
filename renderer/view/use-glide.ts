import { useLayoutEffect, useRef, type RefObject } from 'react';
import { prefersReducedMotion } from '../reduced-motion';
import type { Box } from './box';

const GLIDE = { duration: 420, easing: 'cubic-bezier(0.3, 0, 0.1, 1)' };

/** When `cause` changes, the element glides from its last box to this one, by a transform alone. */
export function useGlide(element: RefObject<HTMLElement | null>, box: Box, cause: unknown): void {
  const last = useRef({ box, cause });
  useLayoutEffect(() => {
    const from = last.current;
    last.current = { box, cause };
    if (from.cause === cause || prefersReducedMotion()) return;
    const shift = `translate(${from.box.x - box.x}px, ${from.box.y - box.y}px)`;
    const transform = [`${shift} scale(${from.box.width / box.width})`, 'none'];
    element.current?.animate({ transform, transformOrigin: ['0 0', '0 0'] }, GLIDE);
  });
}
