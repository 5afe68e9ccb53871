// Starts an app as Electron does: by its manifest's `main`, which must finish before `ready`.
import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import * as z from 'zod/mini';
import type { MainCalls } from '../link';
import * as electron from './electron';
import { ipcInvoke, ipcSend } from './ipc';
import { launch, mainCalls } from './link';
import { grants, request } from './session';
import { contentsOf } from './web-contents';

Object.assign(mainCalls, {
  async evaluate(script, text) {
    const run = z.instanceof(Function).parse(runInThisContext(`(${script})`));
    const result: unknown = await Reflect.apply(run, undefined, [electron, text]);
    return result;
  },
  secondInstance: (handover) => void electron.app.emit('second-instance', {}, [], '', handover),
  mayNavigate: (windowId, url) => contentsOf(windowId).onNavigate(url),
  windowOpen: (windowId, url) => contentsOf(windowId).onWindowOpen(url),
  request,
  grants,
  ipcSend,
  ipcInvoke,
} satisfies MainCalls);

// A test that is itself killed leaves no app behind.
process.on('disconnect', () => process.exit(1));

register(pathToFileURL(path.join(import.meta.dirname, 'hooks.mjs')));
const manifest = await readFile(path.join(launch.app, 'package.json'), 'utf8');
const { main } = z.object({ main: z.string() }).parse(JSON.parse(manifest));
await import(pathToFileURL(path.join(launch.app, main)).href);
electron.app.onStarted();
