import { useId, useLayoutEffect, useRef, type KeyboardEvent } from 'react';
import { chooseFolder } from '../add-games';
import type { Session } from '../session';
import type { Line, Report } from './report';

/** More would take seconds to lay out, and nobody would read them. */
const MOST_LINES = 2000;

const count = (number: number, noun: string) =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

function headingOf({ stage, added, present, handsets, skipped }: Report): string {
  if (stage === 'working') return 'Adding games';
  if (stage === 'cancelled') return `Cancelled, with ${count(added.length, 'game')} added`;
  if (added.length > 0) return `${count(added.length, 'game')} added`;
  if (handsets.length > 0) return `${count(handsets.length, 'handset')} added`;
  if (present.length > 0) return 'No new games';
  return skipped.length > 0 ? 'Not added' : 'No Java games found';
}

function Lines({ title, lines, isTrouble }: { title: string; lines: Line[]; isTrouble?: true }) {
  if (lines.length === 0) return null;
  const unshown = lines.length - MOST_LINES;
  return (
    <details open={isTrouble} data-trouble={isTrouble}>
      <summary>
        {title} <b>{lines.length.toLocaleString('en')}</b>
      </summary>
      <ul>
        {lines.slice(0, MOST_LINES).map(({ path, words }, index) => (
          <li key={index}>
            <bdi>{isTrouble ? path : words}</bdi> <bdi>{isTrouble ? words : path}</bdi>
          </li>
        ))}
        {unshown > 0 && <li>And {unshown.toLocaleString('en')} more.</li>}
      </ul>
    </details>
  );
}

function Summary({ report }: { report: Report }) {
  return (
    <div className="adding-lists">
      <Lines title="Added" lines={report.added} />
      <Lines title="Handsets" lines={report.handsets} />
      <Lines title="Already there" lines={report.present} />
      <Lines title="Skipped" lines={report.skipped} isTrouble />
      {report.others > 0 && <p>Passed over {count(report.others, 'other file')}.</p>}
    </div>
  );
}

function Progress({ report }: { report: Report }) {
  const { share, path, added, present, skipped } = report;
  return (
    <div className="adding-progress">
      <progress aria-label="Progress" value={share ?? undefined} />
      <p>
        {added.length} added, {present.length} already there, {skipped.length} skipped
      </p>
      <p aria-hidden>{path || 'Looking through the files…'}</p>
    </div>
  );
}

/** What a screen reader says with the heading. One cause is read out, and several are counted. */
function gistOf({ stage, present, skipped }: Report): string {
  if (stage === 'working') return '';
  const [first] = skipped;
  if (first && skipped.length === 1 && present.length === 0)
    return [first.path, first.words].filter(Boolean).join(': ');
  return `${present.length} already there, ${skipped.length} skipped.`;
}

interface DialogProps {
  session: Session;
  report: Report;
  dismiss: () => void;
}

/** Over a phone that waits. */
export function AddingDialog({ session, report, dismiss }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const id = useId();
  const isWorking = report.stage === 'working';
  useLayoutEffect(() => session.setAside(), [session]);
  // Opened anew for the summary, so that a screen reader announces it.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    button.current?.focus();
    return () => element?.close();
  }, [isWorking]);

  const onKeyDown = (event: KeyboardEvent) => {
    // Preferences may lie beneath, and would close too.
    event.stopPropagation();
    const isEscape = event.key === 'Escape';
    // A key that is still held from the game answers nothing.
    if (isEscape || (event.repeat && event.key === 'Enter')) event.preventDefault();
    if (isEscape && !event.repeat) dismiss();
  };
  return (
    <dialog
      ref={dialog}
      className="adding"
      aria-labelledby={`${id}-heading`}
      aria-describedby={`${id}-gist`}
      onKeyDown={onKeyDown}
      onCancel={dismiss}
    >
      <h2 id={`${id}-heading`}>{headingOf(report)}</h2>
      <p id={`${id}-gist`} hidden>
        {gistOf(report)}
      </p>
      {isWorking ? <Progress report={report} /> : <Summary report={report} />}
      <div className="adding-buttons">
        {!isWorking && (
          <button type="button" onClick={chooseFolder}>
            Add a folder…
          </button>
        )}
        <button ref={button} type="button" data-primary={!isWorking || undefined} onClick={dismiss}>
          {isWorking ? 'Cancel' : 'Done'}
        </button>
      </div>
    </dialog>
  );
}
