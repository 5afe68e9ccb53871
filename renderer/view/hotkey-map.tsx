import { HOTKEYS, type Hotkey } from '../../common/keys';
import { phrase, t, type Words } from '../../common/language/words';
import { SHORTCUT_MODIFIER } from '../key-names';
import type { Box } from './box';
import { rich } from './rich';

/** A third line would cover the top of the LCD. */
const SHORT_NAMES: Record<Hotkey, Words> = {
  quickSave: phrase('short hotkey|Quick save'),
  quickLoad: phrase('short hotkey|Quick load'),
  fastForward: phrase('short hotkey|Fast-forward'),
};

interface HotkeyMapProps {
  namesOf: (hotkey: Hotkey) => string[];
  lcd: Box;
  fontSize: string;
}

/** The keys that the handset has none for. They lie above the LCD, as far as the body has room. */
export function HotkeyMap({ namesOf, lcd, fontSize }: HotkeyMapProps) {
  const style = {
    left: lcd.x + lcd.width / 2,
    top: lcd.y,
    maxWidth: `max(${lcd.width}px, 17em)`,
    translate: `-50% max(-100% - 4px, ${-lcd.y}px)`,
    fontSize,
  };
  return (
    <ul className="hotkey-map" aria-label={t('Keys in a Java game')} style={style}>
      <li aria-hidden>{t('Java games:')}</li>
      {HOTKEYS.map((hotkey) => (
        <li key={hotkey}>
          <kbd>{namesOf(hotkey)[0] ?? t('No key:')}</kbd> {String(SHORT_NAMES[hotkey])}
        </li>
      ))}
      <li>{rich('{keys} Pause while typing', { keys: <kbd>{SHORTCUT_MODIFIER}+↓</kbd> })}</li>
    </ul>
  );
}
