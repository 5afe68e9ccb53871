import type { Watch } from '../../../common/archive/zip';
import { messageOf } from '../../../common/errors';
import { phrase, t, type Words } from '../../../common/language/words';
import { fileNameAt } from '../../file-name';
import type { Model } from '../model';
import { backupToExport } from './review';

const MAX_NAMED = 5;

function noteOf(leftOut: string[]): Words {
  if (leftOut.length === 0) return phrase('Your settings, saves and games are exported.');
  const named = leftOut.slice(0, MAX_NAMED).join('; ');
  const more = leftOut.length - MAX_NAMED;
  return more > 0
    ? phrase('All is exported but this: {named}; and {more} more.', { named, more })
    : phrase('All is exported but this: {named}.', { named });
}

/** Resolves to what the player is to be told, if anything. */
export async function exportAll(model: Model, watch: Watch): Promise<Words | undefined> {
  const { backups } = model.host;
  if (!(await backups.beginExport(fileNameAt(new Date(), 'zip')))) return undefined;
  try {
    const { writeArchive } = await import('../../../common/archive/write-archive');
    const documents = await backupToExport(model);
    const write = (bytes: Uint8Array<ArrayBuffer>) => backups.writeExport(bytes);
    const leftOut = await writeArchive(documents, backups, write, watch);
    watch.signal.throwIfAborted();
    await backups.endExport('keep');
    return noteOf(leftOut);
  } catch (error) {
    await backups.endExport('discard').catch(() => undefined);
    throw inSentence(error, (cause) => t('Nothing was exported: {cause}.', { cause }));
  }
}

/** A host's message may be a whole sentence, or only a cause such as "the disk is full". */
export function inSentence(cause: unknown, sentenceOf: (cause: string) => string): Error {
  const message = messageOf(cause);
  return new Error(/\p{Sentence_Terminal}$/u.test(message) ? message : sentenceOf(message), {
    cause,
  });
}
