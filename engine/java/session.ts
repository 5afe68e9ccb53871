import type { PlayerContext } from '../player/context';
import { ReplayStage } from '../player/replay-stage';
import { RunStage } from '../player/run-stage';
import type { KeptKeys, NewsAnswers } from '../player/terms';
import { CUES } from '../sound/cues';
import type { Stage } from '../stage/stage';
import { Recording } from '../timeline/recording';
import type { Icon } from '../ui/icon';
import { MidletMachine } from '.';
import { FaultFilter } from './faults';
import type { JavaGame } from './game';
import { iconOf } from './icon';
import { loadRecordStores, recordStoresOf } from './midp/rms/stores';
import type { MidletOptions } from './options';
import { EndPage, faultPage, pauseMenu, restartQuestion } from './pages';
import { titleOf } from './title';

const KEPT_KEYS: KeptKeys = { pause: 'end', rewind: 'call' };

export interface MidletContext extends PlayerContext {
  /** Leaves the game for the phone. */
  exit(): void;
}

export type News = ReturnType<MidletMachine['takeNews']>;

/** Takes the place of the player and the calendar. */
export interface Script {
  date(): Pick<MidletOptions, 'startMs' | 'utcOffset'>;
  /** What it hears stops nothing. */
  hear(news: News): void;
}

export interface MidletRun {
  recording: Recording<MidletMachine>;
  stage: RunStage;
}

/** A Java game on the phone, from when it is added: its run, and the way from stage to stage. */
export class MidletSession {
  readonly title: string;
  readonly icon: Icon;
  /** Null until it is first opened. */
  run: MidletRun | null = null;
  /** It has had input, and so may hold progress. */
  isPlayed = false;
  private readonly filter = new FaultFilter();
  private readonly faults: string[] = [];

  constructor(
    private readonly context: MidletContext,
    public game: JavaGame,
    private readonly script?: Script,
  ) {
    const midlet = game.suite.midlets[game.options.midlet - 1];
    this.title = titleOf(game);
    this.icon = iconOf(game.suite, midlet);
  }

  get isWaiting(): boolean {
    return this.run !== null && !this.run.recording.machine.hasEnded;
  }

  hasJar(jar: Uint8Array): boolean {
    const own = this.game.jar;
    return own.length === jar.length && own.every((byte, at) => byte === jar[at]);
  }

  /** A run that waits opens paused. */
  open(): void {
    if (!this.run || !this.isWaiting) return this.restart();
    this.context.enter(this.run.stage);
    this.run.stage.showPause();
  }

  /** Starts it afresh, with the record stores of its last run. */
  restart(game = this.game): void {
    const { jar, jad, suite } = game;
    const options = { ...game.options, ...this.date() };
    const machine = new MidletMachine({ kind: 'midlet', jar, jad, options }, suite);
    if (this.run) loadRecordStores(machine.vm, recordStoresOf(this.run.recording.machine.vm));
    const recording = new Recording(machine, this.context);
    this.game = game;
    this.enterRun(recording);
  }

  askToRestart(game = this.game): void {
    if (!this.isWaiting) return this.restart(game);
    const answers = { keep: () => this.open(), restart: () => this.restart(game) };
    this.context.enter(restartQuestion(this.context, this.title, answers));
  }

  /** A fault of ours may have left the machine half changed, so it is built again from its history. */
  recover(): void {
    const recording = this.run?.recording;
    recording?.rewindTo(recording.history.now - 1);
  }

  enterRun(recording: Recording<MidletMachine>): RunStage {
    const { context } = this;
    const exit = () => context.exit();
    const restart = () => this.askToRestart();
    const replay = () =>
      context.enter(new ReplayStage(context, run.recording, () => context.enter(run.stage)));
    const stage = new RunStage(context, recording, {
      keys: KEPT_KEYS,
      takesEveryClick: true,
      pauseMenu: (resume) => pauseMenu(context, { resume, replay, restart, exit }),
      news: (answers) => this.newsOf(run, answers),
      // Nothing of a MIDlet is stored.
      save: () => {},
      finish: () => this.finish(run),
      quit: exit,
    });
    const run: MidletRun = { recording, stage };
    context.enter(stage);
    this.run = run;
    return stage;
  }

  private date(): ReturnType<Script['date']> {
    const now = this.context.now();
    return this.script?.date() ?? { startMs: now.getTime(), utcOffset: -now.getTimezoneOffset() };
  }

  private catchUp({ recording }: MidletRun): void {
    this.isPlayed ||= Boolean(recording.history.chapters.at(-1)?.entries.length);
    const news = recording.machine.takeNews();
    if (this.script) this.script.hear(news);
    else this.faults.push(...this.filter.pick(news.uncaught));
  }

  private newsOf(run: MidletRun, answers: NewsAnswers): Stage | null {
    this.catchUp(run);
    const thrown = this.faults.shift();
    return thrown === undefined ? null : faultPage(this.context, this.title, thrown, answers);
  }

  private finish(run: MidletRun): void {
    const { context, title, icon } = this;
    const { recording } = run;
    const { failure } = recording.machine;
    this.catchUp(run);
    const canRewind = failure === null && recording.canGoBack;
    context.enter(
      new EndPage(context, {
        title,
        icon,
        failure,
        lastFault: this.faults.splice(0).at(-1),
        again: () => this.restart(),
        exit: () => context.exit(),
        rewind: () => (canRewind ? this.enterRun(recording).goBack() : context.play(CUES.refuse)),
      }),
    );
  }
}
