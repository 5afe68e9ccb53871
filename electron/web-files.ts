import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { lookup } from 'mrmime';
import { headersFor, SECURITY_HEADERS } from '../common/csp';
import { isOwnUrl } from './origin';

function fileFor(folder: string, url: string): string {
  if (!isOwnUrl(url)) throw new Error(`${url} is not part of the app.`);
  const { pathname } = new URL(url);
  const file = path.join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
  if (!file.startsWith(path.join(folder, path.sep))) throw new Error(`${url} leaves the folder.`);
  return file;
}

export function notFound(): Response {
  return new Response('Not found', { status: 404, headers: SECURITY_HEADERS });
}

/** Answers an app:// request with a file from `folder`, and never with one outside it. */
export async function respondWithFile(folder: string, url: string): Promise<Response> {
  try {
    const file = fileFor(folder, url);
    const type = lookup(file) ?? 'application/octet-stream';
    const headers = { ...headersFor(new URL(url).pathname), 'Content-Type': type };
    return new Response(await readFile(file), { headers });
  } catch {
    return notFound();
  }
}
