// The page's side of working offline. An update waits for the idle screen.
import type { Session } from '../session';

/** Fetching all of the app must not slow its start. */
const REGISTER_DELAY_MS = 1500;
/** A player who only passes through the idle screen is not interrupted. */
const IDLE_MS = 3000;
const SCRIPT = 'service-worker.js';

/** The files that this page would ask for are gone. It is idle, or waits for another tab. */
export function reloadOnUpdate(): void {
  let { controller } = navigator.serviceWorker;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (controller) location.reload();
    ({ controller } = navigator.serviceWorker);
  });
}

function isAtRest({ facts, keys, overlays, saveTrouble, libraryTrouble }: Session): boolean {
  const isSaving = saveTrouble.get() === null && libraryTrouble.get() === null;
  return facts.get().place === 'idle' && isSaving && !keys.isLocked && !overlays.adding.get();
}

function updateWhenIdle(session: Session, update: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = () => {
    clearTimeout(timer);
    if (session.facts.get().place !== 'idle') return;
    timer = setTimeout(() => (isAtRest(session) ? update() : wait()), IDLE_MS);
  };
  session.facts.subscribe(wait);
  wait();
}

async function register(session: Session): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const worker = new Workbox(SCRIPT);
  worker.addEventListener('waiting', () =>
    updateWhenIdle(session, () => worker.messageSkipWaiting()),
  );
  const registration = await worker.register();
  // An installed app may go for weeks without a reload. With no network, this fails and is tried next time.
  addEventListener('visibilitychange', () => void registration?.update().catch(() => undefined));
}

export function keepOffline(session: Session): void {
  const begin = () =>
    register(session).catch((error: unknown) =>
      console.warn('Candybar will not work offline.', error),
    );
  setTimeout(() => void begin(), REGISTER_DELAY_MS);
}
