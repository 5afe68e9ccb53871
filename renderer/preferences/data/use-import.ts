import { useEffect, useState } from 'react';
import type { FileSource } from '../../../common/archive/backups';
import type { Watch } from '../../../common/archive/zip';
import { phrase, sentences, t, type Words } from '../../../common/language/words';
import type { EarlierState } from '../../../common/saves/earlier-states';
import { failure, passage } from '../../../common/worded-error';
import type { Model } from '../model';
import { reviewBackup, textOf, type Review } from './review';
import type { JobWatch } from './use-job';

/** A backup that has been found whole, and waits for the player's word. */
export interface Proposal extends Review {
  title: Words;
  yes: Words;
  /** What the player is told once it is done. */
  done: Words;
  /** Makes ready the files that come with it. */
  gather?: (watch: Watch) => Promise<FileSource>;
}

/** By its contents, whatever it is called. */
async function isZip(file: File): Promise<boolean> {
  return (await file.slice(0, 2).text()) === 'PK';
}

async function reviewArchive(file: File, model: Model, watch: Watch) {
  const { openArchive, checkArchive, stageArchive } =
    await import('../../../common/archive/read-archive');
  const { backups } = model.host;
  const archive = await openArchive(file);
  await checkArchive(archive, watch);
  const paths = archive.files.map(({ path }) => path);
  return {
    ...(await reviewBackup(archive.documents, 'named', model, paths)),
    gather: (staging: Watch) => stageArchive(archive, backups, staging),
  };
}

/** Importing, and restoring, which is an import of a copy that an earlier one kept. */
export function useImport(model: Model) {
  const { host } = model;
  const [proposal, setProposal] = useState<Proposal>();
  const [states, setStates] = useState<EarlierState[]>([]);
  // Saves that cannot be listed are the phone's to report.
  useEffect(() => void host.earlierStates().then(setStates, () => undefined), [host]);

  async function proposeFile(file: File, watch: Watch): Promise<void> {
    try {
      const review = (await isZip(file))
        ? await reviewArchive(file, model, watch)
        : await reviewBackup(await textOf(file), 'named', model);
      watch.signal.throwIfAborted();
      setProposal({
        ...review,
        title: phrase('Import {file}?', { file: file.name }),
        yes: phrase('backup|Replace'),
        done: phrase('The backup is imported.'),
      });
    } catch (cause) {
      throw failure(phrase('{file} was not imported.', { file: file.name }), cause);
    }
  }

  async function proposeRestore({ fileName, backup }: EarlierState): Promise<void> {
    try {
      if (backup.kind === 'missing') throw new Error(t('backup|It is gone.'));
      if (backup.kind !== 'text') {
        throw new Error(sentences(t('backup|It could not be read.'), backup.cause));
      }
      const files = await host.backups.filesOfState(fileName);
      const review = await reviewBackup(backup.text, 'all', model, files);
      const gather = () => Promise.resolve({ state: fileName });
      setProposal({
        ...review,
        title: phrase('Restore this earlier state?'),
        yes: phrase('backup|Restore'),
        done: phrase('The earlier state is restored.'),
        gather,
      });
    } catch (cause) {
      throw failure(phrase('{file} was not restored.', { file: fileName }), cause);
    }
  }

  async function accept({ text, done, gather }: Proposal, watch: JobWatch): Promise<Words> {
    const files = await gather?.(watch).catch((error: unknown) => {
      throw failure(phrase('Nothing was imported.'), error);
    });
    watch.passPointOfNoReturn();
    const copyName = await host.importData(text, String(done), files);
    setStates(await host.earlierStates());
    const kept = phrase('The copy of what was here before is {copyName}.', { copyName });
    return passage(done, kept);
  }

  return {
    proposal,
    states,
    proposeFile,
    proposeRestore,
    accept,
    dismiss: () => setProposal(undefined),
  };
}
