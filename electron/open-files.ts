import path from 'node:path';
import { Readable } from 'node:stream';
import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { messageOf } from '../common/errors';
import type { OfferedFile } from '../common/host';
import { t } from '../common/language/words';
import { listFiles } from './offers/list-files';
import { OFFER_HEADERS, Offers } from './offers/offers';
import { APP_ORIGIN, DEV_SERVER_URL } from './origin';
import type { PageLink } from './page-link';
import { notFound } from './web-files';
import { bringToFront } from './windows/window';

/** macOS sends an event for each of the files that were opened together. */
const GATHERING_MS = 100;

/** Under `npm run dev` the page has another origin than its files. */
const HEADERS = DEV_SERVER_URL
  ? { ...OFFER_HEADERS, 'Access-Control-Allow-Origin': new URL(DEV_SERVER_URL).origin }
  : OFFER_HEADERS;

const DIALOGS = {
  files: () => ({
    title: t('dialog|Add Games'),
    // Only macOS can offer both in one dialog.
    properties: [
      'openFile',
      'multiSelections',
      ...(process.platform === 'darwin' ? (['openDirectory'] as const) : []),
    ],
    filters: [
      { name: t('dialog|Java games'), extensions: ['jar', 'jad', 'zip'] },
      { name: t('dialog|All files'), extensions: ['*'] },
    ],
  }),
  folder: () => ({
    title: t('dialog|Add a Folder of Games'),
    properties: ['openDirectory', 'multiSelections'],
  }),
} satisfies Record<string, () => OpenDialogOptions>;

/** Files that the system or the player hands the app, on their way to the phone's page. */
export class OpenFiles {
  private readonly offers = new Offers(DEV_SERVER_URL ? APP_ORIGIN : '');
  private gathered: string[] = [];
  private gathering: NodeJS.Timeout | undefined;
  private waiting: OfferedFile[][] = [];
  /** A change of view makes a new window, whose page is not listening yet. */
  private readyWindow: BrowserWindow | undefined;
  private isChoosing = false;
  /** Left to itself, Electron starts in Downloads every time. */
  private lastFolder: string | undefined;
  private phoneWindow: (() => BrowserWindow) | undefined;

  /** Made before the app is ready, since macOS may hand over files by then. */
  constructor(private readonly page: PageLink) {}

  attach(phoneWindow: () => BrowserWindow): void {
    this.phoneWindow = phoneWindow;
  }

  /** Takes absolute paths of files and folders. */
  open(locations: readonly string[]): void {
    if (locations.length === 0) return;
    this.gathered = this.gathered.concat(locations);
    clearTimeout(this.gathering);
    this.gathering = setTimeout(() => this.report(this.offerGathered()), GATHERING_MS);
  }

  /** Asks the player for some. */
  choose(kind: keyof typeof DIALOGS = 'files'): void {
    const window = this.phoneWindow?.();
    if (!window || this.isChoosing) return;
    this.isChoosing = true;
    this.report(this.ask(window, DIALOGS[kind]()).finally(() => (this.isChoosing = false)));
  }

  /** The page has loaded, or loaded again, and can be sent what has been waiting. */
  pageIsReady(): void {
    this.readyWindow = this.phoneWindow?.();
    this.deliver();
  }

  async respond(pathname: string): Promise<Response> {
    const file = await this.offers.take(pathname);
    if (!file) return notFound();
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Node's and the DOM's types of one class.
    return new Response(Readable.toWeb(file) as ReadableStream, { headers: HEADERS });
  }

  private async ask(window: BrowserWindow, options: OpenDialogOptions): Promise<void> {
    this.page.send({ type: 'suspend' });
    const defaultPath = this.lastFolder;
    const { filePaths } = await dialog.showOpenDialog(window, { ...options, defaultPath });
    if (filePaths[0]) this.lastFolder = path.dirname(filePaths[0]);
    this.open(filePaths);
  }

  private async offerGathered(): Promise<void> {
    const files = await listFiles(this.gathered.splice(0));
    this.waiting.push(this.offers.offer(files));
    this.deliver();
  }

  private deliver(): void {
    const window = this.phoneWindow?.();
    if (!window || window !== this.readyWindow || window.isDestroyed()) return;
    for (const files of this.waiting.splice(0)) {
      this.page.send({ type: 'offeredFiles', files });
      bringToFront(window);
    }
  }

  private report(work: Promise<void>): void {
    work.catch((error: unknown) => dialog.showErrorBox(t('No games were added'), messageOf(error)));
  }
}
