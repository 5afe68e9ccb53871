import { lcdPixelsOf } from '../../gfx/lcd';
import { Screen } from '../../gfx/screen';
import type { GifJob } from '../../protocol';
import { drawPlayback, FINALE_MS } from '../../player/draw-run';
import type { Game } from '../../kit/game';
import { Playback } from '../playback';

/** The LCD's pixels at each of some moments of a clip, which must rise. Each is good until the next. */
export function* film(game: Game, job: GifJob, moments: readonly number[]): Generator<Int32Array> {
  const screen = new Screen(job.screen);
  const playback = new Playback(game, job.clip.chapters, job.clip.from);
  for (const moment of moments) {
    playback.playTo(moment);
    screen.withdrawOffers();
    drawPlayback(screen, screen.bounds, game, playback, FINALE_MS);
    yield new Int32Array(lcdPixelsOf(screen, job.backlight).buffer);
  }
}
