// A phone with a library in memory. Its tests fake `setTimeout` and `performance`.
import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { vi } from 'vitest';
import type { Hotkey, PhoneKey } from '../../common/keys';
import { libraryThrough, type NewGame } from '../../common/library/game-library';
import { LibraryStore } from '../../common/library/library-store';
import { DEFAULT_SETTINGS, type Settings } from '../../common/settings';
import { Simulator } from '../../engine/simulator';
import { MemoryLocker } from '../support/memory-locker';
import { newGame } from '../support/new-game';
import { jarFile } from './altered-jars';

const STEP_MS = 50;
/** Outlasts a count-in. */
const KEY_GAP_MS = 1100;

export const testGame = (name: string, jar: Uint8Array = readFileSync(jarFile(name))) =>
  newGame(name, '1.0', jar);

export async function phoneOn(locker = new MemoryLocker(), settings: Settings = DEFAULT_SETTINGS) {
  const errors: string[] = [];
  const pending = new Set<Promise<unknown>>();
  let isAlive = true;
  const store = new LibraryStore(locker, {
    onNews: (news) => phone.java.hear(news),
    onTrouble: () => undefined,
  });
  const library = libraryThrough((name, args) => {
    if (!isAlive) return Promise.resolve();
    // oxlint-disable-next-line typescript/no-unsafe-assignment -- It is one of the store's calls.
    const call: Promise<unknown> = Reflect.apply(store[name], store, args);
    pending.add(call);
    return call.finally(() => pending.delete(call));
  });
  const simulator: Simulator = new Simulator({
    library,
    startup: { settings },
    onMessage: (message) => message.type === 'error' && errors.push(message.message),
  });
  const { phone } = simulator;

  async function settle(): Promise<void> {
    do {
      await Promise.allSettled(pending);
      await vi.dynamicImportSettled();
      await setImmediate();
    } while (pending.size > 0);
  }

  /** Resolves to what is then shown. */
  async function wait(ms: number): Promise<string> {
    await settle();
    for (let waited = 0; waited < ms; waited += STEP_MS) {
      simulator.wait(STEP_MS);
      phone.scheduler.checkpoint();
      vi.advanceTimersByTime(STEP_MS);
      if (pending.size > 0) await settle();
    }
    return phone.describe();
  }

  await settle();
  return {
    simulator,
    phone,
    library,
    locker,
    errors,
    wait,
    play: async (game: NewGame) => {
      await library.addGame(game);
      phone.playJavaGame(game.facts.id);
      return wait(2 * STEP_MS);
    },
    tap: async (...keys: PhoneKey[]) => {
      for (const key of keys) {
        simulator.tap(key);
        await wait(KEY_GAP_MS);
      }
      return phone.describe();
    },
    hit: (hotkey: Hotkey) => {
      for (const down of [true, false]) phone.hotkey(hotkey, down);
      return wait(KEY_GAP_MS);
    },
    /** With no warning. Resolves to the phone that starts next. */
    kill: async () => {
      isAlive = false;
      await settle();
      return phoneOn(locker, phone.settings);
    },
  };
}
