import type { PhoneKey } from '../../common/keys';
import { clamp } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { CUES, SILENCE } from '../sound/cues';
import { aboveSoftKeys } from '../ui/chrome';
import { isSelectKey } from '../ui/navigation';
import { clipFrom } from '../timeline/clip';
import { areaOfView, drawPlayback, FINALE_MS } from './draw-run';
import { GifStage } from './gif-stage';
import { Playback } from '../timeline/playback';
import { drawBareTimeline, drawReplayBar, TIMELINE_STEPS } from './replay-controls';
import type { Run } from '../session/run';
import type { KeyEvent, Repeat, Stage, StageContext } from '../stage/stage';
import { formatClock, msIn, ticksIn } from '../base/time';

const FAST = 4;
const SEEK_TICKS = ticksIn(2000);
const SEEK_REPEAT: Repeat = { delay: ticksIn(300), interval: ticksIn(60) };
const HELP_TICKS = ticksIn(2500);

/** A finished run, shown again from its history. */
export class ReplayStage implements Stage {
  private playback: Playback;
  private isPlaying = true;
  private pace = 1;
  private ticksShown = 0;
  /** One who seeks wants to see the clock and the whole game, not the help. */
  private hasJustSought = false;

  constructor(
    private readonly context: StageContext,
    private readonly run: Run,
    private readonly onBack: () => void,
  ) {
    this.playback = this.playbackFrom(run.history.start);
  }

  get shownKeys(): readonly PhoneKey[] {
    return this.isAtEnd() ? [] : this.playback.position.held;
  }

  key({ key, action }: KeyEvent): void {
    if (action === 'release') return;
    this.hasJustSought = key === 'left' || key === 'right';
    if (key === 'softRight') this.onBack();
    else if (key === 'hash') this.saveGif();
    else if (key === 'up' || key === 'down') this.pace = this.pace === 1 ? FAST : 1;
    else if (key === 'left') this.playback = this.playbackFrom(this.playback.at - SEEK_TICKS);
    else if (key === 'right') this.playback = this.playbackFrom(this.playback.at + SEEK_TICKS);
    else if (isSelectKey(key)) this.playOrPause();
    else return;
    this.context.play(key === 'softRight' ? CUES.back : CUES.move);
  }

  point(step: number): void {
    const { start, now } = this.run.history;
    this.hasJustSought = true;
    this.playback = this.playbackFrom(start + Math.round(((now - start) * step) / TIMELINE_STEPS));
  }

  drag(step: number): void {
    this.point(step);
  }

  repeatOf(key: PhoneKey): Repeat | null {
    return key === 'left' || key === 'right' ? SEEK_REPEAT : null;
  }

  isMoving(): boolean {
    return this.isPlaying && !this.isAtEnd();
  }

  tick(): void {
    const { playback, pace } = this;
    this.ticksShown++;
    this.hasJustSought = false;
    const moment = Math.min(this.run.history.now, playback.at + pace);
    playback.playTo(moment, pace === 1 ? this.context : SILENCE);
  }

  suspend(): void {
    this.isPlaying = false;
  }

  leave(): void {
    this.isPlaying = false;
    this.context.hush();
  }

  draw(screen: Screen): void {
    const { game, history } = this.run;
    const { at, position } = this.playback;
    const centre = `${this.clockAt(at)}${this.pace === 1 ? '' : ` ×${this.pace}`}`;
    const softKeys = { left: this.isMoving() ? 'Pause' : 'Play', centre, right: 'Back' };
    const share = (at - history.start) / Math.max(1, history.now - history.start);
    const usual = areaOfView(screen, game, position.state);
    const hasBar = usual !== screen.bounds || !this.isMoving() || this.showsHelp();
    const area = hasBar ? aboveSoftKeys(screen) : usual;

    drawPlayback(screen, area, game, this.playback, FINALE_MS);
    screen.withdrawOffers();
    screen.offer(screen.bounds, { key: 'fire' });
    if (hasBar) return drawReplayBar(screen, { softKeys, showsHelp: this.showsHelp(), share });
    game.view.drawSoftKeys?.(screen, softKeys, position.state);
    drawBareTimeline(screen, share);
  }

  describe(): string {
    const { at, position } = this.playback;
    const length = this.clockAt(this.run.history.now);
    if (this.isMoving()) return `Replay of ${length}${this.pace === 1 ? '' : `, at ${FAST}×`}.`;
    const seen = this.run.game.view.describe(position.state);
    const keys = `Left and right seek, up is ${FAST}×, # saves a GIF.`;
    return `Replay. Paused at ${this.clockAt(at)} of ${length}. ${seen} ${keys}`;
  }

  private showsHelp(): boolean {
    return this.isMoving() ? this.ticksShown < HELP_TICKS && this.pace === 1 : !this.hasJustSought;
  }

  private clockAt(moment: number): string {
    return formatClock(msIn(moment - this.run.history.start));
  }

  private isAtEnd(): boolean {
    return this.playback.at >= this.run.history.now;
  }

  private playbackFrom(moment: number): Playback {
    const { game, history } = this.run;
    return new Playback(game, history.chapters, clamp(moment, history.start, history.now));
  }

  private playOrPause(): void {
    this.isPlaying = !this.isMoving();
    if (this.isAtEnd()) this.playback = this.playbackFrom(0);
  }

  private saveGif(): void {
    const { context, run } = this;
    const clip = clipFrom(run, this.playback.at);
    const span = `${this.clockAt(clip.from)} to ${this.clockAt(clip.to)}`;
    context.enter(new GifStage(context, clip, span, () => context.enter(this)));
  }
}
