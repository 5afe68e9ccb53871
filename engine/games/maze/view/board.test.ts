import { expect, test } from 'vitest';
import { HANDSETS } from '../../../../common/handsets';
import { started } from '../../../../test/support/mashing';
import { bottomOf, rect, rightOf } from '../../../base/geometry';
import { Screen } from '../../../gfx/screen';
import { drawBoard } from './board';
import { maze } from '..';

/** Notes each sprite as it looked when it was drawn. */
class WatchingScreen extends Screen {
  sprites = [];

  blit(sprite, x, y) {
    super.blit(sprite, x, y);
    const box = rect(x, y, sprite.width, sprite.height);
    this.sprites.push({ box, clip: this.clip, pixels: this.pixelsIn(box) });
  }

  pixelsIn({ x, y, width, height }) {
    return Array.from({ length: width * height }, (_, at) =>
      this.pixelAt(x + (at % width), y + Math.floor(at / width)),
    );
  }
}

test.each(HANDSETS)('on $id no scroll bar covers the flag or the player', (handset) => {
  const { state } = started(maze, { round: '20' }, 1).report();
  const last = state.size - 1;
  const screen = new WatchingScreen(handset.screen);
  // A little over three rooms, which are larger on the tall screen.
  const side = screen.isTall ? 80 : 57;
  drawBoard(screen, { ...state, player: { x: last - 1, y: last } }, rect(0, 0, side, side), null);
  const flagAndPlayer = screen.sprites.slice(-2);
  expect(flagAndPlayer).toHaveLength(2);
  for (const { box, clip, pixels } of flagAndPlayer) {
    expect(screen.pixelsIn(box)).toEqual(pixels);
    expect(rightOf(box)).toBeLessThanOrEqual(rightOf(clip));
    expect(bottomOf(box)).toBeLessThanOrEqual(bottomOf(clip));
  }
});
