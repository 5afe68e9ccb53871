import { DIRECTION_KEYS } from '../../common/keys';
import type { HeldKeys, Source } from './held-keys';
import { directionsOf } from './stick';

/** Of the pad's width. Half of it, where steering begins, is the edge of the middle key. */
const FULL_LEAN = 1 / 3;

/** A finger on the eight-way pad. It goes on steering if it strays off the edge. */
export class PadTouch {
  /** `source` may be holding the middle key, until the finger rolls off that. */
  constructor(
    private readonly keys: HeldKeys,
    private readonly source: Source,
    private readonly pad: DOMRect,
  ) {}

  move({ clientX, clientY }: PointerEvent): void {
    const { keys, source, pad } = this;
    const x = (clientX - pad.x - pad.width / 2) / (FULL_LEAN * pad.width);
    const y = (clientY - pad.y - pad.height / 2) / (FULL_LEAN * pad.height);
    const held = directionsOf(x, y, (direction) => keys.isHolding(`${source}/${direction}`));
    if (held.length > 0) keys.release(source);
    for (const way of DIRECTION_KEYS) if (!held.includes(way)) keys.release(`${source}/${way}`);
    for (const way of held) keys.press(`${source}/${way}`, way);
  }

  lift(): void {
    for (const way of DIRECTION_KEYS) this.keys.release(`${this.source}/${way}`);
  }
}
