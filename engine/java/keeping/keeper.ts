import type { DocumentWrite } from '../../../common/saves/copies';
import type { Recording } from '../../timeline/recording';
import type { MidletMachine } from '..';
import { recordStoresOf, stampOf, storesOf, type RecordStores } from '../midp/rms/stores';
import type { KeptContext } from './context';
import { momentToBytes, storesToBytes } from './formats';
import { Pace } from './pace';
import { pngOf } from './picture';

/** The least time between two writes of each kind. */
const GAP_MS = { stores: 500, moving: 2000, resting: 250, timePlayed: 30_000 };

type Run = Recording<MidletMachine>;

const stampOfRun = ({ machine }: Run) => stampOf(storesOf(machine.vm).values());

/** Differs once a run has moved or had input. */
const placeOf = ({ history }: Run) => `${history.now} ${history.chapters.at(-1)?.entries.length}`;

/** Decides when a game in play is handed to the library, and what of it. */
export class Keeper {
  /** The run's record stores are a slot's, and stay out of the library until the game changes them. */
  hasOwnStores = false;
  private run: Run | null = null;
  private stamp = '';
  private keptPlace = '';
  private countedMs = 0;
  private readonly storesPace = new Pace(() => this.withRun((run) => this.keepStores(run)));
  private readonly momentPace = new Pace(() => this.withRun((run) => this.keepMoment(run)));
  private readonly timePace = new Pace(() => this.withRun((run) => this.keepTime(run)));

  constructor(
    private readonly context: KeptContext,
    private readonly id: string,
    /** As the library has them. */
    public stores: RecordStores,
    private playedMs: number,
  ) {}

  /** Turns to another run of the game. The last one's record stores and time are kept first. */
  follow(run: Run, hasOwnStores: boolean): void {
    this.storesPace.doNow();
    if (this.run) this.count(this.run);
    this.run = run;
    this.hasOwnStores = hasOwnStores;
    this.stamp = hasOwnStores ? stampOfRun(run) : stampOf(this.stores);
    this.keptPlace = '';
    this.countedMs = 0;
    this.timePace.doNow();
    this.save('soon');
  }

  save(when: DocumentWrite['when']): void {
    const { run } = this;
    if (!run) return;
    if (when === 'now') return this.saveNow(run);
    this.storesPace.ask(GAP_MS.stores);
    this.momentPace.ask(run.machine.isMoving ? GAP_MS.moving : GAP_MS.resting);
    this.timePace.ask(GAP_MS.timePlayed);
  }

  /** Nothing more is written. */
  stop(): void {
    this.run = null;
  }

  private saveNow(run: Run): void {
    const { context, id } = this;
    if (placeOf(run) === this.keptPlace) return;
    this.keptPlace = placeOf(run);
    this.momentPace.doNow();
    const { machine } = run;
    const picture = machine.hasEnded ? null : pngOf(machine.picture(context.screen.spec));
    if (picture) context.send(context.library.keepPicture(id, picture));
    // Last, since its news has Preferences look for a new picture.
    this.timePace.doNow();
  }

  private keepStores(run: Run): void {
    const { context } = this;
    const stamp = stampOfRun(run);
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    this.stores = recordStoresOf(run.machine.vm);
    context.send(context.library.keepStores(this.id, storesToBytes(this.stores)));
    // The moment that is there would pass these over.
    if (this.hasOwnStores) this.momentPace.ask(0);
    this.hasOwnStores = false;
  }

  /** The record stores go first, so that those in the library are never the older. */
  private keepMoment(run: Run): void {
    const { context, id } = this;
    const { machine } = run;
    this.storesPace.doNow();
    if (machine.hasEnded) return context.send(context.library.keepWaiting(id, null));
    const { options } = machine.recipe;
    const moment = { options, snapshot: machine.peek(), hasOwnStores: this.hasOwnStores };
    context.send(context.library.keepWaiting(id, momentToBytes(moment)));
  }

  private keepTime(run: Run): void {
    const { context } = this;
    this.count(run);
    const change = { playedMs: Math.round(this.playedMs), playedAt: context.now().getTime() };
    context.send(context.library.changeGame(this.id, change));
  }

  private count({ playedMs }: Run): void {
    this.playedMs += playedMs - this.countedMs;
    this.countedMs = playedMs;
  }

  private withRun(job: (run: Run) => void): void {
    const { run } = this;
    if (run) this.context.guard(() => job(run));
  }
}
