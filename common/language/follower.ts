import type { Catalogue } from './words';

/** Loads the languages that are asked for. Of requests that overlap, only the latest is adopted. */
export function languageFollower<Loaded extends Catalogue>(
  load: (tag: string) => Promise<Loaded>,
  adopt: (loaded: Loaded) => void,
): (tag: string) => Promise<void> {
  let wanted: string | undefined;
  return async (tag) => {
    wanted = tag;
    const loaded = await load(tag);
    if (tag === wanted) adopt(loaded);
  };
}
