import { t } from '../../../common/language/words';
import { NUMBERED_SLOTS, type SlotHeadings } from '../../../common/library/game-library';
import { labelOfDate } from '../dates';
import { base64Of, Pixels } from './pixels';

const THUMBNAIL = { width: 96, height: 80 };

export function Slots({ slots }: { slots: SlotHeadings }) {
  const used = (['quick', ...NUMBERED_SLOTS] as const).flatMap((name) => {
    const slot = slots[name];
    const label = name === 'quick' ? t('slot|Quick save') : t('library|Slot {name}', { name });
    return slot ? [{ name, label, slot }] : [];
  });
  if (used.length === 0) return null;
  return (
    <>
      <h3>{t('library|Saves')}</h3>
      <p className="library-quiet">{t('Load one from the game’s pause menu.')}</p>
      <ul className="library-slots">
        {used.map(({ name, label, slot }) => (
          <li key={name}>
            <span className="library-screen">
              {slot !== 'damaged' && <Pixels png={base64Of(slot.picture)} box={THUMBNAIL} alt="" />}
            </span>
            {label}{' '}
            <small>{slot === 'damaged' ? t('slot|Damaged') : labelOfDate(slot.savedAt)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
