// Keeps all of the app for use offline, and gives each file the headers that a static host would not.
import {
  cleanupOutdatedCaches,
  addPlugins,
  precacheAndRoute,
  type PrecacheEntry,
} from 'workbox-precaching';
import { headersFor } from '../../common/csp';

/** The build fills this in. */
declare const APP_FILES: PrecacheEntry[];
/** The part of a service worker's scope that is used here. The page's types leave it out. */
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};

/** Workbox's page side sends this. */
const SKIP_WAITING = 'SKIP_WAITING';

function withPolicy(request: Request, response: Response): Response {
  const path = request.url.slice(self.registration.scope.length - 1);
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(headersFor(path))) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

addPlugins([
  { handlerWillRespond: ({ request, response }) => Promise.resolve(withPolicy(request, response)) },
]);
precacheAndRoute(APP_FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

addEventListener('activate', () => void self.clients.claim());
addEventListener('message', ({ data }: MessageEvent<{ type?: unknown } | null>) => {
  if (data?.type === SKIP_WAITING) void self.skipWaiting();
});
