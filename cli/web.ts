import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import open from 'open';
import { codeOf, messageOf } from '../common/errors';
import { hasDisplay } from './display';
import { leaveNote } from './web-offers';
import { LOOPBACK } from './addresses';
import { answer } from './web-requests';

/** Every release's page has this, so an older Candybar is known too. */
const PAGE_TITLE = '<title>Candybar</title>';
const ANSWER_TIMEOUT_MS = 3000;

export interface WebOptions {
  port: number;
  open: boolean;
  /** Games to add, by their absolute paths. */
  files: string[];
}

const urlOf = (port: number) => `http://${LOOPBACK}:${port}/`;

async function servesCandybar(url: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
    const response = await fetch(url, { redirect: 'error', signal });
    return (await response.text()).includes(PAGE_TITLE);
  } catch {
    return false;
  }
}

/** Resolves to the server's address. */
async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen(port, LOOPBACK), 'listening');
  const address = server.address();
  return urlOf(typeof address === 'object' && address ? address.port : port);
}

function portProblem(port: number, error: unknown): string {
  const another = '"candybar --web --port N", though each port has its own saves';
  return codeOf(error) === 'EADDRINUSE'
    ? `Port ${port} is in use by another program. Close that, or run ${another}.`
    : `Port ${port} cannot be used (${messageOf(error)}). Run ${another}.`;
}

/** Resolves to the phone's address: a new server's, or that of the Candybar which has the port. */
async function startOrFind(folder: string, port: number): Promise<string> {
  const server = createServer((request, response) => answer(folder, request, response));
  try {
    const url = await listen(server, port);
    console.log(`Candybar is at ${url} (Ctrl+C stops it)`);
    return url;
  } catch (error) {
    const url = urlOf(port);
    const isRunning = codeOf(error) === 'EADDRINUSE' && (await servesCandybar(url));
    if (!isRunning) throw new Error(portProblem(port, error), { cause: error });
    console.log(`Candybar is already running at ${url}`);
    return url;
  }
}

/** Serves the built page to this computer alone, until the process ends. */
export async function serveWeb(folder: string, options: WebOptions): Promise<void> {
  const { port, files } = options;
  const home = await startOrFind(folder, port);
  const url = files.length > 0 ? home + (await leaveNote(files)) : home;
  if (url !== home) console.log(`Opening ${url} adds your games.`);
  if (options.open && hasDisplay()) {
    await open(url).catch(() => console.log('Open that address in a browser.'));
  }
}
