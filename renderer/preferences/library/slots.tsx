import { NUMBERED_SLOTS, type SlotHeadings } from '../../../common/library/game-library';
import { base64Of, Pixels } from './pixels';
import { labelOfDate } from './words';

const THUMBNAIL = { width: 96, height: 80 };

export function Slots({ slots }: { slots: SlotHeadings }) {
  const used = (['quick', ...NUMBERED_SLOTS] as const).flatMap((name) => {
    const slot = slots[name];
    return slot ? [{ label: name === 'quick' ? 'Quick save' : `Slot ${name}`, slot }] : [];
  });
  if (used.length === 0) return null;
  return (
    <>
      <h3>Saves</h3>
      <p className="library-quiet">Load one from the game&rsquo;s pause menu.</p>
      <ul className="library-slots">
        {used.map(({ label, slot }) => (
          <li key={label}>
            <span className="library-screen">
              {slot !== 'damaged' && <Pixels png={base64Of(slot.picture)} box={THUMBNAIL} alt="" />}
            </span>
            {label} <small>{slot === 'damaged' ? 'Damaged' : labelOfDate(slot.savedAt)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
