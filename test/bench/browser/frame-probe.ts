// Times the engine's worker from the outside: the bench puts this ahead of the worker's own code.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import type { Page, Worker } from '@playwright/test';
import { answer } from '../../../cli/web-requests';
import type { ToEngine } from '../../../engine/protocol';

const WEB_FOLDER = path.resolve('dist/web');
const WORKER_PATH = /^\/assets\/worker-[\w-]+\.js$/;

/** One frame on the LCD's canvas. */
export interface Frame {
  /** When its last drawing call had returned, in milliseconds since 1970. */
  drawnAt: number;
  /** The time of the animation frame that it was drawn for. Null if a message caused it. */
  beganAt: number | null;
  /** How many key presses the worker had received by then. */
  presses: number;
}

declare global {
  var probedFrames: Frame[];
  var probedAnimationFrames: number[];
}

/** Runs in the worker, so it can use nothing from around it. */
function probe(): void {
  globalThis.probedFrames = [];
  globalThis.probedAnimationFrames = [];
  let presses = 0;
  let isDrawing = false;
  let beganAt: number | null = null;

  function noteFrame(): void {
    if (isDrawing) return;
    isDrawing = true;
    // This runs once the callback that is drawing has returned.
    queueMicrotask(() => {
      isDrawing = false;
      probedFrames.push({ drawnAt: performance.timeOrigin + performance.now(), beganAt, presses });
    });
  }

  addEventListener('message', ({ data }: MessageEvent<ToEngine>) => {
    beganAt = null;
    if (data.type === 'key' && data.down) presses++;
  });
  const requestFrame = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) =>
    requestFrame((time) => {
      beganAt = performance.timeOrigin + time;
      probedAnimationFrames.push(beganAt);
      callback(time);
    });
  const { prototype } = OffscreenCanvasRenderingContext2D;
  // oxlint-disable-next-line typescript/unbound-method -- The proxy passes `this` on.
  prototype.drawImage = new Proxy(prototype.drawImage, {
    apply(drawImage, context, args) {
      noteFrame();
      Reflect.apply(drawImage, context, args);
    },
  });
}

/** Serves the production build on loopback, with the probe in its worker. */
export async function serveProbedBuild(): Promise<{ url: string; stop(): void }> {
  const server = createServer((request, response) => {
    if (!request.url || !WORKER_PATH.test(request.url))
      return answer(WEB_FOLDER, request, response);
    void readFile(path.join(WEB_FOLDER, request.url), 'utf8').then((worker) =>
      response.setHeader('Content-Type', 'text/javascript').end(`(${String(probe)})();${worker}`),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (!address || typeof address === 'string') throw new Error('The bench got no port.');
  return { url: `http://127.0.0.1:${address.port}/`, stop: () => void server.close() };
}

function engineOf(page: Page): Worker {
  const worker = page.workers().find((found) => WORKER_PATH.test(new URL(found.url()).pathname));
  if (!worker) throw new Error('The page has no engine.');
  return worker;
}

export const framesOf = (page: Page) => engineOf(page).evaluate(() => probedFrames);

/** When each frame that the engine served began, also those in which nothing had changed. */
export const animationFramesOf = (page: Page) =>
  engineOf(page).evaluate(() => probedAnimationFrames);
