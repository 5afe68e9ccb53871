import { Dialog } from '@base-ui/react/dialog';
import { X } from 'lucide-react';
import { t } from '../../common/language/words';
import type { Model } from './model';
import { Preferences } from './preferences';

/** Preferences in a browser: a dialog over the phone. */
export function PreferencesPanel({ onClose, ...model }: Model & { onClose: () => void }) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Backdrop className="prefs-backdrop" />
        <Dialog.Popup className="prefs prefs-panel" aria-label={t('Preferences')}>
          <Preferences model={model} />
          <Dialog.Close className="prefs-close" aria-label={t('Close Preferences')}>
            <X />
          </Dialog.Close>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
