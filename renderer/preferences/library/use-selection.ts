import { useState } from 'react';
import type { LibraryEntry } from '../../../common/library/entry';

type Select = (game: LibraryEntry | null) => void;

/**
 * It is the first game until one is selected, or after null is. Then it stays with its game as
 * others come and go, and passes to the next when that one goes.
 */
export function useSelection(games: readonly LibraryEntry[]): [LibraryEntry | undefined, Select] {
  const [place, setPlace] = useState<{ id?: string; index: number }>({ index: 0 });
  const found = games.findIndex(({ id }) => id === place.id);
  const index = found === -1 ? Math.min(place.index, games.length - 1) : found;
  const selected = games[index];
  if (selected && place.id && (selected.id !== place.id || index !== place.index))
    setPlace({ id: selected.id, index });
  return [selected, (game) => setPlace({ id: game?.id, index: 0 })];
}
