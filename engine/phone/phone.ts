import { keyboardBindings } from '../../common/bindings';
import { messageOf, traceOf } from '../../common/errors';
import { allHandsets, chosenHandset } from '../../common/handsets';
import type { Keyboard, LayoutMap } from '../../common/keyboard';
import type { Hotkey, PhoneKey } from '../../common/keys';
import { phrase, type Words } from '../../common/language/words';
import { libraryFrom, type GameLibrary } from '../../common/library/game-library';
import type { Settings, SettingsChange } from '../../common/settings';
import type { Shareable } from '../../common/sharing';
import type { Handset } from '../../common/skin';
import { fingerOn, lcdPixelsOf, pixelUnder } from '../gfx/lcd';
import { Screen } from '../gfx/screen';
import type { Battery, PhonePort, PhoneStartup, PointerAction } from './port';
import type { GifNews } from '../timeline/gif/job';
import type { App, Guest } from './app';
import type { JavaContext } from './java-games';
import { LibraryLink } from './library-link';
import type { Toast } from '../ui/toast';
import { CUES } from '../sound/cues';
import { dialTonesOf } from '../sound/dial-tones';
import { MixTeller } from '../sound/mix';
import type { Tune } from '../sound/tune';
import type { Clip } from '../timeline/clip';
import type { Game } from '../kit/game';
import { Pointer } from '../stage/pointer';
import type { Run } from '../session/run';
import { Scheduler } from '../stage/scheduler';
import { GameSession } from '../session/session';
import type { Stage } from '../stage/stage';
import { alert } from '../ui/alert';
import { keyNamesOf } from '../ui/key-help';
import { appOf, installGames, requireGame, type InstalledGame } from './installed-games';
import { PhoneScreens } from './screens';
import { switchOn } from './switch-on';
import { Toaster } from './toaster';

/** More than any MIDlet's field holds. */
const LONGEST_TYPED = 100_000;

/** The whole phone, with no window: keys and ticks go in, and frames and messages come out. */
export class Phone implements JavaContext {
  screen: Screen;
  /** The game that is open, if any. */
  session: GameSession | null = null;
  /** The Java game that is open, if any. */
  guest: Guest | null = null;
  lastRun: Run | null = null;
  settings: Settings;
  layout: LayoutMap = new Map();
  handsets: readonly Handset[];
  battery: Battery | null = null;
  readonly scheduler: Scheduler;
  readonly games: InstalledGame[];
  readonly library: GameLibrary;
  readonly java: LibraryLink;
  readonly screens: PhoneScreens;
  private readonly pointer: Pointer;
  private readonly mixes = new MixTeller((mix) => this.port.send({ type: 'mix', mix }));
  /** The screen that the last paste opened, and the one that it goes back to. */
  private pasted: { over: Stage; under: Stage } | null = null;
  private isTouched = false;
  private readonly toaster = new Toaster(() => this.now());
  private onCopied: (() => void) | null = null;
  private onGifNews: ((news: GifNews) => void) | null = null;

  constructor(
    games: readonly Game[],
    startup: PhoneStartup,
    private readonly port: PhonePort,
  ) {
    this.settings = startup.settings;
    this.handsets = allHandsets(startup.ownHandsets);
    this.screen = new Screen(chosenHandset(this.settings.handset, this.handsets).screen);
    this.screen.keyNames = keyNamesOf(this.keyboard);
    this.games = installGames(games, startup.games, (write) => port.send({ type: 'save', write }));
    this.library = libraryFrom(
      () => port.library ?? Promise.reject(new Error('There is no library.')),
    );
    this.java = new LibraryLink(this, () => this.refreshGames());
    this.screens = new PhoneScreens(this);
    this.scheduler = new Scheduler(this.screens.idle, (error) => this.recover(error));
    this.pointer = new Pointer(this.scheduler);

    const notices = [...startup.notices, ...this.games.flatMap(({ save }) => save.notice ?? [])];
    this.scheduler.guard(() => this.tell(notices, () => switchOn(this, startup)));
  }

  get keyboard(): Keyboard {
    return {
      bindings: keyboardBindings(this.settings),
      layout: this.layout,
      isAbsent: this.isTouched,
    };
  }

  get apps(): App[] {
    return [
      ...this.java.apps,
      ...this.games.map((installed) => appOf(installed, () => this.open(installed).showCover())),
    ];
  }

  get activeStage(): Stage {
    return this.scheduler.active;
  }

  get isPaused(): boolean {
    return this.scheduler.active.isPaused ?? false;
  }

  hotkey(hotkey: Hotkey, down: boolean): void {
    this.guard(() => this.guest?.hotkey?.(hotkey, down));
  }

  key(key: PhoneKey, down: boolean): void {
    this.pointer.forgetAim();
    const leaves = key === 'end' && down && !this.scheduler.active.takesEnd;
    if (!leaves) return this.scheduler.key(key, down);
    this.scheduler.guard(() => this.leaveFor(this.screens.idle));
    this.play(CUES.back);
  }

  point(action: PointerAction): void {
    const { pointer, screen } = this;
    switch (action.kind) {
      case 'press':
        return pointer.press(
          screen,
          pixelUnder(screen, action),
          this.now().getTime(),
          fingerOn(screen, action),
        );
      case 'move':
        return pointer.move(screen, pixelUnder(screen, action));
      case 'lift':
        return pointer.lift();
      case 'wheel':
        return pointer.scroll(action.steps);
    }
  }

  /** From the real keyboard, for a stage that takes text. */
  type(text: string): void {
    this.scheduler.guard(() => this.scheduler.active.enterText?.(text.slice(0, LONGEST_TYPED)));
  }

  /** Takes text as a number to dial. Until one is rung, what was on the screen is still there. */
  paste(text: string): void {
    const { active } = this.scheduler;
    if (active.isBusy) return;
    const under = this.pasted?.over === active ? this.pasted.under : active;
    this.scheduler.guard(() => {
      this.screens.takeMessage(text, !under.isResult, () => this.enter(under));
      const over = this.scheduler.active;
      this.pasted = over.place === 'run' ? null : { under, over };
    });
  }

  hearOfCopy(): void {
    this.onCopied?.();
  }

  hearOfGif(news: GifNews): void {
    this.scheduler.guard(() => this.onGifNews?.(news));
  }

  /** Takes settings that were changed outside the phone. */
  applySettings(change: SettingsChange): void {
    const { handset = this.settings.handset } = change;
    if (handset !== this.settings.handset) this.guest?.swappedTo?.(handset);
    this.settings = { ...this.settings, ...change };
    const spec = chosenHandset(this.settings.handset, this.handsets).screen;
    if (spec !== this.screen.spec) this.screen = new Screen(spec);
    this.screen.keyNames = keyNamesOf(this.keyboard);
  }

  changeSettings(change: SettingsChange): void {
    this.applySettings(change);
    this.port.send({ type: 'settings', change });
  }

  setTouched(isTouched: boolean): void {
    if (isTouched === this.isTouched) return;
    this.isTouched = isTouched;
    this.applySettings({});
  }

  setOwnHandsets(own: readonly Handset[]): void {
    this.handsets = allHandsets(own);
    this.applySettings({});
  }

  /** Draws the active stage, and returns the LCD's pixels as RGBA bytes. */
  frame(): Uint8ClampedArray<ArrayBuffer> {
    this.drawOn(this.screen);
    return lcdPixelsOf(this.screen, this.settings.backlight);
  }

  drawOn(screen: Screen): void {
    this.scheduler.draw(screen);
    this.toaster.draw(screen);
  }

  /** What the LCD shows, in words. */
  describe(): string {
    return this.toaster.describeOver(this.scheduler.describe(), this.isPaused);
  }

  /** When a still screen will next look different, which may be never. */
  msUntilRedraw(): number {
    return Math.min(
      this.toaster.msUntilGone(),
      this.scheduler.active.msUntilRedraw?.() ?? Infinity,
    );
  }

  toast(toast: Toast): void {
    this.toaster.show(toast);
  }

  /** Throws a message for the player if there is no such game. */
  openGame(id: string): GameSession {
    return this.open(requireGame(this.games, id));
  }

  /** The phone reopens in at most one game: the last that was open. */
  open({ game, save }: InstalledGame): GameSession {
    this.closeSession(game);
    this.session = new GameSession(this, game, save);
    return this.session;
  }

  host(guest: Guest, handset: string, show: () => void): void {
    const handsetBefore = this.settings.openGame?.handsetBefore ?? this.settings.handset;
    this.scheduler.active.suspend?.();
    this.closeGames();
    this.changeSettings({ handset, openGame: { id: guest.id, handsetBefore } });
    this.guest = guest;
    show();
  }

  playJavaGame(id: string): void {
    this.guard(() => this.java.open(id, () => this.showGames(id)));
  }

  showIdle(): void {
    this.leaveFor(this.screens.idle);
  }

  /** At the game that is named, or else where the list last was. */
  showGames(id?: string): void {
    this.leaveFor(this.screens.games(id));
  }

  showJavaGame(id: string): void {
    const show = () => this.showGames(id);
    this.java.withGames(show, (message) => this.tell([message], show));
  }

  askFor(what: 'chooseGames' | 'addSample'): void {
    this.port.send({ type: what });
  }

  guard(action: () => void): void {
    const { active } = this.scheduler;
    this.scheduler.guard(action);
    if (this.scheduler.active !== active) this.port.wake?.();
  }

  after<Value>(
    call: Promise<Value>,
    onValue: (value: Value) => void,
    onFailure: (message: string) => void,
  ): void {
    void call
      .then(
        (value) => this.scheduler.guard(() => onValue(value)),
        (error: unknown) => this.scheduler.guard(() => onFailure(messageOf(error))),
      )
      .then(() => this.port.wake?.());
  }

  send(call: Promise<void>): void {
    call.catch((error: unknown) => this.port.send({ type: 'error', message: traceOf(error) }));
  }

  enter(stage: Stage): void {
    this.toaster.clear();
    this.scheduler.enter(stage);
  }

  claimHeldKeys(): PhoneKey[] {
    return this.scheduler.claimHeldKeys();
  }

  exit(): void {
    this.showGames(this.guest?.id);
  }

  play(notes: Tune): void {
    if (!this.settings.muted) this.port.send({ type: 'sound', notes, wave: 'square' });
  }

  playTone(key: PhoneKey): void {
    if (this.settings.muted) return;
    for (const notes of dialTonesOf(key)) this.port.send({ type: 'sound', notes, wave: 'sine' });
  }

  /** Tells the loudspeaker what has changed of the active stage's sounds. Muted, it has nothing to do. */
  followSounds(): void {
    const { scheduler, settings } = this;
    const isHeard = !settings.muted && settings.volume > 0;
    this.mixes.follow(
      scheduler.guard(() => (isHeard ? scheduler.active.soundscape?.() : undefined)),
    );
  }

  hush(): void {
    this.mixes.follow();
    this.port.send({ type: 'hush' });
  }

  vibrate(ms: number): void {
    if (this.settings.vibration) this.port.send({ type: 'vibrate', ms });
  }

  copy(shareable: Shareable, onCopied: () => void): void {
    this.onCopied = onCopied;
    this.port.send({ type: 'copy', shareable });
  }

  saveGif(clip: Clip, onNews: (news: GifNews) => void): () => void {
    const job = { clip, screen: this.screen.spec, backlight: this.settings.backlight };
    this.onGifNews = onNews;
    this.port.send({ type: 'saveGif', job });
    return () => {
      this.onGifNews = null;
      this.port.send({ type: 'cancelGif' });
    };
  }

  newSeed(): number {
    return this.port.newSeed();
  }

  now(): Date {
    return this.port.now();
  }

  tell([notice, ...rest]: Words[], then: () => void, title: Words = phrase('Notice')): void {
    if (notice === undefined) then();
    else this.enter(alert(this, title, notice, () => this.tell(rest, then, title)));
  }

  private refreshGames(): void {
    if (this.screens.isGamesList(this.scheduler.active)) this.enter(this.screens.games());
  }

  private leaveFor(stage: Stage): void {
    this.enter(stage);
    this.closeSession();
  }

  /** A Java game's handset goes with it. */
  private closeSession(except?: Game): void {
    const { openGame } = this.settings;
    this.closeGames(except);
    if (openGame) this.changeSettings({ handset: openGame.handsetBefore, openGame: null });
  }

  private closeGames(except?: Game): void {
    this.java.cancel();
    this.guest?.close?.();
    this.session = null;
    this.guest = null;
    for (const { game, save } of this.games) {
      if (game !== except && save.value.isOpen) save.update({ isOpen: false });
    }
  }

  private recover(error: unknown): Stage {
    const culprit = this.session?.game.title ?? this.guest?.title;
    this.port.send({
      type: 'error',
      message: `${String(culprit ?? 'This screen')}: ${traceOf(error)}`,
    });
    // The fault may have spoilt it, so Continue goes back to the save.
    this.lastRun = null;
    this.guest?.recover();
    this.closeSession();
    const message = culprit
      ? phrase('{game} hit a fault and had to stop. Your saves are safe.', { game: culprit })
      : phrase('This screen hit a fault and had to stop. Your saves are safe.');
    return alert(this, phrase('Sorry'), message, () => this.enter(this.screens.idle));
  }
}
