import { createBirpc } from 'birpc';
import { catalogueInUse, t, type speak } from '../../common/language/words';
import type { Finding, ReaderCalls, ReaderNeeds, Source } from '../../common/library/adding';

const NO_TIMEOUT = -1;

/** Has a worker of its own go through the files. Aborting ends it at once, wherever it is. */
export async function* readInWorker(
  sources: readonly Source[],
  signal: AbortSignal,
): AsyncGenerator<Finding> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('../../engine/add-worker.ts', import.meta.url), {
    type: 'module',
  });
  const reader = createBirpc<ReaderCalls & { speak: typeof speak }, ReaderNeeds>(
    { open: (index) => sources[index]?.open() ?? Promise.reject(new Error('No such file.')) },
    {
      post: (packet: unknown) => worker.postMessage(packet),
      on: (hear) => worker.addEventListener('message', ({ data }) => hear(data)),
      timeout: NO_TIMEOUT,
    },
  );
  const stop = () => {
    worker.terminate();
    reader.$close(new Error(t('The reading stopped. Try these files again.')));
  };
  worker.addEventListener('error', stop);
  signal.addEventListener('abort', stop);
  try {
    await reader.speak(catalogueInUse());
    await reader.begin(sources.map(({ path, size }) => ({ path, size })));
    for (let finding = await reader.next(); finding; finding = await reader.next()) yield finding;
  } finally {
    signal.removeEventListener('abort', stop);
    stop();
  }
}
