import type { Backups } from '../../../common/archive/backups';
import type { Watch } from '../../../common/archive/zip';
import { phrase, type Words } from '../../../common/language/words';
import { failure, passage } from '../../../common/worded-error';
import { fileNameAt } from '../../file-name';
import type { Model } from '../model';
import { backupToExport } from './review';

const MAX_NAMED = 5;

function noteOf(leftOut: string[]): Words {
  if (leftOut.length === 0) return phrase('Your settings, saves and games are exported.');
  const more = leftOut.length - MAX_NAMED;
  const rest = more > 0 ? [phrase('Others left out: {more}.', { more })] : [];
  return passage(phrase('All is exported but this:'), ...leftOut.slice(0, MAX_NAMED), ...rest);
}

/** Resolves to a sentence for each file that was left out. */
async function writeBackupFile(backups: Backups, documents: string, watch: Watch) {
  try {
    const { writeArchive } = await import('../../../common/archive/write-archive');
    const write = (bytes: Uint8Array<ArrayBuffer>) => backups.writeExport(bytes);
    const leftOut = await writeArchive(documents, backups, write, watch);
    watch.signal.throwIfAborted();
    await backups.endExport('keep');
    return leftOut;
  } catch (error) {
    throw failure(phrase('Nothing was exported.'), error);
  }
}

/** Resolves to what the player is to be told, if anything. */
export async function exportAll(model: Model, watch: Watch): Promise<Words | undefined> {
  const { backups } = model.host;
  if (!(await backups.beginExport(fileNameAt(new Date(), 'zip')))) return undefined;
  try {
    return noteOf(await writeBackupFile(backups, await backupToExport(model), watch));
  } catch (error) {
    await backups.endExport('discard').catch(() => undefined);
    throw error;
  }
}
