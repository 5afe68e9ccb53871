import { requireReady } from './app';
import { misuse, strict } from './link';

/** These wait for a person on real Electron too, so a test puts its own in their place. */
const unexpected = (name: string) => () => misuse(`The test did not expect ${name}.`);

export const dialog = strict('dialog', {
  showErrorBox: (title: string, content: string) => misuse(`${title}: ${content}`),
  showMessageBox: unexpected('a message box'),
  showOpenDialog: unexpected('an open dialog'),
  showSaveDialog: unexpected('a save dialog'),
});

export const shell = strict('shell', { openPath: unexpected('a folder to be opened') });

export class ClipboardItem {
  constructor(private readonly blobs: Record<string, Blob>) {}

  get types(): string[] {
    return Object.keys(this.blobs);
  }

  getType(type: string): Promise<Blob> {
    const blob = this.blobs[type];
    return blob ? Promise.resolve(blob) : Promise.reject(new Error(`The item has no ${type}.`));
  }
}

let copied: ClipboardItem[] = [];
let copiedText = '';

export const clipboard = strict('clipboard', {
  read: () => Promise.resolve(copied),
  readText: () => Promise.resolve(copiedText),
  writeText(text: string): Promise<void> {
    requireReady('clipboard');
    copiedText = text;
    return Promise.resolve();
  },
  write(items: ClipboardItem[]): Promise<void> {
    requireReady('clipboard');
    copied = items;
    return Promise.resolve();
  },
});
