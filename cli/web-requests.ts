import type { IncomingMessage, ServerResponse } from 'node:http';
import send from 'send';
import { headersFor } from '../common/csp';

export const LOOPBACK = '127.0.0.1';
/** In the query, this opens the phone under `localhost`, for the saves that were made there. */
export const STAY = 'stay';

/** Any port, because a tunnel may give the server another. */
const OWN_HOST = /^(?<name>127\.0\.0\.1|localhost)(?<port>:\d+)?$/;
const METHODS = ['GET', 'HEAD'];
const PHONE_PATHS = ['/', '/index.html'];
/** With nothing cached, a rebuild or an upgrade is served at once. */
const UNCACHED = { 'Cache-Control': 'no-store' };

function answerInWords(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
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

  const opensPhone = PHONE_PATHS.includes(pathname);
  // A browser keeps saves by origin, so under another name the phone would be empty.
  if (opensPhone && host.name !== LOOPBACK && !new URLSearchParams(query).has(STAY)) {
    const address = `http://${LOOPBACK}${host.port ?? ''}${url}`;
    response.setHeader('Location', address);
    return answerInWords(response, 307, `Candybar is at ${address}`);
  }

  send(request, pathname, { root: folder }).pipe(response);
}
