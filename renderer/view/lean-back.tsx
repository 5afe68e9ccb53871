import { ZoomOut } from 'lucide-react';
import { keyboardBindings } from '../../common/bindings';
import { t } from '../../common/language/words';
import { LEAN_CODE } from '../lean';
import type { LiveSettings } from '../live-settings';
import { Tool } from './toolbar/tool';
import { useObservable } from './use-observable';
import './lean-back.css';

/** The way back to the whole handset, which names its key until that has been used. */
export function LeanBack({ settings, onClick }: { settings: LiveSettings; onClick: () => void }) {
  const chosen = useObservable(settings);
  const teaches = !chosen.usedHints.includes('lean') && !keyboardBindings(chosen).has(LEAN_CODE);
  return (
    <div className="lean-back">
      <Tool icon={ZoomOut} label={t('Whole handset')} showsLabel={teaches} onClick={onClick}>
        {teaches && <kbd>V</kbd>}
      </Tool>
    </div>
  );
}
