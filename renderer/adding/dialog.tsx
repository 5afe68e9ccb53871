import { useId, useLayoutEffect, useRef, type KeyboardEvent } from 'react';
import { locale, t } from '../../common/language/words';
import { chooseFolder } from '../add-games';
import type { Session } from '../session';
import type { Line, Report } from './report';

/** More would take seconds to lay out, and nobody would read them. */
const MOST_LINES = 2000;

function headingOf({ stage, added, present, handsets, skipped }: Report): string {
  const count = added.length;
  if (stage === 'working') return t('Adding games');
  if (stage === 'cancelled')
    return t('Cancelled, with {count, plural, one {# game} other {# games}} added', { count });
  if (count > 0) return t('{count, plural, one {# game} other {# games}} added', { count });
  if (handsets.length > 0)
    return t('{count, plural, one {# handset} other {# handsets}} added', {
      count: handsets.length,
    });
  if (present.length > 0) return t('No new games');
  return skipped.length > 0 ? t('Not added') : t('No Java games found');
}

function Lines({ title, lines, isTrouble }: { title: string; lines: Line[]; isTrouble?: true }) {
  if (lines.length === 0) return null;
  const unshown = lines.length - MOST_LINES;
  return (
    <details open={isTrouble} data-trouble={isTrouble}>
      <summary>
        {title} <b>{lines.length.toLocaleString(locale())}</b>
      </summary>
      <ul>
        {lines.slice(0, MOST_LINES).map(({ path, words }, index) => (
          <li key={index}>
            <bdi>{String(isTrouble ? path : words)}</bdi>{' '}
            <bdi>{String(isTrouble ? words : path)}</bdi>
          </li>
        ))}
        {unshown > 0 && <li>{t('And {unshown, number} more.', { unshown })}</li>}
      </ul>
    </details>
  );
}

function Summary({ report }: { report: Report }) {
  return (
    <div className="adding-lists">
      <Lines title={t('adding|Added')} lines={report.added} />
      <Lines title={t('adding|Handsets')} lines={report.handsets} />
      <Lines title={t('adding|Already there')} lines={report.present} />
      <Lines title={t('adding|Skipped')} lines={report.skipped} isTrouble />
      {report.others > 0 && (
        <p>
          {t('Passed over {count, plural, one {# other file} other {# other files}}.', {
            count: report.others,
          })}
        </p>
      )}
    </div>
  );
}

function Progress({ report }: { report: Report }) {
  const { share, path, added, present, skipped } = report;
  return (
    <div className="adding-progress">
      <progress aria-label={t('adding|Progress')} value={share ?? undefined} />
      <p>
        {t('{added} added, {present} already there, {skipped} skipped', {
          added: added.length,
          present: present.length,
          skipped: skipped.length,
        })}
      </p>
      <p aria-hidden>{path || t('Looking through the files…')}</p>
    </div>
  );
}

/** What a screen reader says with the heading. One cause is read out, and several are counted. */
function gistOf({ stage, present, skipped }: Report): string {
  if (stage === 'working') return '';
  const [first] = skipped;
  if (first && skipped.length === 1 && present.length === 0)
    return first.path
      ? t('adding|{path}: {cause}', { path: first.path, cause: first.words })
      : String(first.words);
  return t('{present} already there, {skipped} skipped.', {
    present: present.length,
    skipped: skipped.length,
  });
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
            {t('Add a folder…')}
          </button>
        )}
        <button ref={button} type="button" data-primary={!isWorking || undefined} onClick={dismiss}>
          {isWorking ? t('Cancel') : t('adding|Done')}
        </button>
      </div>
    </dialog>
  );
}
