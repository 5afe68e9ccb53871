import { phrase, t } from '../../common/language/words';
import type { LibraryNews } from '../../common/library/game-library';
import type { App } from './app';
import type { JavaContext, JavaGames } from './java-games';

/** The phone's way to the library, which costs nothing until it is used. */
export class LibraryLink {
  private games: JavaGames | null = null;
  private loading: Promise<JavaGames | null> | null = null;
  /** The game to open once the list has come, unless the player has gone elsewhere. */
  private wanted: string | null = null;
  /** What came while the list was on its way. */
  private readonly earlyNews: LibraryNews[] = [];

  constructor(
    private readonly phone: JavaContext,
    private readonly onListChange: () => void,
  ) {}

  get apps(): readonly App[] {
    return this.games?.apps ?? [];
  }

  /** Reads the list, if that has not been done. */
  prepare(): void {
    if (!this.loading) this.withGames(this.onListChange, () => undefined);
  }

  hear(news: LibraryNews): void {
    if (this.games) {
      this.games.hear(news);
      return this.onListChange();
    }
    this.earlyNews.push(news);
    this.withGames(this.onListChange, () => undefined);
  }

  open(id: string, otherwise: () => void, isReopening = false): void {
    this.wanted = id;
    this.withGames(
      (games) => {
        if (this.wanted !== id) return;
        if (games) games.open(id, otherwise, isReopening);
        else otherwise();
      },
      (message) =>
        this.wanted === id && this.phone.tell([message], otherwise, phrase('Cannot start')),
    );
  }

  cancel(): void {
    this.wanted = null;
    this.games?.cancel();
  }

  withGames(
    onGames: (games: JavaGames | null) => void,
    onFailure: (message: string) => void,
  ): void {
    if (this.games) return onGames(this.games);
    // A library that was empty, or could not be read, is asked again.
    const before = this.loading?.catch(() => null) ?? Promise.resolve(null);
    this.loading = before.then((games) => games ?? this.load());
    this.phone.after(this.loading, onGames, onFailure);
  }

  private async load(): Promise<JavaGames | null> {
    const entries = await this.phone.library.listGames();
    if (entries.length === 0) return null;
    const { JavaGames } = await import('./java-games').catch((error: unknown) => {
      throw new Error(t('Java could not be loaded. Start Candybar again.'), { cause: error });
    });
    this.games = new JavaGames(this.phone, entries);
    for (const news of this.earlyNews.splice(0)) this.games.hear(news);
    return this.games;
  }
}
