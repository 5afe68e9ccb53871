// Preferences in Electron: the page of a window of its own.
import { StrictMode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { HOST_GLOBAL, type Host } from '../../common/host';
import { t } from '../../common/language/words';
import { LiveSettings } from '../live-settings';
import { logUncaughtErrors } from '../uncaught-errors';
import { useObservable } from '../view/use-observable';
import type { SectionProps } from './model';
import { Preferences } from './preferences';

/** This window has no phone to follow, so it follows the host. */
async function settingsOf(host: Host): Promise<LiveSettings> {
  const settings = new LiveSettings(host);
  const loaded = await host.load();
  settings.setOwnSkins(loaded.ownSkins);
  host.subscribe((event) => {
    if (event.type === 'settings') settings.change(event.change, 'host');
    if (event.type === 'ownSkins') settings.setOwnSkins(event.ownSkins);
  });
  await settings.startWith(loaded.settings, loaded.systemLanguages);
  return settings;
}

function Page({ model }: SectionProps) {
  useObservable(model.settings.language);
  const title = t('Preferences');
  useEffect(() => void (document.title = title), [title]);
  return (
    <main className="prefs">
      <Preferences model={model} />
    </main>
  );
}

async function start(host: Host): Promise<void> {
  logUncaughtErrors(host);
  const model = { host, settings: await settingsOf(host) };
  createRoot(document.body).render(
    <StrictMode>
      <Page model={model} />
    </StrictMode>,
  );
}

const host = window[HOST_GLOBAL];
// In a browser the phone's page owns the saves, and has Preferences as a panel.
if (host) void start(host);
else location.replace('./');
