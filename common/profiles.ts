import { phrase, type Phrase } from './language/words';
import type { Settings } from './settings';

type Alerts = Pick<Settings, 'muted' | 'vibration'>;

export interface Profile {
  id: 'general' | 'silent' | 'vibrate' | 'soundOnly';
  name: Phrase;
  settings: Alerts;
}

const GENERAL: Profile = {
  id: 'general',
  name: phrase('profile|General'),
  settings: { muted: false, vibration: true },
};

/** A profile is a name for two settings, so that it cannot disagree with them. */
export const PROFILES: readonly Profile[] = [
  GENERAL,
  { id: 'silent', name: phrase('profile|Silent'), settings: { muted: true, vibration: false } },
  { id: 'vibrate', name: phrase('profile|Vibrate'), settings: { muted: true, vibration: true } },
  {
    id: 'soundOnly',
    name: phrase('profile|Sound only'),
    settings: { muted: false, vibration: false },
  },
];

export function profileOf({ muted, vibration }: Alerts): Profile {
  const matches = ({ settings }: Profile) =>
    settings.muted === muted && settings.vibration === vibration;
  return PROFILES.find(matches) ?? GENERAL;
}
