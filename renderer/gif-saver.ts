import { messageOf } from '../common/errors';
import type { Host } from '../common/host';
import type { LanguagePack } from '../common/language/pack';
import { t } from '../common/language/words';
import type { FromGifWorker, GifJob, GifNews, ToGifWorker } from '../engine/protocol';
import { fileNameAt } from './file-name';
import type { Observable } from './observable';

/** Has a worker make a GIF, and offers it to the player. */
export class GifSaver {
  private worker: Worker | undefined;

  constructor(
    private readonly host: Pick<Host, 'offerFile'>,
    private readonly language: Observable<LanguagePack>,
    private readonly tell: (news: GifNews) => void,
  ) {}

  save(job: GifJob): void {
    const worker = new Worker(new URL('../engine/gif-worker.ts', import.meta.url), {
      type: 'module',
    });
    worker.addEventListener('message', ({ data }: MessageEvent<FromGifWorker>) => {
      if (data.type === 'progress') return this.tell({ stage: 'encoding', share: data.share });
      worker.terminate();
      void this.offer(data.bytes);
    });
    // The error goes on to the window, which logs it.
    worker.addEventListener('error', () => {
      worker.terminate();
      this.tell({ stage: 'failed', cause: t('The GIF could not be made.') });
    });
    worker.postMessage({ job, pack: this.language.get() } satisfies ToGifWorker);
    this.worker = worker;
  }

  cancel(): void {
    this.worker?.terminate();
  }

  private async offer(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    try {
      const isSaved = await this.host.offerFile(fileNameAt(new Date(), 'gif'), bytes);
      this.tell({ stage: isSaved ? 'saved' : 'dropped' });
    } catch (error) {
      this.tell({ stage: 'failed', cause: messageOf(error) });
    }
  }
}
