import { useEffect, useState } from 'react';
import { messageOf } from '../../../common/errors';
import type { EarlierState } from '../../../common/saves/earlier-states';
import type { Model } from '../model';
import { reviewBackup, textOf, type Review } from './review';

/** A backup that has been found whole, and waits for the player's word. */
export interface Proposal extends Review {
  title: string;
  yes: string;
  /** What the player is told once it is done. */
  done: string;
}

/** Importing, and restoring, which is an import of a copy that an earlier one kept. */
export function useImport(model: Model) {
  const { host } = model;
  const [proposal, setProposal] = useState<Proposal>();
  const [states, setStates] = useState<EarlierState[]>([]);
  // Saves that cannot be listed are the phone's to report.
  useEffect(() => void host.earlierStates().then(setStates, () => undefined), [host]);

  async function proposeFile(file: File): Promise<void> {
    try {
      const review = await reviewBackup(await textOf(file), 'named', model);
      const [title, done] = [`Import ${file.name}?`, 'The backup is imported.'];
      setProposal({ ...review, title, yes: 'Replace', done });
    } catch (cause) {
      throw new Error(`${file.name} was not imported. ${messageOf(cause)}`, { cause });
    }
  }

  async function proposeRestore({ fileName, backup }: EarlierState): Promise<void> {
    try {
      if (backup.kind === 'missing') throw new Error('It is gone.');
      if (backup.kind !== 'text') throw new Error(`It could not be read: ${backup.cause}.`);
      const review = await reviewBackup(backup.text, 'all', model);
      const [title, done] = ['Restore this earlier state?', 'The earlier state is restored.'];
      setProposal({ ...review, title, yes: 'Restore', done });
    } catch (cause) {
      throw new Error(`${fileName} was not restored. ${messageOf(cause)}`, { cause });
    }
  }

  async function accept({ text, done }: Proposal): Promise<string> {
    const copyName = await host.importData(text, done);
    setStates(await host.earlierStates());
    return `${done} The copy of what was here before is ${copyName}.`;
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
