// The ways in which files reach the page.
import * as z from 'zod/mini';
import sampleUrl from '../../assets/sample/Sample.jar?url';
import type { OfferedFile } from '../../common/host';
import { phrase, type Words } from '../../common/language/words';
import { MAX_FILES, TOO_MANY_FILES, type Source } from '../../common/library/adding';
import { WordedError } from '../../common/worded-error';

/** What a player has given, before it has been listed. */
export type Batch =
  | { from: 'chooser'; files: File[] }
  | { from: 'drop'; items: (FileSystemEntry | File)[] }
  | { from: 'host'; files: OfferedFile[] }
  | { from: 'command'; token: string }
  | { from: 'sample' };

const offerSchema = z.array(z.object({ path: z.string(), size: z.number(), url: z.string() }));

const UNREADABLE = phrase('This cannot be read. It may have been moved, or be off limits.');

function ofFile(file: File, path = file.webkitRelativePath || file.name): Source {
  return { path, size: file.size, open: () => Promise.resolve(file) };
}

function unreadable(path: string): Source {
  return { path, size: 0, open: () => Promise.reject(new WordedError(UNREADABLE)) };
}

async function download(url: string, failure: Words = UNREADABLE): Promise<Blob> {
  const blob = await fetch(url)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (!blob) throw new WordedError(failure);
  return blob;
}

const ofOffer = ({ path, size, url }: OfferedFile): Source => ({
  path,
  size,
  open: () => download(url),
});

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function* walk(entry: FileSystemEntry): AsyncGenerator<Source> {
  const path = entry.fullPath.replace(/^\//, '');
  try {
    if (isFile(entry)) yield ofFile(await new Promise((...ends) => entry.file(...ends)), path);
    if (!isFolder(entry)) return;
    const reader = entry.createReader();
    // Each call gives only some of them.
    const more = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    for (let some = await more(); some.length > 0; some = await more())
      for (const child of some) if (!child.name.startsWith('.')) yield* walk(child);
  } catch {
    yield unreadable(path);
  }
}

async function ofDrop(items: (FileSystemEntry | File)[], signal: AbortSignal): Promise<Source[]> {
  const sources: Source[] = [];
  for (const item of items) {
    for await (const source of item instanceof File ? [ofFile(item)] : walk(item)) {
      signal.throwIfAborted();
      if (sources.push(source) > MAX_FILES) throw new WordedError(TOO_MANY_FILES);
    }
  }
  return sources;
}

async function ofCommand(token: string): Promise<Source[]> {
  const failure = phrase('An address adds its games only once. Run the command again.');
  const list = await download(`offered/${encodeURIComponent(token)}`, failure);
  return offerSchema.parse(JSON.parse(await list.text())).map(ofOffer);
}

export async function sourcesOf(batch: Batch, signal: AbortSignal): Promise<Source[]> {
  switch (batch.from) {
    case 'chooser':
      if (batch.files.length > MAX_FILES) throw new WordedError(TOO_MANY_FILES);
      return batch.files.map((file) => ofFile(file));
    case 'drop':
      return ofDrop(batch.items, signal);
    case 'host':
      return batch.files.map(ofOffer);
    case 'command':
      return ofCommand(batch.token);
    case 'sample': {
      const sample = await download(sampleUrl, phrase('The sample game could not be fetched.'));
      return [ofFile(new File([sample], 'Sample.jar'))];
    }
  }
}
