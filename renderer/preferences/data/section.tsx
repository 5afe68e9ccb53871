import { useRef, type ChangeEvent } from 'react';
import { phrase, t } from '../../../common/language/words';
import { Button } from '../controls/button';
import { OutcomeNote, useOutcome } from '../controls/outcome';
import { Question } from '../controls/question';
import { Row } from '../controls/row';
import type { SectionProps } from '../model';
import { EarlierStates } from './earlier-states';
import { exportAll } from './export-all';
import { JobProgress } from './job-progress';
import { Replacements } from './replacements';
import { useImport } from './use-import';
import { useJob, type RunJob } from './use-job';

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
      <Button onClick={() => chooser.current?.click()}>{t('Import…')}</Button>
      <input
        ref={chooser}
        type="file"
        accept=".zip,.json,application/zip,application/json"
        hidden
        onChange={take}
      />
    </>
  );
}

export function DataSection({ model }: SectionProps) {
  const { desktop } = model.host;
  const [outcome, attempt] = useOutcome();
  const [job, run] = useJob();
  const start = (...args: Parameters<RunJob>) => attempt(() => run(...args));
  const { proposal, states, proposeFile, proposeRestore, accept, dismiss } = useImport(model);
  return (
    <>
      <Row
        title={t('Export')}
        about={t('Settings, saves, Java games and your own handsets, in one zip.')}
      >
        <Button onClick={() => start(phrase('Exporting'), (watch) => exportAll(model, watch))}>
          {t('Export…')}
        </Button>
      </Row>
      <Row
        title={t('Import')}
        about={t('From the desktop app or a browser. You see what it replaces first.')}
      >
        <FileButton
          onFile={(file) =>
            start(phrase('Checking {file}', { file: file.name }), (watch) =>
              proposeFile(file, watch),
            )
          }
        />
      </Row>
      <OutcomeNote {...outcome} />
      <EarlierStates states={states} onRestore={(state) => attempt(() => proposeRestore(state))} />
      {desktop && (
        <Row
          title={t('Saves folder')}
          about={t('One file for the settings, and one for each game.')}
        >
          <Button onClick={() => desktop.showFolder('saves')}>{t('Show saves folder')}</Button>
        </Row>
      )}
      {job && <JobProgress {...job} />}
      {proposal && (
        <Question
          title={String(proposal.title)}
          yes={String(proposal.yes)}
          onYes={() => start(phrase('Importing'), (watch) => accept(proposal, watch))}
          onClose={dismiss}
        >
          <Replacements replacements={proposal.replacements} leftOut={proposal.leftOut} />
        </Question>
      )}
    </>
  );
}
