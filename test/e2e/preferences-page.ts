import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import type { PhoneKey } from '../../common/keys';
import { Player } from './desktop/player';
import { answerSaveDialogs } from './desktop/system';
import type { DesktopApp } from './fixture';
import { expect, test as base, type PhonePage } from './phone-page';

export { expect };

export const SECTIONS = [
  'Handsets',
  'Library',
  'Keys',
  'Sound',
  'Screen',
  'Data',
  'Language',
] as const;

/** More than any section has. */
const MAX_TAB_STOPS = 30;

/** Preferences and its phone: in the desktop app if there is an `app`, or else in a browser tab. */
export class PreferencesPage {
  page: Page;

  constructor(
    readonly phone: PhonePage,
    readonly app?: DesktopApp,
  ) {
    this.page = phone.page;
  }

  async open(section: (typeof SECTIONS)[number] = 'Handsets'): Promise<void> {
    if (!this.app) await this.page.keyboard.press('Control+,');
    else if (this.page === this.phone.page) this.page = await this.app.openPreferences();
    await this.show(section);
  }

  async show(section: (typeof SECTIONS)[number]): Promise<void> {
    await this.page.getByRole('tab', { name: section }).click();
  }

  /** A panel is in the phone's way. A window is not. */
  async backToPhone(): Promise<void> {
    if (this.app) return this.phone.page.bringToFront();
    await this.button('Close Preferences').click();
    await expect(this.page.getByRole('dialog')).toBeHidden();
  }

  get question(): Locator {
    return this.page.getByRole('alertdialog');
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** A key on the picture of the phone. */
  phoneKey(name: string): Locator {
    return this.button(new RegExp(`^${name}: `));
  }

  async answer(label: string): Promise<void> {
    await this.question.getByRole('button', { name: label }).click();
    await expect(this.question).toBeHidden();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async tabTo(control: Locator): Promise<void> {
    const hasFocus = () => control.evaluate((element) => element === document.activeElement);
    for (let stop = 0; stop < MAX_TAB_STOPS && !(await hasFocus()); stop++) await this.press('Tab');
    await expect(control).toBeFocused();
  }

  async expectSaid(text: string | RegExp): Promise<void> {
    await expect(this.page.locator('[aria-live]').filter({ hasText: text })).toBeVisible();
  }

  async expectNoViolations(): Promise<void> {
    // Otherwise axe opens a page of its own, which Electron does not allow.
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))).toEqual([]);
  }

  async expectToPress(code: string, key: PhoneKey | null): Promise<void> {
    const { keyboard } = this.phone.page;
    await keyboard.down(code);
    expect(await this.phone.keysDown()).toEqual(key ? [key] : []);
    await keyboard.up(code);
  }

  /** Resolves to the text of the archive's `backup.json`. */
  async exportTo(file: string): Promise<string> {
    if (this.app) await answerSaveDialogs(this.app, file);
    const download = this.app ? undefined : this.page.waitForEvent('download');
    await this.button('Export…').click();
    await (await download)?.saveAs(file);
    await this.expectSaid('exported');
    return strFromU8(unzipSync(await readFile(file))['backup.json'] ?? new Uint8Array());
  }

  async chooseImport(contents: string | Uint8Array): Promise<void> {
    const chooser = this.page.waitForEvent('filechooser');
    await this.button('Import…').press('Enter');
    const file = { name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(contents) };
    await (await chooser).setFiles(file);
  }
}

/** Adds `panel` and `prefsWindow`: a phone in each host, whose Preferences is not yet open. */
export const test = base.extend<{ panel: PreferencesPage; prefsWindow: PreferencesPage }>({
  panel: async ({ phone }, provide) => {
    await phone.open();
    await provide(new PreferencesPage(phone));
  },
  prefsWindow: async ({ desktop }, provide) => {
    const player = await Player.at(desktop);
    await provide(new PreferencesPage(player, player.app));
  },
});

export function testInBothHosts(title: string, body: (prefs: PreferencesPage) => Promise<void>) {
  test(`in a browser, ${title}`, ({ panel }) => body(panel));
  test(`on the desktop, ${title}`, ({ prefsWindow }) => body(prefsWindow));
}
