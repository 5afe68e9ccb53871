import { messageOf } from '../../../common/errors';
import type { Host } from '../../../common/host';
import type { EntryChange, LibraryEntry } from '../../../common/library/entry';
import type { LibraryNews } from '../../../common/library/game-library';
import { Observable } from '../../observable';

/** However fast games are added, the list is sorted and drawn only this often. */
export const NEWS_INTERVAL_MS = 200;

interface Listing {
  /** Null until they have been listed. */
  games: readonly LibraryEntry[] | null;
  trouble: string | null;
}

/** The library's list as it is now, with the player's changes that are still on their way. */
export class LiveGames extends Observable<Listing> {
  private readonly known = new Map<string, LibraryEntry>();
  private readonly unconfirmed = new Set<{ id: string; change: EntryChange }>();
  private rest: ReturnType<typeof setTimeout> | undefined;
  private isStale = false;

  constructor(private readonly host: Pick<Host, 'library' | 'subscribe'>) {
    super({ games: null, trouble: null });
  }

  /** Returns the function that stops. */
  follow(): () => void {
    // News that overtakes the list is applied after it.
    let early: LibraryNews[] | null = [];
    const unsubscribe = this.host.subscribe((event) => {
      if (event.type !== 'library') return;
      if (early) return void early.push(event.news);
      this.apply(event.news);
      this.publishSoon();
    });
    this.host.library.listGames().then(
      (changed) => {
        for (const news of [{ changed, removed: [] }, ...(early ?? [])]) this.apply(news);
        early = null;
        this.publish();
      },
      (error: unknown) => {
        unsubscribe();
        this.set({ games: null, trouble: messageOf(error) });
      },
    );
    return unsubscribe;
  }

  /** Shows at once, so that the next change builds on this one. */
  async change(id: string, change: EntryChange): Promise<void> {
    const asked = { id, change };
    this.unconfirmed.add(asked);
    this.publish();
    try {
      await this.host.library.changeGame(id, change);
    } finally {
      this.unconfirmed.delete(asked);
      this.publishSoon();
    }
  }

  async remove(id: string, saves: 'keep' | 'erase'): Promise<void> {
    await this.host.library.removeGame(id, saves);
    this.publish();
  }

  private apply({ changed, removed }: LibraryNews): void {
    for (const entry of changed) this.known.set(entry.id, entry);
    for (const id of removed) this.known.delete(id);
  }

  private publishSoon(): void {
    this.isStale = true;
    if (this.rest !== undefined) return;
    this.publish();
    this.rest = setTimeout(() => {
      this.rest = undefined;
      if (this.isStale) this.publishSoon();
    }, NEWS_INTERVAL_MS);
  }

  private publish(): void {
    const games = new Map(this.known);
    for (const { id, change } of this.unconfirmed) {
      const entry = games.get(id);
      if (entry) games.set(id, { ...entry, ...change });
    }
    this.isStale = false;
    this.set({ games: [...games.values()], trouble: null });
  }
}
