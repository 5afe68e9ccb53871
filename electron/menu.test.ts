import type { MenuItemConstructorOptions as MenuItem } from 'electron';
import { describe, expect, test, vi } from 'vitest';
import { allHandsets, requireHandset } from '../common/handsets';
import { DEFAULT_SETTINGS, SYSTEM_LANGUAGE, type SettingsChange } from '../common/settings';
import { inLanguage, PACKS } from '../test/support/languages';
import { menuBarTemplate, popupTemplate, type MenuModel } from './menu';

const HANDSETS = allHandsets([{ ...requireHandset('mono'), id: 'mine', name: 'Salt & Sea' }]);

function flatten(items: MenuItem[]): MenuItem[] {
  return items.flatMap((item) => [
    item,
    ...flatten(Array.isArray(item.submenu) ? item.submenu : []),
  ]);
}

describe.each([
  ['the menu bar on macOS', 'darwin', menuBarTemplate],
  ['the menu bar on Windows', 'win32', menuBarTemplate],
  ['the popup menu', 'linux', popupTemplate],
] as const)('%s', (_name, platform, template) => {
  function itemsWith(change: SettingsChange): MenuItem[] {
    const model: MenuModel = {
      platform,
      settings: { ...DEFAULT_SETTINGS, ...change },
      handsets: HANDSETS,
      change: vi.fn(),
      tellPhone: vi.fn(),
      toggleFullScreen: vi.fn(),
      openPreferences: vi.fn(),
    };
    return flatten(template(model));
  }

  const idsOf = (items: MenuItem[]) => items.flatMap(({ id }) => id ?? []);

  test('has Preferences and a way to quit, and nothing that reloads', () => {
    const names = itemsWith({}).map(({ id, role }) => id ?? role);
    expect(names).toEqual(expect.arrayContaining(['preferences', 'full-screen', 'quit']));
    for (const role of ['reload', 'forceReload', 'viewMenu']) expect(names).not.toContain(role);
  });

  test('ticks what the settings say', () => {
    const items = itemsWith({ handset: 'mine', view: 'closeUp', volume: 0, vibration: false });
    const ticked = idsOf(items.filter(({ checked }) => checked));
    expect(ticked.toSorted()).toEqual([
      'handset-mine',
      `language-${SYSTEM_LANGUAGE}`,
      'view-closeUp',
      'volume-0',
      'zoom-100',
    ]);
  });

  test('ticks the default handset if the chosen one is gone', () => {
    const ticked = itemsWith({ handset: 'gone' }).filter(({ checked }) => checked);
    expect(idsOf(ticked)).toContain('handset-ruby');
  });

  test('shows an ampersand in a handset’s name', () => {
    expect(itemsWith({}).find(({ id }) => id === 'handset-mine')?.label).toBe('Salt && Sea');
  });

  test.each([
    [{ view: 'desk' }, ['zoom-in', 'zoom-out', 'onTop']],
    [{ view: 'floating' }, []],
    [{ view: 'floating', floatingZoom: 50 }, ['zoom-out']],
    [{ view: 'floating', floatingZoom: 150 }, ['zoom-in']],
  ] as const)('with %o disables %o', (change, disabled) => {
    expect(idsOf(itemsWith(change).filter(({ enabled }) => enabled === false))).toEqual(disabled);
  });

  test.each([
    ['ru', 'ru'],
    ['zh_CN', 'zh-Hans'],
    ['Klingon', SYSTEM_LANGUAGE],
  ])('ticks, for the language "%s", %s', (language, ticked) => {
    const ids = idsOf(itemsWith({ language }).filter(({ checked }) => checked));
    expect(ids.filter((id) => id.startsWith('language-'))).toEqual([`language-${ticked}`]);
  });

  test('leaves no label to Electron', () => {
    const items = inLanguage('ru', () => itemsWith({}));
    const roles = items.filter(({ role }) => role && role !== 'toggleDevTools');
    for (const { label } of roles) expect(label).toMatch(/\p{Script=Cyrillic}/u);
  });

  test.each(PACKS.map(({ tag }) => tag))('gives no mnemonic to two menus in %s', (tag) => {
    const items = inLanguage(tag, () => itemsWith({}));
    const letters = items.flatMap(({ label = '' }) => /&(\p{L})/u.exec(label)?.[1] ?? []);
    expect(letters).not.toEqual([]);
    expect(letters).toEqual([...new Set(letters)]);
  });

  test('gives no shortcut to two items', () => {
    const shortcuts = itemsWith({}).flatMap(({ accelerator }) => accelerator ?? []);
    expect(shortcuts).toContain('CommandOrControl+,');
    expect(shortcuts).toEqual([...new Set(shortcuts)]);
  });
});
