// Reads the files that a player adds, so that neither the page nor the engine stalls.
import { createBirpc } from 'birpc';
import { speak } from '../common/language/words';
import type { Finding, ReaderCalls, ReaderNeeds } from '../common/library/adding';
import { findGames } from './java/adding/find-games';

const NO_TIMEOUT = -1;

let findings: AsyncGenerator<Finding> = findGames([]);

const page = createBirpc<ReaderNeeds, ReaderCalls & { speak: typeof speak }>(
  {
    speak,
    begin(files) {
      findings = findGames(files.map((file, at) => ({ ...file, open: () => page.open(at) })));
    },
    async next() {
      const step = await findings.next();
      return step.done ? null : step.value;
    },
  },
  {
    post: (packet: unknown) => postMessage(packet),
    on: (hear) => addEventListener('message', ({ data }) => hear(data)),
    timeout: NO_TIMEOUT,
  },
);
