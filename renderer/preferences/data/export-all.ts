import type { Watch } from '../../../common/archive/zip';
import { messageOf } from '../../../common/errors';
import type { Host } from '../../../common/host';
import { fileNameAt } from '../../file-name';
import { backupToExport } from './review';

const MAX_NAMED = 5;

function noteOf(leftOut: string[]): string {
  if (leftOut.length === 0) return 'Your settings, saves and games are exported.';
  const more = leftOut.length > MAX_NAMED ? `; and ${leftOut.length - MAX_NAMED} more` : '';
  return `All is exported but this: ${leftOut.slice(0, MAX_NAMED).join('; ')}${more}.`;
}

/** Resolves to what the player is to be told, if anything. */
export async function exportAll(host: Host, watch: Watch): Promise<string | undefined> {
  const { backups } = host;
  if (!(await backups.beginExport(fileNameAt(new Date(), 'zip')))) return undefined;
  try {
    const { writeArchive } = await import('../../../common/archive/write-archive');
    const documents = await backupToExport(host);
    const write = (bytes: Uint8Array<ArrayBuffer>) => backups.writeExport(bytes);
    const leftOut = await writeArchive(documents, backups, write, watch);
    watch.signal.throwIfAborted();
    await backups.endExport('keep');
    return noteOf(leftOut);
  } catch (cause) {
    await backups.endExport('discard').catch(() => undefined);
    throw inSentence('Nothing was exported', cause);
  }
}

/** A host's message may be a whole sentence, or only a cause such as "the disk is full". */
export function inSentence(outcome: string, cause: unknown): Error {
  const message = messageOf(cause);
  return new Error(message.endsWith('.') ? message : `${outcome}: ${message}.`, { cause });
}
