import type { MenuItemConstructorOptions as MenuItem } from 'electron';
import { chosenHandset, handsetBeside } from '../common/handsets';
import type { HostEvent, Screenshot } from '../common/host';
import { chosenLanguage, LANGUAGES } from '../common/language/languages';
import { phrase, t, type Words } from '../common/language/words';
import { FLOATING_ZOOMS, MAX_VOLUME, SYSTEM_LANGUAGE, VIEWS, zoomBeside } from '../common/settings';
import type { Settings, SettingsChange } from '../common/settings';
import type { Handset } from '../common/skin';
import { appMenu, closeItem, editMenu, quitItem, SEPARATOR, windowMenu } from './menu-roles';

/** What the menu shows, and what it can do. */
export interface MenuModel {
  platform: NodeJS.Platform;
  settings: Pick<Settings, (typeof MENU_SETTINGS)[number]>;
  handsets: readonly Handset[];
  change: (change: SettingsChange) => void;
  tellPhone: (event: HostEvent) => void;
  toggleFullScreen: () => void;
  chooseGames: (kind: 'files' | 'folder') => void;
  openPreferences: () => void;
}

export const MENU_SETTINGS = [
  'handset',
  'view',
  'floatingZoom',
  'onTop',
  'volume',
  'muted',
  'vibration',
  'language',
] as const;

const VIEW_LABELS = {
  desk: phrase('menu|Desk'),
  floating: phrase('menu|Floating'),
  closeUp: phrase('menu|Close-up'),
};

function radio(id: string, label: Words, checked: boolean, click: () => void): MenuItem {
  return { id, type: 'radio', label: String(label), checked, click };
}

function checkbox(model: MenuModel, id: 'onTop' | 'muted' | 'vibration', label: string): MenuItem {
  const checked = model.settings[id];
  return { id, type: 'checkbox', label, checked, click: () => model.change({ [id]: !checked }) };
}

function handsetMenu({ settings, handsets, change }: MenuModel): MenuItem {
  const chosen = chosenHandset(settings.handset, handsets);
  const choices = handsets.map(({ id, name }) =>
    // A lone ampersand would mark the next letter as the item's key.
    radio(`handset-${id}`, name.replaceAll('&', '&&'), id === chosen.id, () =>
      change({ handset: id }),
    ),
  );
  const step = (id: string, label: string, accelerator: string, by: 1 | -1): MenuItem => ({
    id,
    label,
    accelerator,
    // The page handles these keys, as it must in a browser, so the menu only shows them. macOS
    // ignores this setting, but there the menu gets a key only if the page has not taken it.
    registerAccelerator: false,
    click: () => change({ handset: handsetBeside(chosen.id, by, handsets).id }),
  });
  const submenu = [
    step('next-handset', t('menu|Next Handset'), 'CommandOrControl+Right', 1),
    step('previous-handset', t('menu|Previous Handset'), 'CommandOrControl+Left', -1),
    SEPARATOR,
    ...choices,
  ];
  return { label: t('menu|&Handset'), submenu };
}

function zoomItems({ settings, change }: MenuModel): MenuItem[] {
  const step = (id: string, label: string, key: string, by: 1 | -1): MenuItem => {
    const floatingZoom = zoomBeside(settings.floatingZoom, by);
    const enabled = settings.view === 'floating' && floatingZoom !== undefined;
    const accelerator = `CommandOrControl+${key}`;
    return { id, label, accelerator, enabled, click: () => change({ floatingZoom }) };
  };
  const sizes = FLOATING_ZOOMS.map((floatingZoom) =>
    radio(`zoom-${floatingZoom}`, `${floatingZoom}%`, floatingZoom === settings.floatingZoom, () =>
      change({ floatingZoom }),
    ),
  );
  return [
    step('zoom-in', t('menu|Zoom In'), '=', 1),
    step('zoom-out', t('menu|Zoom Out'), '-', -1),
    { label: t('menu|Zoom'), enabled: settings.view === 'floating', submenu: sizes },
  ];
}

function viewItems(model: MenuModel): MenuItem[] {
  const { platform, settings, change } = model;
  const views = VIEWS.map((view, index): MenuItem => ({
    ...radio(`view-${view}`, VIEW_LABELS[view], view === settings.view, () => change({ view })),
    accelerator: `CommandOrControl+${index + 1}`,
  }));
  return [
    ...views,
    SEPARATOR,
    ...zoomItems(model),
    { ...checkbox(model, 'onTop', t('menu|Keep on Top')), enabled: settings.view === 'floating' },
    SEPARATOR,
    // Not the role, which does nothing for a floating phone.
    {
      id: 'full-screen',
      label: t('menu|Full Screen'),
      accelerator: platform === 'darwin' ? 'Control+Command+F' : 'F11',
      click: () => model.toggleFullScreen(),
    },
    {
      id: 'show-keys',
      label: t('menu|Show Keys'),
      click: () => model.tellPhone({ type: 'showKeys' }),
    },
    ...(import.meta.env.DEV ? [{ role: 'toggleDevTools' } as const] : []),
  ];
}

function soundMenu(model: MenuModel): MenuItem {
  const volumes = Array.from({ length: MAX_VOLUME + 1 }, (_, volume) => {
    const label = volume === 0 ? t('menu|Volume Off') : t('menu|Volume {volume}', { volume });
    const checked = volume === model.settings.volume;
    return radio(`volume-${volume}`, label, checked, () => model.change({ volume }));
  });
  const switches = [
    checkbox(model, 'muted', t('menu|Mute')),
    checkbox(model, 'vibration', t('menu|Vibration')),
  ];
  return { label: t('menu|&Sound'), submenu: [...volumes, SEPARATOR, ...switches] };
}

function languageMenu({ settings, change }: MenuModel): MenuItem {
  const chosen = chosenLanguage(settings.language);
  const choices = [{ tag: SYSTEM_LANGUAGE, name: t('system language|Automatic') }, ...LANGUAGES];
  const submenu = choices.map(({ tag, name }) =>
    radio(`language-${tag}`, name, tag === chosen, () => change({ language: tag })),
  );
  return { label: t('menu|&Language'), submenu };
}

function screenshotItems({ tellPhone }: MenuModel): MenuItem[] {
  const item = (label: string, screenshot: Screenshot, keys?: string): MenuItem => ({
    id: `${screenshot.of}-to-${screenshot.to}`,
    label,
    ...(keys && { accelerator: `CommandOrControl+${keys}` }),
    click: () => tellPhone({ type: 'screenshot', screenshot }),
  });
  return [
    item(t('menu|Save Picture of Screen…'), { of: 'lcd', to: 'file' }, 'S'),
    item(t('menu|Save Picture of Handset…'), { of: 'handset', to: 'file' }, 'Shift+S'),
    item(t('menu|Copy Picture of Screen'), { of: 'lcd', to: 'clipboard' }, 'Shift+C'),
    item(t('menu|Copy Picture of Handset'), { of: 'handset', to: 'clipboard' }),
  ];
}

function addingItems({ chooseGames }: MenuModel): MenuItem[] {
  const item = (kind: 'files' | 'folder', label: string, keys: string): MenuItem => ({
    id: `add-${kind}`,
    label,
    accelerator: `CommandOrControl+${keys}`,
    click: () => chooseGames(kind),
  });
  return [
    item('files', t('menu|Add Games…'), 'O'),
    item('folder', t('menu|Add a Folder of Games…'), 'Shift+O'),
  ];
}

function preferencesItem({ openPreferences }: MenuModel): MenuItem {
  const accelerator = 'CommandOrControl+,';
  return {
    id: 'preferences',
    label: t('menu|Preferences…'),
    accelerator,
    click: () => openPreferences(),
  };
}

/** The menu bar. It has no Reload, which would throw away the last moments of a run. */
export function menuBarTemplate(model: MenuModel): MenuItem[] {
  const file = (...rest: MenuItem[]): MenuItem => ({
    label: t('menu|&File'),
    submenu: [...addingItems(model), SEPARATOR, ...screenshotItems(model), SEPARATOR, ...rest],
  });
  const view = { label: t('menu|&View'), submenu: viewItems(model) };
  const ours = [handsetMenu(model), view, soundMenu(model), languageMenu(model)];
  const preferences = preferencesItem(model);
  if (model.platform !== 'darwin')
    return [file(preferences, SEPARATOR, quitItem(model.platform)), ...ours];
  return [appMenu(preferences), file(closeItem()), editMenu(), ...ours, windowMenu()];
}

/** The same commands for the floating phone, with its own on the first level. */
export function popupTemplate(model: MenuModel): MenuItem[] {
  return [
    ...viewItems(model),
    SEPARATOR,
    ...addingItems(model),
    handsetMenu(model),
    soundMenu(model),
    languageMenu(model),
    { label: t('menu|Screenshot'), submenu: screenshotItems(model) },
    preferencesItem(model),
    SEPARATOR,
    quitItem(model.platform),
  ];
}
