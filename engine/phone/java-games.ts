// The library's games on the phone. It is loaded, and Java with it, only if there is one.
import { chosenHandset, HANDSETS } from '../../common/handsets';
import { catalogueInUse, Phrase, phrase, t, type Words } from '../../common/language/words';
import { buildLabelsOf } from '../../common/library/builds';
import { byRecency, optionsOf, type LibraryEntry } from '../../common/library/entry';
import type { LibraryNews, OpenedGame } from '../../common/library/game-library';
import { FONTS } from '../gfx/font';
import { cached } from '../gfx/sprite';
import { iconOf } from '../java/icon';
import type { KeptContext } from '../java/keeping/context';
import { KeptGame } from '../java/keeping/kept-game';
import { lendGlyphs } from '../java/lend-glyphs';
import type { Icon } from '../ui/icon';
import type { App, Guest } from './app';
import { bestHandset } from './best-handset';
import type { PhoneContext } from './phone-context';

export interface JavaContext extends KeptContext, PhoneContext {
  readonly guest: Guest | null;
  /** Closes whatever game was open, and puts the phone on a handset. `show` enters a stage. */
  host(guest: Guest, handset: string, show: () => void): void;
  tell(notices: Words[], then: () => void, title?: Words): void;
  showGames(id?: string): void;
}

const canBeShown = (name: string) => Array.from(name).every((letter) => FONTS.bold7.has(letter));

/** Where the fonts lack its script, its file's name may do better. */
function titleOf({ title, fileName }: LibraryEntry): string {
  return [title, fileName.replace(/\.[^.]*$/, '')].find(canBeShown) ?? title;
}

function detailOf({ isWaiting, vendor }: LibraryEntry, label: string | undefined): string {
  if (label === undefined) return isWaiting ? t('A game is waiting') : vendor || t('A Java game');
  const build = label.replace('×', 'x');
  return isWaiting ? t('{build}, waiting', { build }) : build;
}

export class JavaGames {
  private readonly entries: Map<string, LibraryEntry>;
  private readonly icons = new Map<string, Icon>();
  private listed: App[] | null = null;
  /** It keeps its history until another is opened. */
  private last: KeptGame | null = null;
  private opening: string | null = null;

  constructor(
    private readonly phone: JavaContext,
    entries: readonly LibraryEntry[],
  ) {
    this.entries = new Map(entries.map((entry) => [entry.id, entry]));
    lendGlyphs();
  }

  /** The most recent first. */
  get apps(): readonly App[] {
    if (this.listed) return this.listed;
    const entries = [...this.entries.values()];
    const labelsIn = cached<string, Map<string, string>>(() => buildLabelsOf(entries));
    const detailFor = (entry: LibraryEntry) =>
      new Phrase(() => detailOf(entry, labelsIn(catalogueInUse().tag).get(entry.id)));
    return (this.listed = entries
      .toSorted(byRecency)
      .map((entry) => this.appOf(entry, detailFor(entry))));
  }

  hear({ changed, removed }: LibraryNews): void {
    const { last, phone } = this;
    this.listed = null;
    for (const entry of changed) this.entries.set(entry.id, entry);
    for (const id of removed) this.entries.delete(id);
    if (!last) return;
    const entry = this.entries.get(last.entry.id);
    if (entry) return last.follow(entry);
    last.discard();
    this.last = null;
    if (phone.guest?.id === last.entry.id) phone.showGames();
  }

  /** `isReopening` leaves the handset as it is. `otherwise` follows the reason why it did not open. */
  open(id: string, otherwise: () => void, isReopening = false): void {
    const { phone, last } = this;
    const entry = this.entries.get(id);
    if (!entry) return otherwise();
    if (last?.entry.id === id) return this.show(last, isReopening);
    if (this.opening === id) return;
    this.opening = id;
    // Its record stores may be those of the game that is open, so that one is saved first.
    phone.activeStage.suspend?.();
    phone.after(
      phone.library.openGame(id).then((files) => this.keep(entry, files)),
      (game) => (this.endOpening(id) ? this.show(game, isReopening) : game.discard()),
      (message) => this.endOpening(id) && phone.tell([message], otherwise, phrase('Cannot start')),
    );
  }

  /** The player has gone elsewhere, and a game that is being read is no longer wanted. */
  cancel(): void {
    this.opening = null;
  }

  /** False if that game is no longer wanted. */
  private endOpening(id: string): boolean {
    if (this.opening !== id) return false;
    this.opening = null;
    return true;
  }

  private keep(entry: LibraryEntry, files: OpenedGame): KeptGame {
    return new KeptGame(
      this.phone,
      entry,
      { title: titleOf(entry), icon: this.iconFor(entry) },
      files,
    );
  }

  private show(game: KeptGame, isReopening: boolean): void {
    const { phone } = this;
    const { id } = game.entry;
    const guest: Guest = {
      id,
      title: game.title,
      recover: () => game.recover(),
      close: () => game.close(),
      hotkey: (hotkey, down) => game.hotkey(hotkey, down),
      swappedTo: (handset) => phone.send(phone.library.changeGame(id, { handset })),
    };
    const handset = isReopening ? phone.settings.handset : this.handsetFor(game);
    phone.host(guest, handset, () => phone.tell(game.notices.splice(0), () => game.open()));
    if (this.last !== game) this.last?.discard();
    this.last = game;
  }

  private handsetFor({ entry, running }: KeptGame): string {
    const { handsets, settings } = this.phone;
    const usual = chosenHandset(settings.openGame?.handsetBefore ?? settings.handset, handsets);
    const { screen } = running ?? optionsOf(entry);
    return (handsets.find(({ id }) => id === entry.handset) ?? bestHandset(screen, HANDSETS, usual))
      .id;
  }

  private iconFor({ id, icon }: LibraryEntry): Icon {
    const known = this.icons.get(id) ?? iconOf(icon);
    this.icons.set(id, known);
    return known;
  }

  private appOf(entry: LibraryEntry, detail: Words): App {
    const { id } = entry;
    return {
      id,
      title: titleOf(entry),
      icon: this.iconFor(entry),
      detail,
      mayBeCut: true,
      open: () => this.open(id, () => this.phone.showGames(id)),
    };
  }
}
