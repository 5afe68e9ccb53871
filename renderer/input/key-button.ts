import { isPhoneKey, type PhoneKey } from '../../common/keys';

/** The phone key whose button is, or contains, an event's target. */
export function keyAt(target: EventTarget | null): PhoneKey | undefined {
  if (!(target instanceof Element)) return undefined;
  const name =
    target.closest('[data-key]')?.getAttribute('data-key') ?? target.getAttribute('data-drawn-key');
  return isPhoneKey(name) ? name : undefined;
}
