import type { Session } from './session';

const ask = (event: BeforeUnloadEvent) => event.preventDefault();

/** Has a browser ask before it drops play that is not stored. Electron would refuse in silence. */
export function guardUnsavedPlay({ host, facts }: Session): void {
  if (host.desktop) return;
  // Only while it is needed, since a listener can keep the page out of the back-forward cache.
  facts.subscribe(({ hasUnsavedPlay }) => {
    if (hasUnsavedPlay) addEventListener('beforeunload', ask);
    else removeEventListener('beforeunload', ask);
  });
}
