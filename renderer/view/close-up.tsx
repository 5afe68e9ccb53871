import { t } from '../../common/language/words';
import { SOFT_KEYS_HEIGHT } from '../../common/window-layout';
import { controlName } from '../key-names';
import type { HeldKeys } from '../input/held-keys';
import { boxStyle } from './box';
import type { ViewProps } from './desk';
import { useInputNames } from './input-names';
import { layOutCloseUp } from './layout';
import { Lcd } from './lcd';
import { useShake } from './shake';
import { Toolbar } from './toolbar/toolbar';
import { useHeldKey } from './use-held-key';
import './close-up.css';

interface SoftKeyProps {
  name: 'softLeft' | 'softRight';
  keys: HeldKeys;
  /** The keyboard key that presses it. */
  legend: string | undefined;
}

function SoftKey({ name, keys, legend }: SoftKeyProps) {
  return (
    <button
      ref={useHeldKey(keys, name)}
      type="button"
      className="soft-key"
      data-key={name}
      aria-label={controlName(name)}
    >
      <kbd>{legend}</kbd>
    </button>
  );
}

/** The LCD as large as fits, with its soft keys under their labels. */
export function CloseUp({ session, handset, viewport }: ViewProps) {
  const { phone, lcd, magnification } = layOutCloseUp(handset.screen, viewport);
  const namesOf = useInputNames(session.settings);
  const style = { '--edge': handset.backdrop.edge, '--glow': handset.glow, '--unit': '1px' };
  return (
    <div className="view" data-view="closeUp" style={{ colorScheme: 'dark', ...style }}>
      <Toolbar session={session} handset={handset} viewport={viewport} isCloseUp />
      <div
        ref={useShake(session.vibrations)}
        className="phone"
        data-handset={handset.id}
        style={boxStyle(phone)}
      >
        <Lcd session={session} screen={handset.screen} box={lcd} magnification={magnification} />
        <section
          className="soft-keys"
          aria-label={t('Keypad')}
          style={{ height: SOFT_KEYS_HEIGHT }}
        >
          {(['softLeft', 'softRight'] as const).map((name) => (
            <SoftKey key={name} name={name} keys={session.keys} legend={namesOf(name)[0]} />
          ))}
        </section>
      </div>
    </div>
  );
}
