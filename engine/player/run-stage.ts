import { isDirectionKey, type PhoneKey } from '../../common/keys';
import type { DocumentWrite } from '../../common/saves/copies';
import { FULL_SPEED, type Aid } from '../../common/settings';
import type { Screen } from '../gfx/screen';
import { CUES } from '../sound/cues';
import { drawPlaque } from '../ui/plaque';
import { AID_KEYS, aidWarning, needsWarning } from '../session/aids';
import { Autosave } from './autosave';
import { drawRun } from './draw-run';
import type { Outcome } from '../kit/game';
import { CountIn, Rewind, type Interlude } from './interludes';
import { pauseMenu } from '../session/pause-menu';
import type { Run } from '../session/run';
import { STANDING_LABELS } from '../session/run-data';
import type { KeyEvent, Repeat, Stage, StageContext } from '../stage/stage';

export interface RunActions {
  save(when: DocumentWrite['when']): void;
  finish(outcome: Outcome): void;
  quit(): void;
  restart(): void;
}

type Phase =
  | { name: 'playing' }
  /** `page` covers the game: its pause menu, or the warning about an aid. */
  | { name: 'paused'; page: Stage | null; isWarning?: true }
  | { name: 'interlude'; interlude: Interlude };

/** A game's run stage: play, pause, going back, and saving as it goes. */
export class RunStage implements Stage {
  private phase: Phase = { name: 'playing' };
  private readonly autosave = new Autosave((when) => this.actions.save(when));
  /** In hundredths of a tick, what the game is owed at the player's speed. */
  private owed = 0;
  private lastActive: Date;

  constructor(
    private readonly context: StageContext,
    private readonly run: Run,
    private readonly actions: RunActions,
  ) {
    this.lastActive = context.now();
  }

  get usesDigits(): boolean {
    return !this.isPaused && (this.run.game.rules.usesDigits ?? false);
  }

  get isPaused(): boolean {
    return this.phase.name === 'paused';
  }

  get isBusy(): boolean {
    return !this.isPaused;
  }

  private get takesDrags(): boolean {
    return this.phase.name === 'playing' && this.run.game.rules.drag !== undefined;
  }

  private get page(): Stage | null {
    return this.phase.name === 'paused' ? this.phase.page : null;
  }

  private get interlude(): Interlude | null {
    return this.phase.name === 'interlude' ? this.phase.interlude : null;
  }

  /** Ends a pause or a count-in at once. */
  playOn(): void {
    if (!(this.interlude instanceof Rewind)) this.phase = { name: 'playing' };
  }

  suspend(): void {
    this.run.holdOnly([]);
    if (!this.isPaused) this.phase = { name: 'paused', page: this.pauseMenu() };
    this.autosave.save('now');
  }

  resume(): void {
    const { run, context } = this;
    run.holdOnly([]);
    this.lastActive = context.now();
    if (run.game.rules.isRealTime && run.isMoving) {
      this.phase = {
        name: 'interlude',
        interlude: new CountIn(context, run, context.claimHeldKeys()),
      };
    } else {
      this.phase = { name: 'playing' };
      context.play(CUES.move);
    }
  }

  /** What `call` does: rewinds for as long as it is held, or takes a turn back. */
  goBack(): void {
    const { run, context } = this;
    if (!run.canGoBack) return context.play(CUES.refuse);
    if (!this.mayUse('rewind', () => this.goBack())) return;
    if (run.game.rules.isRealTime) {
      const steering = context.claimHeldKeys().filter(isDirectionKey);
      const keysDown = run.outcome ? steering : [...run.data.held, ...steering];
      this.phase = { name: 'interlude', interlude: new Rewind(context, run, keysDown) };
    } else {
      run.takeBackTurn();
      run.holdOnly([]);
      this.phase = { name: 'playing' };
      context.play(CUES.rewind);
    }
    this.autosave.save('now');
  }

  leave(): void {
    this.context.hush();
    if (!this.run.outcome) this.suspend();
  }

  key(event: KeyEvent): void {
    const { key, action } = event;
    const { page, interlude } = this;
    const isWarning = this.phase.name === 'paused' && this.phase.isWarning;
    if (key === AID_KEYS.rewind && action === 'press' && !isWarning) return this.goBack();
    if (page) return page.key(event);
    if (key === 'softLeft' || key === 'softRight' || this.isPaused) {
      if (action === 'press') this.control(key);
    } else if (interlude) {
      interlude.key(event);
      this.endInterludeIfOver();
    } else if (!this.isHintAsked(event) || this.mayUse('hint', () => this.tapHint())) {
      this.play(() => this.run.key(event));
    }
  }

  point(index: number): void {
    if (this.phase.name === 'playing') this.play(() => this.run.touch({ square: index }));
    else this.page?.point?.(index);
  }

  drag(index: number): void {
    if (this.takesDrags) this.play(() => this.run.touch({ dragTo: index }));
  }

  lift(): void {
    if (this.takesDrags) this.play(() => this.run.touch({ isLifted: true }));
  }

  scroll(steps: number): void {
    this.page?.scroll?.(steps);
  }

  repeatOf(key: PhoneKey): Repeat | null {
    if (this.phase.name !== 'playing') return this.page?.repeatOf?.(key) ?? null;
    return this.run.game.rules.repeatOf?.(key, this.run.data.options) ?? null;
  }

  isMoving(): boolean {
    if (this.isPaused) return !this.page && (this.run.game.view.hasAmbience ?? false);
    return this.interlude?.isMoving() ?? this.run.isMoving;
  }

  tick(): void {
    if (this.isPaused) return;
    this.autosave.noteTick();
    if (this.interlude) {
      this.interlude.tick();
      this.endInterludeIfOver();
    } else {
      this.tickAtSpeed();
    }
  }

  checkpoint(): void {
    this.autosave.saveIfDue(this.isMoving());
    if (this.phase.name === 'playing' && this.isMoving()) this.run.thinkAhead();
  }

  draw(screen: Screen, ambientMs: number): void {
    const { page, isPaused } = this;
    if (page) return page.draw(screen, ambientMs);
    const { game, data } = this.run;
    const centre = STANDING_LABELS[data.standing];
    const softKeys = { left: isPaused ? 'Resume' : 'Pause', centre, right: 'Menu' };
    const moment = { ambientMs, isPaused, endedMs: null };
    const signRoom = drawRun(screen, game, data.state, moment, softKeys);
    if (isPaused) drawPlaque(screen, signRoom, 'Paused');
    this.interlude?.draw(screen, signRoom);
  }

  describe(): string {
    const { game, data } = this.run;
    const page = this.page?.describe();
    if (page) return page.startsWith('Paused') ? page : `Paused. ${page}`;
    const standing = STANDING_LABELS[data.standing];
    return [
      this.isPaused ? 'Paused.' : this.interlude?.spoken,
      game.view.describe(data.state),
      standing && `${standing} run.`,
    ]
      .filter(Boolean)
      .join(' ');
  }

  private pauseMenu(): Stage | null {
    const { context, actions, run } = this;
    if (!run.game.hasPauseMenu) return null;
    return pauseMenu(context, run.game, { ...actions, resume: () => this.resume() });
  }

  private control(key: PhoneKey): void {
    if (key === 'softRight') {
      this.actions.quit();
      this.context.play(CUES.back);
    } else if (!this.isPaused) {
      this.suspend();
      this.context.play(CUES.pause);
    } else if (key === 'softLeft' || key === 'fire') {
      this.resume();
    }
  }

  private isHintAsked({ key, action }: KeyEvent): boolean {
    const { game, data } = this.run;
    return key === AID_KEYS.hint && action === 'press' && !!game.rules.canHint?.(data.state);
  }

  private tapHint(): void {
    this.resume();
    for (const action of ['press', 'release'] as const) this.key({ key: AID_KEYS.hint, action });
  }

  /** Marks the run as practice, or else pauses it to say first that the aid will. */
  private mayUse(aid: Aid, useAid: () => void): boolean {
    const { run, context } = this;
    if (!needsWarning(aid, run, context)) {
      run.data.standing = 'practice';
      return true;
    }
    this.suspend();
    const page = aidWarning(aid, run, context, {
      useAid,
      resume: () => this.resume(),
      decline: () => (this.phase = { name: 'paused', page: this.pauseMenu() }),
    });
    this.phase = { name: 'paused', page, isWarning: true };
    return false;
  }

  private play(act: () => void): void {
    const now = this.context.now();
    if (!this.run.isMoving) this.run.ponder(now.getTime() - this.lastActive.getTime());
    this.lastActive = now;
    act();
    this.autosave.noteInput();
    this.finishIfOver();
  }

  private tickAtSpeed(): void {
    const { run, context } = this;
    const speed = run.game.rules.isRealTime ? context.settings.speed : FULL_SPEED;
    if (speed !== FULL_SPEED && !this.mayUse('speed', () => this.resume())) return;
    for (this.owed += speed; this.owed >= FULL_SPEED; this.owed -= FULL_SPEED) run.tick();
    if (!run.isMoving) this.lastActive = context.now();
    this.finishIfOver();
  }

  private endInterludeIfOver(): void {
    const { interlude } = this;
    if (!interlude?.isOver) return;
    this.phase = { name: 'playing' };
    this.lastActive = this.context.now();
    interlude.end();
    this.autosave.noteInput();
    this.finishIfOver();
  }

  private finishIfOver(): void {
    const { outcome } = this.run;
    if (outcome) this.actions.finish(outcome);
  }
}
