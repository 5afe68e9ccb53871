import { Toolbar } from '@base-ui/react/toolbar';
import { inputsOf, keyboardBindings } from '../../../common/bindings';
import { HOTKEYS } from '../../../common/keys';
import type { Settings } from '../../../common/settings';
import { HOTKEY_NAMES } from '../../key-names';
import type { Binder } from './use-binder';

/** A button for each hotkey, which has no place on the picture of the phone. */
export function HotkeyPicker({ settings, binder }: { settings: Settings; binder: Binder }) {
  const keyboard = keyboardBindings(settings);
  return (
    <Toolbar.Root className="prefs-hotkeys" aria-label="Keys for Java games">
      <span aria-hidden>Java games</span>
      {HOTKEYS.map((hotkey) => {
        const names = inputsOf(keyboard, hotkey).map((code) =>
          binder.nameOf({ device: 'keyboard', code }),
        );
        return (
          <Toolbar.Button
            key={hotkey}
            aria-label={`${HOTKEY_NAMES[hotkey]}: ${names.join(', ') || 'no key'}`}
            aria-current={hotkey === binder.key}
            onFocus={() => binder.select(hotkey)}
            onClick={() => binder.listenFor(hotkey)}
          >
            {HOTKEY_NAMES[hotkey]}
            <kbd>{names[0] ?? 'None'}</kbd>
          </Toolbar.Button>
        );
      })}
    </Toolbar.Root>
  );
}
