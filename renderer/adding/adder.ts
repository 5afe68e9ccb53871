import { phrase } from '../../common/language/words';
import type { Finding } from '../../common/library/adding';
import { WordedError, wordsOf } from '../../common/worded-error';
import type { Session } from '../session';
import { readInWorker } from './reader';
import { newReport, type Report } from './report';
import { sourcesOf, type Batch } from './sources';

/** One game is added sooner than this, and so starts with no dialog flashing by. */
const DIALOG_DELAY_MS = 700;
const REFRESH_MS = 100;

/** From the first files to the summary. */
interface Job {
  report: Report;
  queue: Batch[];
  /** Of the games that were added, or were there already. */
  ids: Set<string>;
  /** The id of the last that was added. */
  handset?: string;
  cancelling: AbortController;
}

type Found<Kind> = Extract<Finding, { kind: Kind }>;

/** Puts what the player gives into the library, and tells how that goes. */
export class Adder {
  private job: Job | undefined;

  constructor(private readonly session: Session) {}

  /** What comes while others are being added waits its turn, and shares their summary. */
  add(batch: Batch): void {
    if (this.job && !this.job.cancelling.signal.aborted) return void this.job.queue.push(batch);
    const cancelling = new AbortController();
    this.job = { report: newReport(), queue: [batch], ids: new Set(), cancelling };
    void this.work(this.job);
  }

  private async work(job: Job): Promise<void> {
    const { report, queue, cancelling } = job;
    const startedAt = performance.now();
    const refresh = setInterval(() => {
      const isMany = job.ids.size > 1 || report.skipped.length > 0;
      if (isMany || performance.now() - startedAt > DIALOG_DELAY_MS) this.show(job);
    }, REFRESH_MS);

    for (let batch = queue.shift(); batch; batch = queue.shift()) {
      try {
        report.share = null;
        const sources = await sourcesOf(batch, cancelling.signal);
        for await (const finding of readInWorker(sources, cancelling.signal))
          await this.take(finding, job);
      } catch (error) {
        if (cancelling.signal.aborted) break;
        report.skipped.push({ path: '', words: wordsOf(error) });
      }
    }
    clearInterval(refresh);
    this.finish(job);
  }

  private async take(finding: Finding, job: Job): Promise<void> {
    const { report } = job;
    const { path, share } = finding;
    Object.assign(report, { path, share });
    if (finding.kind === 'other') report.others++;
    if (finding.kind === 'skipped') report.skipped.push({ path, words: finding.cause });
    try {
      if (finding.kind === 'game') await this.takeGame(finding, job);
      if (finding.kind === 'skin') await this.takeSkin(finding, job);
    } catch (error) {
      report.skipped.push({ path, words: wordsOf(error) });
    }
  }

  private async takeGame({ game, path }: Found<'game'>, { report, ids }: Job): Promise<void> {
    const { entry, isNew } = await this.session.host.library.addGame(game);
    ids.add(entry.id);
    (isNew ? report.added : report.present).push({ path, words: entry.title });
  }

  private async takeSkin({ folder, files, path }: Found<'skin'>, job: Job): Promise<void> {
    const { skins } = this.session.host;
    if (!skins)
      throw new WordedError(
        phrase('This is a handset. Put its folder in your skins folder, which Preferences opens.'),
      );
    const { id, name } = await skins.add(folder, files);
    job.handset = id;
    job.report.handsets.push({ path, words: name });
  }

  private finish(job: Job): void {
    if (this.job !== job) return;
    const { report, ids, cancelling } = job;
    const { overlays, engine, status } = this.session;
    report.stage = cancelling.signal.aborted ? 'cancelled' : 'done';
    const [id] = ids;
    const isClean = report.stage === 'done' && report.skipped.length === 0;
    if (job.handset && report.handsets.length === 1 && ids.size === 0 && isClean) {
      overlays.adding.set(null);
      this.session.settings.change({ handset: job.handset });
      overlays.tell(phrase('Handset added'));
    } else if (id && ids.size === 1 && isClean) {
      overlays.adding.set(null);
      overlays.showsPreferences.set(false);
      status.expectAnswer();
      engine.send({ type: 'playGame', id });
    } else this.show(job);
    this.job = undefined;
  }

  private show(job: Job): void {
    if (this.job !== job) return;
    const { overlays, engine, status } = this.session;
    const close = () => {
      overlays.adding.set(null);
      status.expectAnswer();
      const id = [...job.ids].at(-1);
      if (id) engine.send({ type: 'showGame', id });
    };
    const dismiss = job.report.stage === 'working' ? () => job.cancelling.abort() : close;
    overlays.adding.set({ report: { ...job.report }, dismiss });
  }
}
