import { t } from '../../common/language/words';
import type { Settings } from '../../common/settings';
import type { Handset } from '../../common/skin';
import { PHONE_KEY_NAMES } from '../key-names';
import type { Observable } from '../observable';
import { boxStyle, scaleBox } from './box';
import { emOf } from './hints/placement';
import { HotkeyMap } from './hotkey-map';
import { useInputNames } from './input-names';
import './key-map.css';

interface KeyMapProps {
  settings: Observable<Settings>;
  handset: Handset;
  scale: number;
}

/** The current bindings, as many as fit on each key. The phone plays on under them. */
export function KeyMap({ settings, handset, scale }: KeyMapProps) {
  const namesOf = useInputNames(settings);
  const style = { fontSize: `clamp(10px, ${emOf(handset) * scale}px, 14px)` };
  return (
    <>
      <ul className="key-map" aria-label={t('Keyboard keys')} style={style}>
        {[...PHONE_KEY_NAMES].map(([key, label]) => (
          <li key={key} data-binding={key} style={boxStyle(scaleBox(handset.keys[key], scale))}>
            <span className="unseen">{String(label)}: </span>
            <span className="key-map-cap">
              <span>
                {namesOf(key).map((name, index) => (
                  <kbd key={index}>{name} </kbd>
                ))}
              </span>
            </span>
          </li>
        ))}
      </ul>
      <HotkeyMap namesOf={namesOf} lcd={scaleBox(handset.screen.box, scale)} {...style} />
    </>
  );
}
