import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { filesIn } from './app-folder';

/** The path of a Markdown link or picture that has no scheme, without its fragment. */
const RELATIVE_LINK = /\]\((?![a-z]+:)([^)#\s]+)/g;

/** Every file that a package's Markdown links to. A link to a folder needs only something in it. */
export async function linkedFiles(folder: string): Promise<string[]> {
  const files = await filesIn(folder);
  const targets = new Set<string>();
  for (const page of files.filter((file) => file.endsWith('.md'))) {
    const text = await readFile(path.join(folder, page), 'utf8');
    for (const [, link = ''] of text.matchAll(RELATIVE_LINK))
      targets.add(path.posix.join(path.posix.dirname(page), link));
  }
  const isFolder = (target: string) =>
    files.some((file) => file.startsWith(path.posix.join(target, '/')));
  return [...targets].filter((target) => !isFolder(target));
}
