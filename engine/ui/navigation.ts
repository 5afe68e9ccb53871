import type { PhoneKey } from '../../common/keys';
import { t } from '../../common/language/words';
import type { Repeat } from '../stage/stage';
import { ticksIn } from '../base/time';

const MENU_REPEAT: Repeat = { delay: ticksIn(350), interval: ticksIn(100) };

/** Up and down repeat in any page that scrolls. */
export function scrollRepeatOf(key: PhoneKey): Repeat | null {
  return key === 'up' || key === 'down' ? MENU_REPEAT : null;
}

export function isSelectKey(key: PhoneKey): boolean {
  return key === 'fire' || key === 'softLeft';
}

/** The index `step` away, going round from the end to the start. */
export function wrapIndex(index: number, step: number, count: number): number {
  return (index + step + count) % count;
}

/** Where a cursor is among the things that it moves over, as a sentence. */
export function describePlace(index: number, count: number): string {
  return t('place in a list|{place} of {count}.', { place: index + 1, count });
}
