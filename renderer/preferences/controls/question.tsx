import { AlertDialog } from '@base-ui/react/alert-dialog';
import { useRef, type ReactNode } from 'react';
import { t } from '../../../common/language/words';

interface QuestionProps {
  title: string;
  /** The label of the button that goes ahead. */
  yes: string;
  onYes: () => void;
  /** Called after either answer. */
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something is replaced. The focus starts on Cancel. */
export function Question({ title, yes, onYes, onClose, children }: QuestionProps) {
  const cancel = useRef<HTMLButtonElement>(null);
  return (
    <AlertDialog.Root open onOpenChange={onClose}>
      <AlertDialog.Portal>
        <AlertDialog.Backdrop className="prefs-backdrop" forceRender />
        <AlertDialog.Popup className="prefs prefs-question" initialFocus={cancel}>
          <AlertDialog.Title>{title}</AlertDialog.Title>
          <AlertDialog.Description render={<div />}>{children}</AlertDialog.Description>
          <div className="prefs-controls">
            <AlertDialog.Close ref={cancel} className="prefs-button">
              {t('Cancel')}
            </AlertDialog.Close>
            <AlertDialog.Close className="prefs-button prefs-primary" onClick={onYes}>
              {yes}
            </AlertDialog.Close>
          </div>
        </AlertDialog.Popup>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
