import { phrase } from '../../common/language/words';
import type { DocumentWrite } from '../../common/saves/copies';
import type { PlayerContext } from '../player/context';
import { ReplayStage } from '../player/replay-stage';
import { RunStage } from '../player/run-stage';
import type { KeptKeys, NewsAnswers } from '../player/terms';
import { CUES } from '../sound/cues';
import type { Stage } from '../stage/stage';
import { Recording } from '../timeline/recording';
import { Confirmation } from '../ui/confirmation';
import type { Icon } from '../ui/icon';
import type { MidletMachine } from '.';
import { FaultFilter } from './faults';
import { EndPage, faultPage } from './pages/endings';
import { pauseMenu, type LibraryPages } from './pages/pause-menu';

const KEPT_KEYS: KeptKeys = { pause: 'end', rewind: 'call' };

export interface MidletContext extends PlayerContext {
  /** Leaves the game for the phone. */
  exit(): void;
}

export type News = ReturnType<MidletMachine['takeNews']>;

/** Where a session's runs come from and go: the library, or a script. */
export interface Owner {
  /** Plays a fresh run, with the record stores of the last. */
  restart(): void;
  save(when: DocumentWrite['when']): void;
  /** In percent. */
  speed(): number;
  /** The player has found the pause menu. */
  onPauseKey?(): void;
  /** What it hears is not shown, and stops nothing. */
  hear?(news: News): void;
  pages?: LibraryPages;
}

export interface MidletRun {
  recording: Recording<MidletMachine>;
  stage: RunStage;
}

/** A Java game on the phone: its run, and the way from stage to stage. */
export class MidletSession {
  readonly title: string;
  readonly icon: Icon;
  run: MidletRun | null = null;
  private readonly filter = new FaultFilter();
  private readonly faults: string[] = [];

  constructor(
    private readonly context: MidletContext,
    { title, icon }: { title: string; icon: Icon },
    private readonly owner: Owner,
  ) {
    this.title = title;
    this.icon = icon;
  }

  /** Null before the first run, and once a run has ended. */
  get liveRun(): Recording<MidletMachine> | null {
    const recording = this.run?.recording;
    return recording && !recording.machine.hasEnded ? recording : null;
  }

  /** A run that waits opens paused. */
  open(): void {
    if (!this.run || !this.liveRun) return this.owner.restart();
    this.context.enter(this.run.stage);
    this.run.stage.showPause();
  }

  askToRestart(keep: () => void): void {
    this.context.enter(
      new Confirmation(this.context, {
        title: phrase('Start again?'),
        message: phrase('You lose your place. Slots, and what the game saved itself, are kept.'),
        safe: { label: phrase('game in play|Keep'), choose: keep },
        risky: { label: phrase('Restart'), choose: () => this.owner.restart() },
      }),
    );
  }

  /** A fault of ours may have left the machine half changed, so it is built again from its history. */
  recover(): void {
    const recording = this.run?.recording;
    recording?.rewindTo(recording.history.now - 1);
  }

  record(machine: MidletMachine): Recording<MidletMachine> {
    return new Recording(machine, this.context);
  }

  /** Makes it the run, without showing it. */
  hold(recording: Recording<MidletMachine>): RunStage {
    const { context, owner } = this;
    const stage = new RunStage(context, recording, {
      keys: KEPT_KEYS,
      takesEveryClick: true,
      pauseMenu: (resume) => this.pauseMenuOf(run, resume),
      onPauseKey: () => owner.onPauseKey?.(),
      news: (answers) => this.newsOf(run, answers),
      speed: () => owner.speed(),
      save: (when) => owner.save(when),
      finish: () => this.finish(run),
      quit: () => context.exit(),
    });
    const run: MidletRun = { recording, stage };
    this.run = run;
    return stage;
  }

  play(recording: Recording<MidletMachine>): RunStage {
    const stage = this.hold(recording);
    this.context.enter(stage);
    return stage;
  }

  /** Puts another recording under the run, whatever it shows. */
  replace(recording: Recording<MidletMachine>): void {
    if (!this.run) return;
    this.run.recording = recording;
    this.run.stage.replace(recording);
  }

  private pauseMenuOf(run: MidletRun, resume: () => void): Stage {
    const { context, owner, title } = this;
    const back = () => context.enter(run.stage);
    return pauseMenu(context, {
      title,
      picture: (handset) => run.recording.machine.picture(handset),
      speed: () => owner.speed(),
      pages: owner.pages,
      back,
      resume,
      replay: () => context.enter(new ReplayStage(context, run.recording, back)),
      restart: () => this.askToRestart(back),
      exit: () => context.exit(),
    });
  }

  private catchUp({ recording }: MidletRun): void {
    const news = recording.machine.takeNews();
    if (this.owner.hear) this.owner.hear(news);
    else this.faults.push(...this.filter.pick(news.uncaught));
  }

  private newsOf(run: MidletRun, answers: NewsAnswers): Stage | null {
    this.catchUp(run);
    const thrown = this.faults.shift();
    return thrown === undefined ? null : faultPage(this.context, this.title, thrown, answers);
  }

  private finish(run: MidletRun): void {
    const { context, owner, title, icon } = this;
    const { recording } = run;
    const { failure } = recording.machine;
    this.catchUp(run);
    owner.save('now');
    const canRewind = failure === null && recording.canGoBack;
    context.enter(
      new EndPage(context, {
        title,
        icon,
        failure,
        lastFault: this.faults.splice(0).at(-1),
        again: () => owner.restart(),
        exit: () => context.exit(),
        rewind: () => (canRewind ? this.play(recording).goBack() : context.play(CUES.refuse)),
      }),
    );
  }
}
