import { Phrase, sentences, stated } from '../../common/language/words';
import type { SavedDocument } from '../../common/saves/document';
import { CUES } from '../sound/cues';
import { CoverStage } from './cover-stage';
import type { Game, Outcome, RecordEntry, WayBack } from '../kit/game';
import type { GameSave } from './game-save';
import { menuStage } from './menu-stage';
import { changed, type OptionValues } from '../kit/options';
import { optionsOfBoard, summaryOf } from './records';
import { ReplayStage } from '../player/replay-stage';
import { ResultStage } from './result-stage';
import { Run } from './run';
import { newRun, type RunData, type Standing } from './run-data';
import { RunStage } from '../player/run-stage';
import { isSeries, nextRun, optionsAfter } from './series';
import { dayScoresAfter, settle } from './settle';
import { speedPage } from './speed';
import type { Stage } from '../stage/stage';
import type { PlayerContext } from '../player/context';
import type { KeptKeys } from '../player/terms';
import { AID_KEYS, refereeOf } from './aids';
import { pauseMenu } from './pause-menu';
import { askIfRunWaits } from './waiting-run';

const KEPT_KEYS: KeptKeys = { pause: 'softLeft', quit: 'softRight', rewind: AID_KEYS.rewind };

export type StageName = 'initial' | 'start' | 'run' | 'end';

export interface SessionContext extends PlayerContext {
  /** The run that was played last, in any game. It is kept for its history. */
  lastRun: Run | null;
  newSeed(): number;
  /** Leaves the game for the phone. */
  exit(): void;
}

/** One visit to a game: it leads from stage to stage, skips those that are absent, and keeps the save. */
export class GameSession {
  stageName: StageName = 'initial';
  /** The run in play, or the last one. */
  run: Run | null = null;
  private runStage: RunStage | null = null;

  constructor(
    private readonly context: SessionContext,
    readonly game: Game,
    private readonly save: SavedDocument<GameSave>,
  ) {}

  get isPaused(): boolean {
    return this.runStage?.isPaused ?? false;
  }

  showCover(): void {
    const { context, game } = this;
    const { cover } = game;
    const onDone = () => this.showMenu(() => this.resumeOrPlay());
    const spoken = new Phrase(() => sentences(stated(game.title), game.tagline));
    if (!cover || 'overMenu' in cover) onDone();
    else this.enter('initial', new CoverStage(context, cover, spoken, onDone));
  }

  /** Starts a run with the saved options, less any that are changed for this run alone. */
  play(
    change: Partial<OptionValues> = {},
    seed = this.context.newSeed(),
    standing: Standing = 'ranked',
    toBeat?: RecordEntry,
  ): void {
    const options = changed(this.save.value.options, change);
    this.begin({ ...newRun(this.game, { options, seed }, standing), toBeat });
  }

  /** Opens the waiting run, paused. */
  reopen(): void {
    const run = this.waitingRun();
    if (run) this.enterRun(run).suspend();
  }

  resumeOrPlay(): void {
    const run = this.waitingRun();
    if (!run) return this.play();
    this.enterRun(run).resume();
    this.saveRun('now');
  }

  /** Plays on from a run that was read back from its file, with no pause or count-in. */
  playOnFrom(data: RunData): void {
    if (!this.run || !this.runStage) return void this.enterRun(this.runOf(data));
    this.run.machine.moveTo(data);
    this.runStage.playOn();
  }

  saveRun(when: 'now' | 'soon'): void {
    // A copy, so that a stage that throws in mid-change cannot spoil what is saved.
    if (this.run) this.save.update({ run: structuredClone(this.run.data), isOpen: true }, when);
  }

  private enter(name: StageName, stage: Stage): void {
    this.context.enter(stage);
    this.stageName = name;
    this.runStage = stage instanceof RunStage ? stage : null;
  }

  private goTo(stage: WayBack): void {
    if (stage === 'phone') this.context.exit();
    else this.showMenu();
  }

  private showMenu(skip = () => this.context.exit()): void {
    const { context, game, save } = this;
    if (!game.menu) return skip();
    const menu = menuStage(context, game, game.menu, {
      options: () => save.value.options,
      changeOptions: (change) => save.update({ options: changed(save.value.options, change) }),
      hasWonWith: (option, value) =>
        save.value.beaten.some((name) => optionsOfBoard(game, name)[option] === value),
      recordWith: (change) =>
        summaryOf(game, save.value.records, changed(save.value.options, change)),
      bestScore: save.value.bestScore,
      play: (change, keep) => {
        const replace = () => {
          save.update({ options: changed(save.value.options, change) });
          this.play();
        };
        askIfRunWaits(context, game, save.value, { replace, keep });
      },
      resume: save.value.run && (() => this.resumeOrPlay()),
      exit: () => context.exit(),
    });
    this.enter('start', menu);
  }

  private waitingRun(): Run | null {
    const { lastRun } = this.context;
    if (lastRun?.game === this.game && !lastRun.outcome) return lastRun;
    const { run } = this.save.value;
    return run && this.runOf(structuredClone(run));
  }

  private runOf(data: RunData): Run {
    return new Run(this.game, data, this.context);
  }

  private begin(data: RunData): void {
    this.enterRun(this.runOf(data));
    this.saveRun('now');
  }

  private enterRun(run: Run): RunStage {
    const { context, game, save } = this;
    const quit = () => this.showMenu();
    const restart = () =>
      askIfRunWaits(context, game, save.value, {
        replace: () => this.play(run.data.options),
        keep: () => context.enter(stage),
      });
    const stage: RunStage = new RunStage(context, run, {
      keys: KEPT_KEYS,
      referee: refereeOf(run, context),
      pauseMenu: (resume) =>
        game.hasPauseMenu ? pauseMenu(context, game, { resume, restart, quit }) : null,
      speedPage: game.rules.isRealTime ? (onBack) => speedPage(context, onBack) : undefined,
      takesSwipes: game.takesSwipes,
      save: (when) => this.saveRun(when),
      finish: () => run.outcome && this.finish(run, run.outcome),
      quit,
    });
    this.enter('run', stage);
    this.run = this.context.lastRun = run;
    return stage;
  }

  private finish(run: Run, outcome: Outcome): void {
    const { context, game, save } = this;
    const { data } = run;
    const { place, ...kept } = settle(save.value, run, outcome, context.now());
    const result = game.result?.(data.state, data.options);
    const ended = { ...kept, dayScores: dayScoresAfter(save.value, run), run: null, isOpen: false };
    if (!result) {
      save.update(ended);
      return this.showMenu();
    }

    const dealNext = () => nextRun(game, data, result.next, context.newSeed());
    const waiting = isSeries(game, data, result.next) ? dealNext() : null;
    const options = optionsAfter(game, save.value.options, data, result.next);
    save.update({ ...ended, options, run: waiting });

    const mood = outcome.result === 'lost' && result.isAnyWinCelebrated ? 'won' : outcome.result;
    const stage: Stage = new ResultStage(context, {
      run,
      result,
      records: kept.records,
      place,
      isCelebrated: place === 1 || mood === 'won',
      onNext: () => this.begin(structuredClone(waiting) ?? dealNext()),
      onLeave: () => this.goTo(result.back ?? 'start'),
      onReplay: () => context.enter(new ReplayStage(context, run, () => context.enter(stage))),
      onGoBack: () => (run.canGoBack ? this.enterRun(run).goBack() : context.play(CUES.refuse)),
    });
    this.enter('end', stage);
    context.play(CUES[place === 1 ? 'record' : mood]);
  }
}
