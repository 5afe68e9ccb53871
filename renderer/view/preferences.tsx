import { useEffect, useState } from 'react';
import { phrase } from '../../common/language/words';
import type { Session } from '../session';

type PanelModule = typeof import('../preferences/panel');

/** The browser's Preferences, fetched when first asked for, over a phone that waits. */
export function Preferences({ session }: { session: Session }) {
  const { host, settings, overlays } = session;
  const [panel, setPanel] = useState<PanelModule>();
  useEffect(() => session.setAside(), [session]);
  // Not `lazy`, whose failure would take the whole phone off the page.
  useEffect(() => {
    import('../preferences/panel').then(setPanel, () => {
      overlays.showsPreferences.set(false);
      overlays.tell(
        phrase('Preferences could not be fetched. Reload the page to try again.'),
        'trouble',
      );
    });
  }, [overlays]);

  if (!panel) return null;
  return (
    <panel.PreferencesPanel
      host={host}
      settings={settings}
      onClose={() => overlays.showsPreferences.set(false)}
    />
  );
}
