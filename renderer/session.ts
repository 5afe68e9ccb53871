import { CrashLimit } from '../common/crash-limit';
import { messageOf } from '../common/errors';
import { requireHandset } from '../common/handsets';
import type { Host, HostEvent, Screenshot } from '../common/host';
import { isKnownLanguage } from '../common/language/languages';
import { phrase, t, type Words } from '../common/language/words';
import { respelled } from '../common/spelling';
import type { PointerAction, ScreenFacts } from '../engine/protocol';
import type { AddressRequest } from './address';
import { Speaker } from './audio/speaker';
import type { EngineLink } from './engine-link';
import { GifSaver } from './gif-saver';
import { HeldKeys } from './input/held-keys';
import { Lean } from './lean';
import { LiveSettings } from './live-settings';
import { Emitter, Observable } from './observable';
import { Overlays } from './overlays';
import { Status } from './status';

type Engine = Pick<EngineLink, 'send' | 'suspend' | 'capture' | 'restart' | 'subscribe'>;

type GameRequest =
  Extract<HostEvent, { type: 'offeredFiles' }> | { type: 'chooseGames' | 'addSample' };

const CRASH_PERIOD_MS = 60_000;
const NO_REQUEST: AddressRequest = { skin: null, launch: null };

/** A phone that is switched on: its parts, and what can be done to it as a whole. */
export class Session {
  readonly settings: LiveSettings;
  readonly gifs: GifSaver;
  readonly saveTrouble = new Observable<Words | null>(null);
  readonly libraryTrouble = new Observable<Words | null>(null);
  /** Games to add, or a wish for some. */
  readonly gameRequests = new Emitter<GameRequest>();
  readonly status = new Status();
  readonly facts = new Observable<ScreenFacts>({
    isPaused: false,
    isForDialling: false,
    shareable: null,
    place: null,
    shownKeys: [],
    takesText: false,
  });
  readonly overlays = new Overlays();
  readonly lean = new Lean();
  /** How often the engine has been replaced. Each new one needs a canvas of its own. */
  readonly restarts = new Observable(0);
  /** The length of each vibration, in milliseconds. */
  readonly vibrations = new Emitter<number>();
  readonly screenshotRequests = new Emitter<Screenshot>();
  readonly keys = new HeldKeys();
  readonly speaker = new Speaker(
    () => {
      const { volume, muted } = this.settings.get();
      return muted ? 0 : volume;
    },
    (message) => this.host.logError(`Sound: ${message}`),
  );
  private readonly crashes = new CrashLimit(CRASH_PERIOD_MS);

  constructor(
    readonly host: Host,
    readonly engine: Engine,
  ) {
    this.settings = new LiveSettings(host, engine);
    this.gifs = new GifSaver(host, this.settings.language, (news) =>
      engine.send({ type: 'gifNews', news }),
    );
  }

  async start({ skin, launch }: AddressRequest): Promise<void> {
    const loaded = await this.host.load();
    const { games, notices, news } = loaded;
    // Whatever the host says while the language loads is newer than these.
    this.settings.setOwnSkins(loaded.ownSkins);
    this.saveTrouble.set(loaded.saveTrouble);
    await this.settings.startWith(loaded.settings, loaded.systemLanguages);
    this.engine.send({ type: 'language', pack: this.settings.language.get() });

    const skinNotices = skin === null ? this.startOnStoredHandset() : this.startOnHandset(skin);
    this.engine.send({
      type: 'start',
      startup: {
        settings: this.settings.get(),
        games,
        notices: [...notices.map(String), ...this.languageNotices(), ...skinNotices],
        news,
        launch,
        ownHandsets: this.settings.ownHandsets,
      },
    });
  }

  /** Starts a new engine from the last save. */
  restart(): Promise<void> {
    this.engine.restart();
    this.restarts.set(this.restarts.get() + 1);
    this.overlays.showsStopped.set(false);
    return this.start(NO_REQUEST);
  }

  /** After the engine has crashed: restarts it, unless it keeps doing so. */
  recover(message: string): void {
    this.host.logError(`The engine crashed: ${message}`);
    this.keys.releaseAll();
    this.speaker.hush();
    this.speaker.follow({ rate: 1, volumes: [], started: [] });
    this.gifs.cancel();
    if (this.crashes.allowsRestart(performance.now())) {
      this.overlays.tell(phrase('The phone hit a fault, and is back at its last save.'), 'trouble');
      void this.restart();
    } else {
      this.overlays.tell('');
      this.overlays.showsStopped.set(true);
      this.status.report(t('The phone has stopped.'));
    }
  }

  /** Releases every key and pauses the run. Resolves once the host has been given its save. */
  suspend(): Promise<void> {
    this.keys.releaseAll();
    this.status.expectAnswer();
    return this.engine.suspend();
  }

  /** Pauses, and takes no keys until the function that it returns is called. */
  setAside(): () => void {
    void this.suspend();
    return this.keys.lock();
  }

  openPreferences(): void {
    if (this.host.desktop) this.host.desktop.openPreferences();
    else this.overlays.showsPreferences.set(true);
  }

  point(action: PointerAction): void {
    if (this.keys.isLocked) return;
    this.status.expectAnswer();
    this.engine.send({ type: 'pointer', action });
  }

  type(text: string): void {
    this.status.expectAnswer();
    this.engine.send({ type: 'text', text });
  }

  private languageNotices(): string[] {
    const typed = this.settings.get().language;
    if (isKnownLanguage(typed)) return [];
    return [t('The settings ask for the language "{typed}", which is not here.', { typed })];
  }

  /** As `startOnHandset`, for a name that a person may have typed into the settings. */
  private startOnStoredHandset(): string[] {
    const typed = this.settings.get().handset;
    const id = respelled(
      typed,
      this.settings.handsets.get().map((handset) => handset.id),
    );
    if (id === typed) return [];
    if (id !== undefined) return this.startOnHandset(id);
    const standIn = this.settings.handset.name;
    return [
      t('The settings ask for the handset "{typed}", which is not here. {standIn} stands in.', {
        typed,
        standIn,
      }),
    ];
  }

  /** Returns what the player must be told, if there is no such handset. */
  private startOnHandset(id: string): string[] {
    try {
      this.settings.change({ handset: requireHandset(id, this.settings.handsets.get()).id });
      return [];
    } catch (error) {
      return [messageOf(error)];
    }
  }
}
