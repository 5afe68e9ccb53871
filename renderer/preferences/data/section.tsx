import { useRef, type ChangeEvent } from 'react';
import type { Host } from '../../../common/host';
import { fileNameAt } from '../../file-name';
import { Button } from '../controls/button';
import { OutcomeNote, useOutcome } from '../controls/outcome';
import { Question } from '../controls/question';
import { Row } from '../controls/row';
import type { SectionProps } from '../model';
import { EarlierStates } from './earlier-states';
import { Replacements } from './replacements';
import { backupToExport } from './review';
import { useImport } from './use-import';

async function exportAll(host: Host): Promise<string | undefined> {
  const name = fileNameAt(new Date(), 'json');
  const isSaved = await host.offerFile(name, new TextEncoder().encode(await backupToExport(host)));
  return isSaved ? 'Your settings and saves are exported.' : undefined;
}

function FileButton({ onFile }: { onFile: (file: File) => void }) {
  const chooser = useRef<HTMLInputElement>(null);
  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Or choosing the same file again would be no change.
    target.value = '';
    if (file) onFile(file);
  }
  return (
    <>
      <Button onClick={() => chooser.current?.click()}>Import…</Button>
      <input ref={chooser} type="file" accept=".json,application/json" hidden onChange={take} />
    </>
  );
}

export function DataSection({ model }: SectionProps) {
  const { host } = model;
  const { desktop } = host;
  const [outcome, attempt] = useOutcome();
  const { proposal, states, proposeFile, proposeRestore, accept, dismiss } = useImport(model);
  return (
    <>
      <Row title="Export" about="Settings, records and unfinished games, in one file.">
        <Button onClick={() => attempt(() => exportAll(host))}>Export…</Button>
      </Row>
      <Row
        title="Import"
        about="From the desktop app or a browser. You see what it replaces first."
      >
        <FileButton onFile={(file) => attempt(() => proposeFile(file))} />
      </Row>
      <OutcomeNote {...outcome} />
      <EarlierStates states={states} onRestore={(state) => attempt(() => proposeRestore(state))} />
      {desktop && (
        <Row title="Saves folder" about="One file for the settings, and one for each game.">
          <Button onClick={() => desktop.showFolder('saves')}>Show saves folder</Button>
        </Row>
      )}
      {proposal && (
        <Question
          title={proposal.title}
          yes={proposal.yes}
          onYes={() => attempt(() => accept(proposal))}
          onClose={dismiss}
        >
          <Replacements replacements={proposal.replacements} leftOut={proposal.leftOut} />
        </Question>
      )}
    </>
  );
}
