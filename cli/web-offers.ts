// Gets the files of `candybar FILE.jar` to a browser. The server may be an earlier command's, so
// their paths go to it in a note that only this user can have written, and never in a request.
import { randomUUID } from 'node:crypto';
import { lstat, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import * as z from 'zod/mini';
import { listFiles } from '../electron/offers/list-files';
import { Offers, OFFERS_PATH } from '../electron/offers/offers';

const OWNER_ONLY = 0o600;
const noteSchema = z.array(z.object({ path: z.string(), size: z.number(), location: z.string() }));

const offers = new Offers();

const noteAt = (token: string) => path.join(tmpdir(), `candybar-${token}.json`);

/** Resolves to the query under which the page adds them. */
export async function leaveNote(locations: readonly string[]): Promise<string> {
  const token = randomUUID();
  const text = JSON.stringify(await listFiles(locations));
  await writeFile(noteAt(token), text, { mode: OWNER_ONLY, flag: 'wx' });
  return `?add=${token}`;
}

async function takeNote(token: string) {
  const note = noteAt(z.uuid().parse(token));
  const stats = await lstat(note);
  // Windows has no such number, and gives each user a folder of their own.
  const isOwn = stats.uid === (process.getuid?.() ?? stats.uid);
  if (!stats.isFile() || !isOwn) return null;
  const text = await readFile(note, 'utf8');
  await rm(note);
  return noteSchema.parse(JSON.parse(text));
}

/** A note's list of files, or one of those files. Each is given once. */
export async function takeOffered(pathname: string): Promise<Readable | null> {
  const file = await offers.take(pathname);
  if (file) return file;
  const files = await takeNote(pathname.slice(OFFERS_PATH.length)).catch(() => null);
  return files && Readable.from(JSON.stringify(offers.offer(files)));
}
