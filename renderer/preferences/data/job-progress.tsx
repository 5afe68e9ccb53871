import { Dialog } from '@base-ui/react/dialog';
import { useEffect, useState } from 'react';
import { t } from '../../../common/language/words';
import type { Job } from './use-job';
import './job-progress.css';

/** A job that is over sooner is not worth a flash, or the focus. */
const QUIET_MS = 400;

/** Modal, since leaving the section would call the job off. */
export function JobProgress({ title, percent, cancel }: Job) {
  const [isShown, setIsShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsShown(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isShown) return null;
  return (
    <Dialog.Root open disablePointerDismissal onOpenChange={() => cancel?.()}>
      <Dialog.Portal>
        <Dialog.Backdrop className="prefs-backdrop" forceRender />
        <Dialog.Popup className="prefs prefs-question">
          <Dialog.Title>{String(title)}</Dialog.Title>
          <progress
            className="prefs-job"
            aria-label={String(title)}
            max={100}
            value={cancel ? percent : undefined}
          />
          <div className="prefs-controls">
            <button type="button" className="prefs-button" aria-disabled={!cancel} onClick={cancel}>
              {cancel ? t('Cancel') : t('Finishing…')}
            </button>
          </div>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
