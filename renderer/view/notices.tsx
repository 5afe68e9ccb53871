import { RotateCcw } from 'lucide-react';
import { t } from '../../common/language/words';
import type { Session } from '../session';
import { toolbarHeightOf, type Viewport } from './layout';
import { Tool } from './toolbar/tool';
import { useObservable } from './use-observable';
import './notices.css';

/** What the page has to say, under the toolbar. None of it takes the focus from the phone. */
export function Notices({ session, viewport }: { session: Session; viewport: Viewport }) {
  const libraryTrouble = useObservable(session.libraryTrouble);
  const saveTrouble = useObservable(session.saveTrouble) ?? libraryTrouble;
  const showsStopped = useObservable(session.overlays.showsStopped);
  const toast = useObservable(session.overlays.toast);
  return (
    <div className="notices" style={{ top: toolbarHeightOf(viewport) }}>
      {saveTrouble !== null && (
        <p className="notice" data-warns role="alert">
          {String(saveTrouble)}
        </p>
      )}
      {showsStopped && (
        <p className="notice" data-warns role="alert">
          {t('The phone keeps hitting a fault, and has stopped. Your saves are safe.')}
          <Tool
            icon={RotateCcw}
            label={t('Try again')}
            showsLabel
            onClick={() => void session.restart()}
          />
        </p>
      )}
      {/* Not a second `status`: scripts find the LCD's words by that role. */}
      <div aria-live="polite">{toast && <p className="notice">{String(toast)}</p>}</div>
    </div>
  );
}
