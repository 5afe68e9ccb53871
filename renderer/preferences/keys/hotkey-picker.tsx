import { Toolbar } from '@base-ui/react/toolbar';
import { inputsOf, keyboardBindings } from '../../../common/bindings';
import { HOTKEYS } from '../../../common/keys';
import { t } from '../../../common/language/words';
import type { Settings } from '../../../common/settings';
import { controlName } from '../../key-names';
import type { Binder } from './use-binder';
import { labelOfBindings } from './words';

/** A button for each hotkey, which has no place on the picture of the phone. */
export function HotkeyPicker({ settings, binder }: { settings: Settings; binder: Binder }) {
  const keyboard = keyboardBindings(settings);
  return (
    <Toolbar.Root className="prefs-hotkeys" aria-label={t('Keys for Java games')}>
      <span aria-hidden>{t('Java games')}</span>
      {HOTKEYS.map((hotkey) => {
        const names = inputsOf(keyboard, hotkey).map((code) =>
          binder.nameOf({ device: 'keyboard', code }),
        );
        return (
          <Toolbar.Button
            key={hotkey}
            aria-label={labelOfBindings(hotkey, names)}
            aria-current={hotkey === binder.key}
            onFocus={() => binder.select(hotkey)}
            onClick={() => binder.listenFor(hotkey)}
          >
            {controlName(hotkey)}
            <kbd>{names[0] ?? t('keys|None')}</kbd>
          </Toolbar.Button>
        );
      })}
    </Toolbar.Root>
  );
}
