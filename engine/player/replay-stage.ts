import type { PhoneKey } from '../../common/keys';
import { sentences, t } from '../../common/language/words';
import { clamp } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { CUES, SILENCE } from '../sound/cues';
import type { Soundscape } from '../sound/mix';
import { soundscapeOf } from './soundscape';
import { aboveSoftKeys } from '../ui/chrome';
import { isSelectKey } from '../ui/navigation';
import { clipFrom } from '../timeline/clip';
import { areaOfView } from './draw-run';
import { GifStage } from './gif-stage';
import { Playback } from '../timeline/playback';
import { drawBareTimeline, drawReplayBar, TIMELINE_STEPS } from './replay-controls';
import type { Machine } from '../timeline/machine';
import type { Recording } from '../timeline/recording';
import type { PlayerContext } from './context';
import type { KeyEvent, Repeat, Stage } from '../stage/stage';
import { formatClock, msIn, ticksIn } from '../base/time';

const FAST = 4;
const SEEK_TICKS = ticksIn(2000);
const SEEK_REPEAT: Repeat = { delay: ticksIn(300), interval: ticksIn(60) };
const HELP_TICKS = ticksIn(2500);

/** What has been played, shown again from its history. */
export class ReplayStage implements Stage {
  private readonly twin: Machine;
  private playback: Playback;
  private isPlaying = true;
  private pace = 1;
  private ticksShown = 0;
  /** One who seeks wants to see the clock and the whole game, not the help. */
  private hasJustSought = false;

  constructor(
    private readonly context: PlayerContext,
    private readonly recording: Recording,
    private readonly onBack: () => void,
  ) {
    this.twin = recording.machine.twin();
    this.playback = this.playbackFrom(recording.history.start);
  }

  get shownKeys(): readonly PhoneKey[] {
    return this.isAtEnd() ? [] : this.twin.held;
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
    const { start, now } = this.recording.history;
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

  soundscape(): Soundscape | undefined {
    return this.isMoving() ? soundscapeOf(this.twin, this.pace) : undefined;
  }

  tick(): void {
    const { playback, pace } = this;
    this.ticksShown++;
    this.hasJustSought = false;
    const moment = Math.min(this.recording.history.now, playback.at + pace);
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
    const { history } = this.recording;
    const { at } = this.playback;
    const centre = `${this.clockAt(at)}${this.pace === 1 ? '' : ` ×${this.pace}`}`;
    const softKeys = {
      left: this.isMoving() ? t('Pause') : t('replay|Play'),
      centre,
      right: t('Back'),
    };
    const share = (at - history.start) / Math.max(1, history.now - history.start);
    const usual = areaOfView(screen, this.twin);
    const hasBar = usual !== screen.bounds || !this.isMoving() || this.showsHelp();
    const area = hasBar ? aboveSoftKeys(screen) : usual;

    this.playback.draw(screen, area);
    screen.offer(screen.bounds, { key: 'fire' });
    if (hasBar) return drawReplayBar(screen, { softKeys, showsHelp: this.showsHelp(), share });
    this.twin.drawSoftKeys?.(screen, softKeys);
    drawBareTimeline(screen, share);
  }

  describe(): string {
    const { pace } = this;
    const length = this.clockAt(this.recording.history.now);
    if (this.isMoving()) {
      return pace === 1
        ? t('Replay of {length}.', { length })
        : t('Replay of {length}, at {pace}×.', { length, pace });
    }
    return sentences(
      t('Replay. Paused at {time} of {length}.', { time: this.clockAt(this.playback.at), length }),
      this.twin.describe(),
      t('Left and right seek, up is {pace}×, # saves a GIF.', { pace: FAST }),
    );
  }

  private showsHelp(): boolean {
    return this.isMoving() ? this.ticksShown < HELP_TICKS && this.pace === 1 : !this.hasJustSought;
  }

  private clockAt(moment: number): string {
    return formatClock(msIn(moment - this.recording.history.start));
  }

  private isAtEnd(): boolean {
    return this.playback.at >= this.recording.history.now;
  }

  private playbackFrom(moment: number): Playback {
    // Its sounds are joined again from where it now is.
    if (this.twin.sounds) this.context.hush();
    const { history } = this.recording;
    return Playback.seek(this.twin, history.chapters, clamp(moment, history.start, history.now));
  }

  private playOrPause(): void {
    this.isPlaying = !this.isMoving();
    if (this.isAtEnd()) this.playback = this.playbackFrom(0);
  }

  private saveGif(): void {
    const { context, recording } = this;
    const clip = clipFrom(recording, this.playback.at);
    const span = { from: this.clockAt(clip.from), to: this.clockAt(clip.to) };
    context.enter(new GifStage(context, clip, span, () => context.enter(this)));
  }
}
