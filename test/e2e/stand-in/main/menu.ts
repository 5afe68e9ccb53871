import { EventEmitter } from 'node:events';
import type { MenuItemConstructorOptions as Template } from 'electron';
import { misuse, strict } from './link';

type MenuItem = Omit<Template, 'submenu'> & { submenu: Menu | undefined };

/** A role is kept as a name, and not expanded into items. */
export class Menu extends EventEmitter {
  private static applicationMenu: Menu | null = null;

  private constructor(readonly items: MenuItem[]) {
    super();
  }

  static buildFromTemplate(template: Template[]): Menu {
    const items = template.map(({ submenu, ...item }) => ({
      enabled: true,
      ...item,
      submenu: Array.isArray(submenu) ? Menu.buildFromTemplate(submenu) : undefined,
    }));
    return strict('menu', new Menu(items));
  }

  static setApplicationMenu(menu: Menu | null): void {
    Menu.applicationMenu = menu;
  }

  static getApplicationMenu(): Menu | null {
    return Menu.applicationMenu;
  }

  popup(): void {
    misuse('The test did not expect a popup menu.');
  }

  getMenuItemById(id: string): MenuItem | null {
    const matches = this.items.map((item) =>
      item.id === id ? item : item.submenu?.getMenuItemById(id),
    );
    return matches.find(Boolean) ?? null;
  }
}
