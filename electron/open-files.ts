import type { PageLink } from './page-link';

/** Files that the system or the player hands the app, on their way to the phone's page. */
export class OpenFiles {
  constructor(readonly page: PageLink) {}

  /** Asks the player for some. */
  choose(): void {}

  /** The page has loaded, or loaded again, and can be sent what has been waiting. */
  pageIsReady(): void {}
}
