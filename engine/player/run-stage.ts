import { isDirectionKey, type PhoneKey } from '../../common/keys';
import { sentences, stated, t, type Words } from '../../common/language/words';
import { FULL_SPEED, type Aid } from '../../common/settings';
import type { Screen } from '../gfx/screen';
import { CUES } from '../sound/cues';
import type { Soundscape } from '../sound/mix';
import type { KeyEvent, Repeat, Stage, StageContext } from '../stage/stage';
import type { Machine } from '../timeline/machine';
import type { Recording } from '../timeline/recording';
import type { SoftKeys } from '../ui/chrome';
import { isSelectKey } from '../ui/navigation';
import { Autosave } from './autosave';
import { drawRun } from './draw-run';
import { CountIn, Rewind, type Interlude } from './interludes';
import { drawPauseSign } from './pause-sign';
import { soundscapeOf } from './soundscape';
import type { Terms } from './terms';

type Phase =
  | { name: 'playing' }
  /** `page` covers the machine: its pause menu, or the warning about an aid. */
  | { name: 'paused'; page: Stage | null; isWarning?: true }
  | { name: 'interlude'; interlude: Interlude };

/** Plays any machine: input, pause, going back, and saving as it goes. */
export class RunStage implements Stage {
  readonly place = 'run';
  private phase: Phase = { name: 'playing' };
  private readonly autosave = new Autosave((when) => this.terms.save(when));
  /** In hundredths of a tick, what the machine is owed at the player's speed. */
  private owed = 0;
  private lastActive: Date;

  constructor(
    private readonly context: StageContext,
    private recording: Recording,
    private readonly terms: Terms,
  ) {
    this.lastActive = context.now();
  }

  get usesDigits(): boolean {
    return !this.isPaused && this.machine.usesDigits;
  }

  get isPaused(): boolean {
    return this.phase.name === 'paused';
  }

  get chosen(): Words | undefined {
    return this.page?.chosen;
  }

  get isBusy(): boolean {
    return !this.isPaused;
  }

  get isPlaying(): boolean {
    return this.phase.name === 'playing';
  }

  get isRewinding(): boolean {
    return this.interlude instanceof Rewind;
  }

  get takesEnd(): boolean {
    return this.terms.keys.pause === 'end' && !this.isPaused;
  }

  get takesEveryClick(): boolean {
    return this.isPlaying && Boolean(this.terms.takesEveryClick);
  }

  get takesSwipes(): boolean {
    return !this.isPaused && Boolean(this.terms.takesSwipes);
  }

  get takesText(): boolean {
    return this.isPlaying && Boolean(this.machine.takesText);
  }

  private get machine(): Machine {
    return this.recording.machine;
  }

  private get speed(): number {
    const usual = this.machine.isRealTime ? this.context.settings.speed : FULL_SPEED;
    return this.terms.speed?.() ?? usual;
  }

  private get page(): Stage | null {
    return this.phase.name === 'paused' ? this.phase.page : null;
  }

  private get interlude(): Interlude | null {
    return this.phase.name === 'interlude' ? this.phase.interlude : null;
  }

  /** Ends a pause or a count-in at once. A recording that is given takes the place of its own. */
  playOn(recording = this.recording): void {
    if (this.isRewinding) return;
    this.recording = recording;
    this.phase = { name: 'playing' };
  }

  /** Stays paused, if it is. */
  replace(recording: Recording): void {
    this.recording = recording;
    if (this.interlude) this.showPause();
  }

  /** Pauses, at the top of its pause menu if it has one. */
  showPause(): void {
    this.phase = { name: 'paused', page: this.terms.pauseMenu?.(() => this.resume()) ?? null };
  }

  /** Tells a machine that stands still how long it has done so. */
  noteRest(): void {
    const now = this.context.now();
    this.recording.ponder(now.getTime() - this.lastActive.getTime());
    this.lastActive = now;
  }

  suspend(): void {
    this.recording.holdOnly([]);
    if (!this.isPaused) this.showPause();
    this.autosave.save('now');
  }

  resume(): void {
    const { recording, machine, context } = this;
    recording.holdOnly([]);
    this.lastActive = context.now();
    if (machine.isRealTime && machine.isMoving) {
      const interlude = new CountIn(context, recording, context.claimHeldKeys());
      this.phase = { name: 'interlude', interlude };
    } else {
      this.phase = { name: 'playing' };
      context.play(CUES.move);
    }
  }

  /** Rewinds for as long as its key is held, or takes a turn back. */
  goBack(): void {
    const { recording, machine, context } = this;
    if (!recording.canGoBack) return context.play(CUES.refuse);
    if (!this.mayUse('rewind', () => this.goBack())) return;
    if (machine.isRealTime) {
      const steering = context.claimHeldKeys().filter(isDirectionKey);
      const keysDown = machine.hasEnded ? steering : [...machine.held, ...steering];
      const interlude = new Rewind(context, recording, this.terms.keys.rewind, keysDown);
      this.phase = { name: 'interlude', interlude };
    } else {
      recording.takeBackTurn();
      recording.holdOnly([]);
      this.phase = { name: 'playing' };
      context.play(CUES.rewind);
    }
    this.autosave.save('now');
  }

  leave(): void {
    this.context.hush();
    if (!this.machine.hasEnded) this.suspend();
  }

  key(event: KeyEvent): void {
    const { key, action } = event;
    const { page, interlude, terms } = this;
    const isWarning = this.phase.name === 'paused' && this.phase.isWarning;
    if (key === terms.keys.rewind && action === 'press' && !isWarning) return this.goBack();
    if (page) return page.key(event);
    if (key === terms.keys.pause || key === terms.keys.quit || this.isPaused) {
      if (action === 'press') this.control(key);
    } else if (interlude) {
      interlude.key(event);
      this.endInterludeIfOver();
    } else if (!terms.referee?.asksForHint(event) || this.mayUse('hint', () => this.tap(key))) {
      this.play(() => this.recording.key(event));
    }
  }

  point(index: number): void {
    if (this.isPlaying) this.play(() => this.recording.touch({ pressed: index }));
    else this.page?.point?.(index);
  }

  drag(index: number): void {
    if (!this.isPlaying || !this.machine.takesDrags) return;
    this.play(() => this.recording.touch({ draggedTo: index }));
  }

  lift(): void {
    if (!this.isPlaying || !this.machine.takesDrags) return;
    this.play(() => this.recording.touch({ isLifted: true }));
  }

  enterText(text: string): void {
    if (this.takesText) this.play(() => this.recording.type(text));
  }

  scroll(steps: number): void {
    this.page?.scroll?.(steps);
  }

  repeatOf(key: PhoneKey): Repeat | null {
    return this.isPlaying ? this.machine.repeatOf(key) : (this.page?.repeatOf?.(key) ?? null);
  }

  isMoving(): boolean {
    const { page, interlude } = this;
    if (page) return false;
    if (interlude) return interlude.isMoving();
    return this.machine.isAnimated || (this.isPlaying && this.machine.isMoving);
  }

  tick(): void {
    const { interlude } = this;
    if (interlude) {
      this.autosave.noteTick();
      interlude.tick();
      this.endInterludeIfOver();
    } else if (this.isPlaying && this.machine.isMoving) {
      this.autosave.noteTick();
      this.tickAtSpeed();
    }
  }

  checkpoint(): void {
    this.autosave.saveIfDue(this.interlude?.isMoving() ?? this.machine.isMoving);
    if (!this.isPlaying) return;
    if (this.machine.isMoving) this.machine.thinkAhead?.();
    // A snapshot that is due would otherwise come between the next key and its picture.
    else this.recording.history.pass(0);
  }

  soundscape(): Soundscape | undefined {
    return this.isPlaying ? soundscapeOf(this.machine, this.speed / FULL_SPEED) : undefined;
  }

  draw(screen: Screen, ambientMs: number): void {
    const { page, isPaused } = this;
    if (page) return page.draw(screen, ambientMs);
    const moment = { ambientMs, isPaused, endedMs: null };
    const signRoom = drawRun(screen, this.machine, moment, this.softKeys(screen));
    if (isPaused) drawPauseSign(screen, signRoom, this.terms.speedPage ? this.speed : null);
    this.interlude?.draw(screen, signRoom);
  }

  describe(): string {
    const { page } = this;
    if (page) return sentences(!page.isPaused && stated(t('Paused')), page.describe());
    const { mark, goal } = this.terms.referee ?? {};
    return sentences(
      this.isPaused ? stated(t('Paused')) : this.interlude?.spoken,
      this.machine.describe(),
      mark?.spoken,
      goal && stated(goal),
    );
  }

  private softKeys({ size }: Screen): SoftKeys {
    const { keys, referee } = this.terms;
    const hasSpeedTab = size !== 'large' && this.isPaused && this.terms.speedPage;
    const pause = keys.pause === 'softLeft' ? t('Pause') : undefined;
    return {
      left: this.isPaused ? t('Resume') : pause,
      centre: hasSpeedTab ? undefined : (size === 'large' && referee?.goal) || referee?.mark?.label,
      right: keys.quit === 'softRight' ? t('Menu') : undefined,
    };
  }

  private control(key: PhoneKey): void {
    const { terms, context } = this;
    if (key === terms.keys.quit) {
      terms.quit();
      context.play(CUES.back);
    } else if (!this.isPaused) {
      this.suspend();
      terms.onPauseKey?.();
      context.play(CUES.pause);
    } else if (key === terms.keys.pause || isSelectKey(key)) {
      this.resume();
    } else if (key === 'star' && terms.speedPage) {
      this.phase = { name: 'paused', page: terms.speedPage(() => this.showPause()) };
      context.play(CUES.choose);
    }
  }

  private tap(key: PhoneKey): void {
    this.resume();
    for (const action of ['press', 'release'] as const) this.key({ key, action });
  }

  /** False if the referee has something to say first, which pauses. */
  private mayUse(aid: Aid, useAid: () => void): boolean {
    const answers = { useAid, resume: () => this.resume(), decline: () => this.showPause() };
    const page = this.terms.referee?.allow(aid, answers);
    if (!page) return true;
    this.suspend();
    this.phase = { name: 'paused', page, isWarning: true };
    return false;
  }

  private play(act: () => void): void {
    this.noteRest();
    act();
    this.noteInput();
  }

  private tickAtSpeed(): void {
    const { recording, machine, context, speed } = this;
    if (speed !== FULL_SPEED && !this.mayUse('speed', () => this.resume())) return;
    for (this.owed += speed; this.owed >= FULL_SPEED; this.owed -= FULL_SPEED) recording.tick();
    if (!machine.isMoving) this.lastActive = context.now();
    this.followMachine();
  }

  private endInterludeIfOver(): void {
    const { interlude } = this;
    if (!interlude?.isOver) return;
    this.phase = { name: 'playing' };
    this.lastActive = this.context.now();
    interlude.end();
    this.noteInput();
  }

  private noteInput(): void {
    this.autosave.noteInput();
    this.followMachine();
  }

  private followMachine(): void {
    if (this.machine.hasEnded) return this.terms.finish();
    const page = this.terms.news?.({ goOn: () => this.resume(), pause: () => this.showPause() });
    if (!page) return;
    this.suspend();
    this.phase = { name: 'paused', page };
    this.context.play(CUES.alert);
  }
}
