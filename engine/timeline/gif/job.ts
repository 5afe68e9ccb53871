import type { ScreenSpec } from '../../../common/skin';
import type { Clip } from '../clip';

/** The one message that the GIF worker takes. */
export interface GifJob {
  clip: Clip;
  screen: ScreenSpec;
  backlight: string;
}

export type GifNews =
  | { stage: 'encoding'; share: number }
  /** `dropped` if the player closed the save dialog. */
  | { stage: 'saved' | 'dropped' }
  | { stage: 'failed'; cause: string };
