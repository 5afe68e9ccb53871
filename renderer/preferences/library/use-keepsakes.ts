import { useEffect, useState } from 'react';
import type { LibraryEntry } from '../../../common/library/entry';
import type { GameLibrary, SlotHeadings } from '../../../common/library/game-library';
import { base64Of } from './pixels';

/** So that nothing is read for the games that a held arrow key passes over. */
const SETTLE_MS = 80;

export interface Keepsakes {
  /** In base64. */
  picture: string | null;
  slots: SlotHeadings;
}

/** Undefined until they are read, and read again once it may have been played some more. */
export function useKeepsakes(library: GameLibrary, game: LibraryEntry): Keepsakes | undefined {
  const { id, playedMs, isWaiting } = game;
  const [keepsakes, setKeepsakes] = useState<Keepsakes>();
  useEffect(() => {
    let isWanted = true;
    async function read(): Promise<void> {
      // The game can be played, set and removed without them.
      const [png, slots] = await Promise.all([
        library.pictureOf(id).catch(() => null),
        library.listSlots(id).catch(() => ({})),
      ]);
      if (isWanted) setKeepsakes({ picture: png && base64Of(png), slots });
    }
    const timer = setTimeout(() => void read(), SETTLE_MS);
    // A slot that is saved in the phone's window makes no news.
    const onFocus = () => void read();
    addEventListener('focus', onFocus);
    return () => {
      removeEventListener('focus', onFocus);
      isWanted = false;
      clearTimeout(timer);
    };
  }, [library, id, playedMs, isWaiting]);
  return keepsakes;
}
