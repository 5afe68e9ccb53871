import { lcdPixelsOf } from '../../gfx/lcd';
import { Screen } from '../../gfx/screen';
import type { Machine } from '../machine';
import { Playback } from '../playback';
import type { GifJob } from './job';

/** The LCD's pixels at each of some moments of a clip, which must rise. Each is good until the next. */
export function* film(
  machine: Machine,
  job: GifJob,
  moments: readonly number[],
): Generator<Int32Array> {
  const screen = new Screen(job.screen);
  const playback = Playback.seek(machine, job.clip.chapters, job.clip.from);
  for (const moment of moments) {
    playback.playTo(moment);
    playback.draw(screen, screen.bounds);
    yield new Int32Array(lcdPixelsOf(screen, job.backlight).buffer);
  }
}
