import { expect, test, vi } from 'vitest';
import { MAX_RESTARTS } from '../common/crash-limit';
import { requireHandset } from '../common/handsets';
import type { Host, HostEvent } from '../common/host';
import { DEFAULT_SETTINGS } from '../common/settings';
import type { OwnSkins } from '../common/skin';
import type { EngineEvent } from './engine-link';
import { Emitter } from './observable';
import { Session } from './session';
import { wireUp } from './wiring';

const NO_SKINS: OwnSkins = { handsets: [], problems: [] };
const GOLD = { ...requireHandset('mono'), id: 'gold' };

async function startSession(
  skin: string | null = null,
  ownSkins = NO_SKINS,
  settings = DEFAULT_SETTINGS,
) {
  const fromHost = new Emitter<HostEvent>();
  const fromEngine = new Emitter<EngineEvent>();
  const startup = {
    settings,
    games: {},
    notices: ['Hello'],
    saveTrouble: null,
    systemLanguages: ['en-US'],
    ownSkins,
  };
  const host = {
    load: () => Promise.resolve(startup),
    changeSettings: vi.fn(),
    saveGame: vi.fn(),
    confirmSaved: vi.fn(),
    logError: vi.fn(),
    exportData: vi.fn(),
    importData: vi.fn(),
    earlierStates: vi.fn(),
    offerFile: vi.fn(),
    copyPicture: vi.fn(),
    subscribe: fromHost.subscribe,
  } satisfies Host;
  const engine = {
    send: vi.fn(),
    capture: vi.fn(),
    restart: vi.fn(),
    suspend: vi.fn(() => Promise.resolve()),
    subscribe: fromEngine.subscribe,
  };
  const session = new Session(host, engine);
  wireUp(session);
  await session.start({ skin, launch: null });
  const start: unknown = engine.send.mock.lastCall?.[0];
  engine.send.mockClear();
  return { session, host, engine, fromHost, fromEngine, start };
}

const change = { volume: 5 };

test("the page's change of settings goes to host and engine", async () => {
  const { session, host, engine } = await startSession();
  session.settings.change(change);
  expect(session.settings.get().volume).toBe(5);
  expect(host.changeSettings).toHaveBeenCalledExactlyOnceWith(change);
  expect(engine.send).toHaveBeenCalledExactlyOnceWith({ type: 'settings', change });
});

test("the engine's change goes to the host, and not back", async () => {
  const { session, host, engine, fromEngine } = await startSession();
  fromEngine.emit({ type: 'settings', change });
  expect(session.settings.get().volume).toBe(5);
  expect(host.changeSettings).toHaveBeenCalledExactlyOnceWith(change);
  expect(engine.send).not.toHaveBeenCalled();
});

test("the host's change goes to the engine, and not back", async () => {
  const { session, host, engine, fromHost } = await startSession();
  fromHost.emit({ type: 'settings', change });
  expect(session.settings.get().volume).toBe(5);
  expect(engine.send).toHaveBeenCalledExactlyOnceWith({ type: 'settings', change });
  expect(host.changeSettings).not.toHaveBeenCalled();
});

test('a handset in the address is stored, and the engine starts on it', async () => {
  const { host, start } = await startSession('mono');
  expect(host.changeSettings).toHaveBeenCalledExactlyOnceWith({ handset: 'mono' });
  expect(start).toMatchObject({ type: 'start', startup: { settings: { handset: 'mono' } } });
});

test('an unknown handset in the address adds a notice and changes nothing', async () => {
  const { host, start } = await startSession('brick');
  expect(host.changeSettings).not.toHaveBeenCalled();
  const notices = ['Hello', expect.stringContaining('There is no handset "brick"')];
  expect(start).toMatchObject({ startup: { settings: DEFAULT_SETTINGS, notices } });
});

test('a handset in the settings is found whatever its capitals', async () => {
  const { start } = await startSession(null, NO_SKINS, { ...DEFAULT_SETTINGS, handset: 'Ingot' });
  expect(start).toMatchObject({ startup: { settings: { handset: 'ingot' }, notices: ['Hello'] } });
});

test('an unknown handset in the settings is named, and the setting is kept', async () => {
  const { host, start } = await startSession(null, NO_SKINS, {
    ...DEFAULT_SETTINGS,
    handset: 'gold',
  });
  expect(host.changeSettings).not.toHaveBeenCalled();
  const notices = ['Hello', expect.stringContaining('"gold", which is not here. Ruby stands in')];
  expect(start).toMatchObject({ startup: { notices } });
});

test('a save request releases the keys, and is confirmed only once the engine is done', async () => {
  const { session, host, engine, fromHost } = await startSession();
  const suspension = new Emitter<void>();
  engine.suspend.mockReturnValue(new Promise((resolve) => suspension.subscribe(resolve)));
  session.keys.press('pointer:1', 'up');

  fromHost.emit({ type: 'saveRequest' });
  await new Promise(setImmediate);
  expect(session.keys.isDown('up')).toBe(false);
  expect(host.confirmSaved).not.toHaveBeenCalled();

  suspension.emit();
  await new Promise(setImmediate);
  expect(host.confirmSaved).toHaveBeenCalledOnce();
});

test("the address may name one of the player's own handsets", async () => {
  const { start } = await startSession('gold', { handsets: [GOLD], problems: [] });
  const startup = { settings: { handset: 'gold' }, ownHandsets: [GOLD], notices: ['Hello'] };
  expect(start).toMatchObject({ startup });
});

test('the default stands in for an own handset that is gone, until it is back', async () => {
  const ownSkins = { handsets: [GOLD], problems: [] };
  const { session, engine, fromHost } = await startSession('gold', ownSkins);
  fromHost.emit({ type: 'ownSkins', ownSkins: NO_SKINS });
  expect(session.settings.handset.id).toBe('ruby');
  expect(engine.send).toHaveBeenLastCalledWith({ type: 'ownHandsets', handsets: [] });

  fromHost.emit({ type: 'ownSkins', ownSkins });
  expect(session.settings.handset).toBe(GOLD);
});

test('an engine that keeps crashing is left off', async () => {
  const { session, host, engine, fromEngine } = await startSession();
  for (let crashes = 0; crashes <= MAX_RESTARTS; crashes++) {
    expect(session.overlays.showsStopped.get()).toBe(false);
    fromEngine.emit({ type: 'crashed', message: 'Oops' });
  }
  expect(engine.restart).toHaveBeenCalledTimes(MAX_RESTARTS);
  expect(session.overlays.showsStopped.get()).toBe(true);
  expect(host.logError).toHaveBeenLastCalledWith('The engine crashed: Oops');
});

test('a phone that is set aside twice takes keys again only after both', async () => {
  const { session } = await startSession();
  for (const takeUp of [session.setAside(), session.setAside()]) {
    session.keys.press('gamepad:0/0', 'fire');
    expect(session.keys.isDown('fire')).toBe(false);
    takeUp();
  }
  session.keys.press('gamepad:0/0', 'fire');
  expect(session.keys.isDown('fire')).toBe(true);
});

test('a language that is not here is named, and the phone starts all the same', async () => {
  const { start } = await startSession(null, NO_SKINS, { ...DEFAULT_SETTINGS, language: 'fi' });
  expect(start.startup.notices).toEqual([
    'Hello',
    'The settings ask for the language "fi", which is not here.',
  ]);
});
