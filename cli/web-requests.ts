import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import send from 'send';
import { headersFor } from '../common/csp';
import { OFFER_HEADERS, OFFERS_PATH } from '../electron/offers/offers';
import { LOOPBACK, STAY } from './addresses';
import { takeOffered } from './web-offers';

/** Any port, because a tunnel may give the server another. */
const OWN_HOST = /^(?<name>127\.0\.0\.1|localhost)(?<port>:\d+)?$/;
const METHODS = ['GET', 'HEAD'];
const PHONE_PATHS = ['/', '/index.html'];
/** With nothing cached, a rebuild or an upgrade is served at once. */
const UNCACHED = { 'Cache-Control': 'no-store' };

function answerInWords(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

async function answerWithOffered(pathname: string, response: ServerResponse): Promise<void> {
  const content = await takeOffered(pathname);
  if (!content) return answerInWords(response, 404, 'Not found');
  // A file that fails ends the response, and the page tells the player.
  await pipeline(content, response.writeHead(200, OFFER_HEADERS)).catch(() => undefined);
}

/** Answers a request to `candybar --web` with a file from `folder`, a redirect or a refusal. */
export function answer(folder: string, request: IncomingMessage, response: ServerResponse): void {
  const { method = '', url = '/', headers } = request;
  const [pathname = '', query] = url.split('?');
  response.setHeaders(new Headers({ ...headersFor(pathname), ...UNCACHED }));

  // Any site can point a name of its own at this computer.
  const host = OWN_HOST.exec(headers.host?.toLowerCase() ?? '')?.groups;
  if (!host) return answerInWords(response, 403, `Candybar answers only at ${LOOPBACK}.`);

  if (!METHODS.includes(method)) {
    response.setHeader('Allow', METHODS.join(', '));
    return answerInWords(response, 405, `Candybar answers only ${METHODS.join(' and ')}.`);
  }

  if (method === 'GET' && pathname.startsWith(OFFERS_PATH))
    return void answerWithOffered(pathname, response);

  const opensPhone = PHONE_PATHS.includes(pathname);
  // A browser keeps saves by origin, so under another name the phone would be empty.
  if (opensPhone && host.name !== LOOPBACK && !new URLSearchParams(query).has(STAY)) {
    const address = `http://${LOOPBACK}${host.port ?? ''}${url}`;
    response.setHeader('Location', address);
    return answerInWords(response, 307, `Candybar is at ${address}`);
  }

  send(request, pathname, { root: folder }).pipe(response);
}
