import type { Settings } from './settings';

type Alerts = Pick<Settings, 'muted' | 'vibration'>;

/** A profile is a name for two settings, so that it cannot disagree with them. */
export const PROFILES = [
  { name: 'General', settings: { muted: false, vibration: true } },
  { name: 'Silent', settings: { muted: true, vibration: false } },
  { name: 'Vibrate', settings: { muted: true, vibration: true } },
  { name: 'Sound only', settings: { muted: false, vibration: false } },
] as const satisfies { name: string; settings: Alerts }[];

export function profileOf({ muted, vibration }: Alerts): (typeof PROFILES)[number]['name'] {
  if (muted) return vibration ? 'Vibrate' : 'Silent';
  return vibration ? 'General' : 'Sound only';
}
