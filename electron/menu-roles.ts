// The items that Electron or the system carries out. Electron's own labels are always English.
import type { MenuItemConstructorOptions as MenuItem } from 'electron';
import { t } from '../common/language/words';

export const SEPARATOR: MenuItem = { type: 'separator' };

export function quitItem(platform: NodeJS.Platform): MenuItem {
  if (platform === 'darwin') return { role: 'quit', label: t('menu|Quit Candybar') };
  return { role: 'quit', label: platform === 'win32' ? t('menu|Exit') : t('menu|Quit') };
}

// The rest are for macOS.

export function appMenu(preferences: MenuItem): MenuItem {
  const submenu: MenuItem[] = [
    { role: 'about', label: t('menu|About Candybar') },
    preferences,
    SEPARATOR,
    { role: 'hide', label: t('menu|Hide Candybar') },
    { role: 'hideOthers', label: t('menu|Hide Others') },
    { role: 'unhide', label: t('menu|Show All') },
    SEPARATOR,
    quitItem('darwin'),
  ];
  return { label: 'Candybar', submenu };
}

export function closeItem(): MenuItem {
  return { role: 'close', label: t('menu|Close Window') };
}

/** Without these, the keys that copy and paste do nothing. */
export function editMenu(): MenuItem {
  const submenu: MenuItem[] = [
    { role: 'undo', label: t('menu|Undo') },
    { role: 'redo', label: t('menu|Redo') },
    SEPARATOR,
    { role: 'cut', label: t('menu|Cut') },
    { role: 'copy', label: t('menu|Copy') },
    { role: 'paste', label: t('menu|Paste') },
    { role: 'delete', label: t('menu|Delete') },
    { role: 'selectAll', label: t('menu|Select All') },
  ];
  return { role: 'editMenu', label: t('menu|Edit'), submenu };
}

export function windowMenu(): MenuItem {
  const submenu: MenuItem[] = [
    { role: 'minimize', label: t('menu|Minimize') },
    { role: 'zoom', label: t('window menu|Zoom') },
    SEPARATOR,
    { role: 'front', label: t('menu|Bring All to Front') },
  ];
  return { role: 'windowMenu', label: t('menu|Window'), submenu };
}
