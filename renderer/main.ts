import { HOST_GLOBAL, type Host } from '../common/host';
import { listenForGames } from './add-games';
import { takeAddress, takeOffer } from './address';
import { relayBattery } from './battery';
import { EngineLink } from './engine-link';
import { createBrowserHost } from './hosts/browser-host';
import { watchAttention } from './input/attention';
import { listenToClipboard } from './input/clipboard';
import { listenToGamepads } from './input/gamepad-keys';
import { followTouchesWithMotor } from './input/haptics';
import { listenToKeyboard } from './input/keyboard';
import { listenToPointers } from './input/pointers';
import { relayLayout } from './keyboard-layout';
import { keepOffline, reloadOnUpdate } from './offline';
import { relayReducedMotion } from './reduced-motion';
import { Session } from './session';
import { relayTouchScreen } from './touch-screen';
import { logUncaughtErrors } from './uncaught-errors';
import { wireUp } from './wiring';

declare global {
  interface Window {
    [HOST_GLOBAL]?: Host;
  }
}

function requireElement(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

function showStatus({ status, facts }: Session, element: HTMLElement): void {
  status.subscribe((text) => (element.textContent = text));
  // For scripts, since the status tells of a pause in the player's language.
  facts.subscribe(({ isPaused }) => (element.dataset.paused = String(isPaused)));
}

async function start(): Promise<void> {
  // The worker, the saves and React all load at the same time.
  const engine = new EngineLink();
  const view = import('./view/mount');
  const app = requireElement('app');
  const host: Host =
    window[HOST_GLOBAL] ??
    createBrowserHost((claim) => void view.then(({ mountClaim }) => mountClaim(app, claim)));
  logUncaughtErrors(host);
  const worksOffline = !host.desktop && import.meta.env.PROD && 'serviceWorker' in navigator;
  if (worksOffline) reloadOnUpdate();
  engine.serve(host.library);

  const session = new Session(host, engine);
  wireUp(session);
  relayReducedMotion(session);
  relayTouchScreen(session);
  showStatus(session, requireElement('status'));
  const started = session.start(takeAddress());
  listenForGames(session, started, takeOffer());
  await started;

  listenToKeyboard(session);
  listenToPointers(session.keys);
  followTouchesWithMotor(session);
  listenToGamepads(session);
  listenToClipboard(session);
  watchAttention(session);
  void relayBattery(session);
  void relayLayout(session);
  (await view).mountView(app, session);
  if (worksOffline) keepOffline(session);
}

void start();
