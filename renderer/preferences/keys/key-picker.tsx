import { Toolbar } from '@base-ui/react/toolbar';
import { inputsOf, keyboardBindings } from '../../../common/bindings';
import { isDirectionKey } from '../../../common/keys';
import { t } from '../../../common/language/words';
import type { Settings } from '../../../common/settings';
import type { Handset } from '../../../common/skin';
import { PHONE_KEY_NAMES } from '../../key-names';
import type { Box } from '../../view/box';
import { outlineOf } from '../../view/key-outline';
import { HandsetPicture } from '../handsets/picture';
import type { Binder } from './use-binder';
import { labelOfBindings } from './words';

/** How much of the body shows above the keys, as a share of the picture's height. */
const HEADROOM = 0.06;

/** An upright handset from just above its keys, so that they are large enough to click. */
function keypadOf({ keys, width, height }: Handset): Box {
  const top = Math.min(...Object.values(keys).map(({ y }) => y));
  const y = width > height ? 0 : Math.max(0, top - HEADROOM * height);
  return { x: 0, y, width, height: height - y };
}

function styleWithin(crop: Box, { x, y, width, height }: Box) {
  const across = (length: number) => `${(100 * length) / crop.width}%`;
  const down = (length: number) => `${(100 * length) / crop.height}%`;
  return {
    left: across(x - crop.x),
    top: down(y - crop.y),
    width: across(width),
    height: down(height),
  };
}

interface KeyPickerProps {
  handset: Handset;
  settings: Settings;
  binder: Binder;
}

/** A picture of the phone with a button on each key. It is one stop for Tab; arrows move within it. */
export function KeyPicker({ handset, settings, binder }: KeyPickerProps) {
  const crop = keypadOf(handset);
  const keyboard = keyboardBindings(settings);
  const style = { '--shape': crop.width / crop.height, aspectRatio: 'var(--shape)' };
  return (
    <Toolbar.Root
      className="prefs-picker"
      aria-label={t('The phone’s keys')}
      style={style}
      data-cropped={crop.y > 0 || undefined}
    >
      <HandsetPicture handset={handset} backlight={settings.backlight} crop={crop} />
      {Array.from(PHONE_KEY_NAMES.keys(), (key) => {
        const shape = handset.keys[key];
        const names = inputsOf(keyboard, key).map((code) =>
          binder.nameOf({ device: 'keyboard', code }),
        );
        return (
          <Toolbar.Button
            key={key}
            style={styleWithin(crop, shape)}
            aria-label={labelOfBindings(key, names)}
            aria-current={key === binder.key}
            onFocus={() => binder.select(key)}
            onClick={() => binder.listenFor(key)}
          >
            <svg viewBox={`${shape.x} ${shape.y} ${shape.width} ${shape.height}`} aria-hidden>
              <path d={outlineOf(shape)} />
            </svg>
            {names[0] !== key && (
              <kbd data-centred={isDirectionKey(key) || key === 'fire' || undefined}>
                {names[0]}
              </kbd>
            )}
          </Toolbar.Button>
        );
      })}
    </Toolbar.Root>
  );
}
