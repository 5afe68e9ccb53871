import type { StageContext } from '../stage/stage';
import type { Clip } from '../timeline/clip';
import type { GifNews } from '../timeline/gif/job';

export interface PlayerContext extends StageContext {
  /** Returns the function that calls it off. */
  saveGif(clip: Clip, onNews: (news: GifNews) => void): () => void;
}
