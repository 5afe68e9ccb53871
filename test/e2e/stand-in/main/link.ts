import { parseArgs } from 'node:util';
import { createBirpc } from 'birpc';
import type { ChromiumCalls, MainCalls } from '../link';

export const launch = parseArgs({
  // Files to open, which the app reads for itself.
  allowPositionals: true,
  options: {
    app: { type: 'string', default: '.' },
    'user-data-dir': { type: 'string', default: '.' },
    'lock-taken': { type: 'boolean', default: false },
  },
}).values;

/** Filled in by the entry point, which sees every part of the stand-in. */
export const mainCalls: Partial<MainCalls> = {};

export const chromium = createBirpc<ChromiumCalls, Partial<MainCalls>>(mainCalls, {
  post: (message: object) => process.send?.(message),
  on: (receive) => process.on('message', receive),
  eventNames: ['lockRefused', 'misuse'],
});

/** Fails the test as well as the call, in case the app catches the error. */
export function misuse(message: string): never {
  void chromium.misuse(message);
  throw new Error(message);
}

/** Makes any member that the stand-in lacks an error, where it would be `undefined`. */
export function strict<Target extends object>(name: string, target: Target): Target {
  return new Proxy(target, {
    get(object, key, receiver): unknown {
      // Promises look for `then` on whatever they resolve to.
      if (key in object || typeof key === 'symbol' || key === 'then')
        return Reflect.get(object, key, receiver);
      return misuse(`The stand-in for Electron has no ${name}.${key}.`);
    },
  });
}
