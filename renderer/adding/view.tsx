import { PackagePlus } from 'lucide-react';
import { createPortal } from 'react-dom';
import { t } from '../../common/language/words';
import type { Session } from '../session';
import { useObservable } from '../view/use-observable';
import { AddingDialog } from './dialog';
import './adding.css';

function DropTarget() {
  return (
    <div className="drop-target">
      <div>
        <PackagePlus size={44} strokeWidth={1.5} />
        <strong>{t('Drop to add games')}</strong>
        <span>{t('JARs, JADs, handsets, folders or zips')}</span>
      </div>
    </div>
  );
}

/** Outside the app's own element, which Preferences hides from a screen reader while it is open. */
export function Adding({ session }: { session: Session }) {
  const showsDropTarget = useObservable(session.overlays.showsDropTarget);
  const adding = useObservable(session.overlays.adding);
  return createPortal(
    <>
      {showsDropTarget && <DropTarget />}
      {adding && <AddingDialog session={session} {...adding} />}
    </>,
    document.body,
  );
}
