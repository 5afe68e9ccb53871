import { checksumOf } from './base/checksum';
import { ticksIn } from './base/time';
import { touchIndexOf, MidletMachine } from './java';
import type { JavaGame } from './java/game';
import { iconOf } from './java/icon';
import { lendGlyphs } from './java/lend-glyphs';
import { loadRecordStores, recordStoresOf } from './java/midp/rms/stores';
import { MidletSession, type MidletRun, type News } from './java/session';
import { snapshotFromBytes, snapshotToBytes } from './java/vm/snapshot-bytes';
import { Simulator, type Report, type SimulatorSetup } from './simulator';
import type { History } from './timeline/history';
import { Recording } from './timeline/recording';

/** A seed counts seconds from here. */
const FIRST_START_MS = Date.UTC(2004, 0, 1);
/** Between two reports. */
const MOST_NEWS = { characters: 1_000_000, errors: 100 };

/** A phone with one Java game on it, driven by a script. */
export class MidletSimulator extends Simulator {
  private session: MidletSession;
  private startAgain: (() => void) | undefined;
  private news: News = { output: '', uncaught: [] };

  /** Throws a message for the user if the suite has no such MIDlet. */
  constructor(
    private readonly game: JavaGame,
    seed: number,
    setup?: SimulatorSetup,
  ) {
    super(setup);
    lendGlyphs();
    this.session = this.begin(seed);
  }

  private get run(): MidletRun {
    if (!this.session.run) throw new Error('The MIDlet has not started.');
    return this.session.run;
  }

  get machine(): MidletMachine {
    return this.run.recording.machine;
  }

  get history(): History {
    return this.run.recording.history;
  }

  private get isPlaying(): boolean {
    const { stage } = this.run;
    return this.phone.scheduler.active === stage && stage.isPlaying;
  }

  /** With no record stores. */
  startAfresh(seed: number): void {
    this.session = this.begin(seed);
  }

  restart(): void {
    this.startAgain?.();
  }

  /** History cuts a long rest short. Here it keeps all of it, so that `rewind` undoes `wait`. */
  override wait(ms: number): void {
    const { recording, stage } = this.run;
    const end = recording.history.now + ticksIn(ms);
    const wasPlaying = this.isPlaying;
    super.wait(ms);
    if (!wasPlaying || !this.isPlaying || this.machine.isMoving) return;
    stage.noteRest();
    recording.history.pass(Math.max(0, end - recording.history.now));
  }

  /** Through a snapshot's bytes into a new VM. Its history and the keys that are down go with it. */
  override reload(): void {
    const { run, machine } = this;
    if (machine.hasEnded || run.stage.isRewinding) return;
    this.hear(machine.takeNews());
    const twin = machine.twin();
    twin.restore(snapshotFromBytes(snapshotToBytes(machine.snapshot())));
    const recording = new Recording(twin, this.phone);
    recording.history.chapters.splice(0, 1, ...run.recording.history.chapters);
    recording.history.now = run.recording.history.now;
    run.recording = recording;
    run.stage.playOn(recording);
  }

  /** Plays on from there, with no key down. */
  rewind(ms: number): void {
    const { recording } = this.run;
    this.show(this.session, recording);
    const ticks = Math.max(ticksIn(ms), recording.machine.hasEnded ? 1 : 0);
    recording.rewindTo(recording.history.now - ticks);
    recording.holdOnly([]);
  }

  /** At one of the MIDlet's own pixels. */
  touch(action: 'press' | 'drag', x: number, y: number): void {
    const { width, height } = this.picture();
    if (x >= width || y >= height)
      throw new Error(`${x} ${y} is off the screen, which is ${width}x${height}.`);
    const index = touchIndexOf(x, y);
    this.whilePlaying(({ stage }) => (action === 'press' ? stage.point(index) : stage.drag(index)));
  }

  lift(): void {
    this.whilePlaying(({ stage }) => stage.lift());
  }

  type(text: string): void {
    if (!this.phone.scheduler.active.takesText) throw new Error('No text field has the focus.');
    this.phone.type(text);
  }

  /** As RGBA bytes. */
  picture() {
    const { width, height, pixels } = this.machine.picture(this.phone.screen.spec);
    const data = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
    return { width, height, data };
  }

  /** With the news since the last report. */
  override report(): Report & News {
    const { machine, phone } = this;
    this.hear(machine.takeNews());
    const { news } = this;
    this.news = { output: '', uncaught: [] };
    const picture = checksumOf(this.picture().data).toString(16).padStart(8, '0');
    const stage = machine.hasEnded ? 'end' : 'run';
    return {
      stage: phone.guest ? stage : 'phone',
      paused: phone.guest !== null && this.run.stage.isPaused,
      outcome: null,
      text: phone.scheduler.describe(),
      state: { ...this.game.options.screen, frames: machine.frameCount, picture },
      ...news,
    };
  }

  private begin(seed: number): MidletSession {
    const { phone } = this;
    const { jar, jad, suite, options } = this.game;
    const offsetMs = FIRST_START_MS + 1000 * seed - phone.now().getTime();
    const restart = () => {
      const startMs = offsetMs + phone.now().getTime();
      const recipe = { kind: 'midlet', jar, jad, options: { ...options, startMs } };
      const machine = new MidletMachine(recipe, suite);
      const last = session.run?.recording.machine;
      if (last) loadRecordStores(machine.vm, recordStoresOf(last.vm));
      this.show(session, session.record(machine));
    };
    const looks = { title: suite.name, icon: iconOf(null) };
    const session = new MidletSession(phone, looks, {
      restart,
      save: () => undefined,
      speed: () => phone.settings.speed,
      hear: (news) => this.hear(news),
    });
    this.startAgain = restart;
    restart();
    return session;
  }

  private show(session: MidletSession, recording: Recording<MidletMachine>): void {
    const { phone } = this;
    const guest = { id: 'sim', title: session.title, recover: () => session.recover() };
    phone.host(guest, phone.settings.handset, () => session.play(recording));
  }

  private hear({ output, uncaught }: News): void {
    const { news } = this;
    if (news.output.length < MOST_NEWS.characters) news.output += output;
    if (news.uncaught.length < MOST_NEWS.errors) news.uncaught.push(...uncaught);
  }

  private whilePlaying(act: (run: MidletRun) => void): void {
    if (this.isPlaying) this.phone.scheduler.guard(() => act(this.run));
  }
}
