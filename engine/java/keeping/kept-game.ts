import { nameOfInput } from '../../../common/keyboard';
import type { Hotkey } from '../../../common/keys';
import { catalogueInUse, Phrase, phrase, type Words } from '../../../common/language/words';
import { optionsOf, type LibraryEntry } from '../../../common/library/entry';
import type { OpenedGame } from '../../../common/library/game-library';
import type { GameOptions } from '../../../common/library/game-options';
import { FULL_SPEED } from '../../../common/settings';
import type { Recording } from '../../timeline/recording';
import type { Icon } from '../../ui/icon';
import { MidletMachine } from '..';
import { loadRecordStores, stampOf, storesOf } from '../midp/rms/stores';
import { midletLocaleOf, midletOptionsOf, type MidletOptions } from '../options';
import { midletList } from '../pages/midlet-list';
import { settingsPage, speedList, type GameSettings } from '../pages/settings';
import { MidletSession } from '../session';
import { openSuite, type Suite } from '../suite';
import type { KeptContext } from './context';
import { momentFromBytes, storesFromBytes } from './formats';
import { Keeper } from './keeper';
import { Slots } from './slots';

const FAST_FORWARD_TIMES = 4;
const HINT_MS = 5000;
/** Among the settings' `usedHints`. */
const PAUSE_HINT = 'pauseMenu';

const DAMAGE_NOTICES: Record<OpenedGame['damage'][number], Words> = {
  waiting: phrase(
    'The moment that was waiting is damaged. The game starts from what it saved itself.',
  ),
  newestStores: phrase("The game's own save is damaged. The copy from just before it is used."),
  stores: phrase("The game's own save is damaged, and so is its copy. Its slots are not affected."),
};

/** A Java game of the library, from when it is opened: nothing of it is lost. */
export class KeptGame implements GameSettings {
  readonly session: MidletSession;
  /** What the player must be told before it is first shown. */
  readonly notices: Words[];
  private readonly suite: Suite;
  private readonly keeper: Keeper;
  private readonly slots: Slots;
  private isHurrying = false;
  private isOpen = false;

  /** Throws a message for the player if it cannot be played. */
  constructor(
    private readonly context: KeptContext,
    public entry: LibraryEntry,
    looks: { title: string; icon: Icon },
    private readonly files: OpenedGame,
  ) {
    const { id, playedMs } = entry;
    this.suite = openSuite(files.jar, files.jad ?? undefined);
    this.notices = files.damage.map((what) => DAMAGE_NOTICES[what]);
    this.keeper = new Keeper(
      context,
      id,
      files.stores ? storesFromBytes(files.stores) : [],
      playedMs,
    );
    this.slots = new Slots(context, {
      id,
      liveRun: () => this.session.liveRun,
      machineAt: (bytes) => this.machineAt(bytes).machine,
      playOn: (machine) => this.session.play(this.track(machine, true)).resume(),
      interrupt: () => () => (this.isOpen ? this.session.open() : context.exit()),
      isOpen: () => this.isOpen,
    });
    this.session = new MidletSession(context, looks, {
      restart: () => this.restart(),
      save: (when) => this.keeper.save(when),
      speed: () =>
        this.isHurrying ? FAST_FORWARD_TIMES * FULL_SPEED : optionsOf(this.entry).speed,
      onPauseKey: () => this.retireHint(),
      pages: {
        save: (onBack) => this.slots.showPage('save', onBack),
        load: (onBack) => this.slots.showPage('load', onBack),
        speed: (onBack) => context.enter(speedList(context, this, onBack)),
        settings: (onBack) => context.enter(settingsPage(context, this, onBack)),
      },
    });
    if (files.waiting) this.takeUp(files.waiting);
  }

  get title(): string {
    return this.session.title;
  }

  /** The options that the run under way started with. */
  get running(): MidletOptions | undefined {
    return this.session.liveRun?.machine.recipe.options;
  }

  open(): void {
    this.isOpen = true;
    this.session.open();
  }

  close(): void {
    this.isOpen = false;
    this.isHurrying = false;
  }

  /** It has left the library. */
  discard(): void {
    this.keeper.stop();
  }

  recover(): void {
    this.session.recover();
  }

  hotkey(hotkey: Hotkey, down: boolean): void {
    if (hotkey === 'fastForward') this.hurry(down);
    else if (down && hotkey === 'quickSave') this.slots.save('quick');
    else if (down) this.slots.load('quick');
  }

  choose(chosen: Partial<GameOptions>): void {
    this.follow({ ...this.entry, chosen });
    this.context.send(this.context.library.changeGame(this.entry.id, { chosen }));
  }

  /** Its entry has changed. What needs no restart takes effect, at the cost of its history. */
  follow(entry: LibraryEntry): void {
    this.entry = entry;
    const { running, session } = this;
    const { keys, fps } = optionsOf(entry);
    if (!running || !session.liveRun || (keys === running.keys && fps === running.fps)) return;
    const machine = this.machineWith({ ...running, keys, fps });
    machine.restore(session.liveRun.machine.peek());
    session.replace(this.track(machine, this.keeper.hasOwnStores));
  }

  private machineWith(options: MidletOptions): MidletMachine {
    const { jar, jad } = this.files;
    return new MidletMachine({ kind: 'midlet', jar, jad: jad ?? undefined, options }, this.suite);
  }

  private machineAt(bytes: Uint8Array) {
    const { options, snapshot, hasOwnStores } = momentFromBytes(bytes);
    const { keys, fps } = optionsOf(this.entry);
    const machine = this.machineWith({ ...options, keys, fps });
    machine.restore(snapshot);
    return { machine, hasOwnStores };
  }

  /** The library's record stores may be newer than the moment's: after a kill, or from another build. */
  private takeUp(waiting: Uint8Array): void {
    const { context, keeper, files } = this;
    try {
      const { machine, hasOwnStores } = this.machineAt(waiting);
      const areWhole = files.stores !== null && files.damage.length === 0;
      const differ = stampOf(storesOf(machine.vm).values()) !== stampOf(keeper.stores);
      if (areWhole && differ && !hasOwnStores) loadRecordStores(machine.vm, keeper.stores);
      this.session.hold(this.track(machine, hasOwnStores));
      // The moment holds all that they did.
      if (!hasOwnStores) this.notices.length = 0;
    } catch {
      this.notices.push(DAMAGE_NOTICES.waiting);
      context.send(context.library.setWaitingAside(this.entry.id));
    }
  }

  private track(machine: MidletMachine, hasOwnStores: boolean): Recording<MidletMachine> {
    const recording = this.session.record(machine);
    this.keeper.follow(recording, hasOwnStores);
    return recording;
  }

  restart(): void {
    const { context, suite, session } = this;
    if (suite.midlets.length === 1) return this.start(1);
    const onBack = () => (session.liveRun ? session.open() : context.exit());
    context.enter(midletList(context, suite, (midlet) => this.start(midlet), onBack));
  }

  private start(midlet: number): void {
    const { context, keeper } = this;
    const now = context.now();
    const date = { startMs: now.getTime(), utcOffset: -now.getTimezoneOffset() };
    const machine = this.machineWith({
      ...midletOptionsOf(optionsOf(this.entry)),
      midlet,
      locale: midletLocaleOf(catalogueInUse().tag),
      ...date,
    });
    keeper.save('now');
    loadRecordStores(machine.vm, keeper.stores);
    this.session.play(this.track(machine, false));
    if (context.settings.usedHints.includes(PAUSE_HINT)) return;
    const { keyboard } = context;
    const key = new Phrase(() => nameOfInput(keyboard, 'end'));
    const text = keyboard.isAbsent
      ? phrase('Red key: pause and save')
      : phrase('{key}: pause and save', { key });
    context.toast({ text, ms: HINT_MS, isSpoken: false });
  }

  private retireHint(): void {
    const { context } = this;
    const { usedHints } = context.settings;
    if (usedHints.includes(PAUSE_HINT)) return;
    context.changeSettings({ usedHints: [...usedHints, PAUSE_HINT] });
    context.toast({ text: '', ms: 0, isSpoken: false });
  }

  private hurry(isDown: boolean): void {
    if (isDown === this.isHurrying || (isDown && !this.session.run?.stage.isBusy)) return;
    this.isHurrying = isDown;
    const text = phrase('Fast-forward x{times}', { times: FAST_FORWARD_TIMES });
    this.context.toast({ text, ms: isDown ? Infinity : 0, isSpoken: true });
  }
}
