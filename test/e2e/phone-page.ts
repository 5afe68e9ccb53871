import { readdirSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { isDirectionKey, isPhoneKey, type PhoneKey } from '../../common/keys';
import type { SettingsChange } from '../../common/settings';
import type { FromEngine, ToEngine } from '../../engine/protocol';
import { expect, test as base } from './fixture';

export { expect };

declare global {
  interface Window {
    /** The keys that the page has sent to the engine: `+up` for a press, `-up` for a release. */
    keysSent: string[];
  }
}

function noteKeysSent(): void {
  window.keysSent = [];
  // oxlint-disable-next-line typescript/unbound-method -- The proxy passes `this` on.
  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply(post, worker, args: [ToEngine]) {
      const [message] = args;
      const note = (name: string, down: boolean) => window.keysSent.push((down ? '+' : '-') + name);
      if (message.type === 'key') note(message.key, message.down);
      if (message.type === 'hotkey') note(message.hotkey, message.down);
      Reflect.apply(post, worker, args);
    },
  });
}

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

export const HANDSET_IDS = readdirSync('assets/skins').filter((name) => !name.includes('.'));

export const MAZE_RUN = '/?game=maze&seed=7';

/** The phone in a browser tab, as a player and the engine see it. */
export class PhonePage {
  readonly status: Locator;
  readonly handset: Locator;

  constructor(readonly page: Page) {
    this.status = page.getByRole('status');
    this.handset = page.locator('[data-handset]');
  }

  async open(address = '/'): Promise<void> {
    await this.page.goto(address);
    await expect(this.page.locator('canvas')).toBeVisible();
    await expect(this.status).not.toBeEmpty();
  }

  async press(key: string, thenShown: string | RegExp): Promise<void> {
    await this.page.keyboard.press(key);
    await expect(this.status).toContainText(thenShown);
  }

  /** From anywhere, the boot included, to the list of games: a still screen that takes no digits. */
  async showGames(): Promise<void> {
    await this.press('End', 'Fire opens the menu');
    await this.press('KeyE', 'Games. Maze');
  }

  key(key: PhoneKey): Locator {
    return this.page.locator(`button[data-key="${key}"]`);
  }

  /** One of the page's own buttons, such as the toolbar's. */
  tool(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** A point of a key's box on the page, by shares of its width and height. */
  async pointOn(key: PhoneKey, across = 0.5, down = 0.5): Promise<{ x: number; y: number }> {
    const box = await this.key(key).boundingBox();
    if (!box) throw new Error(`The key "${key}" is not shown.`);
    return { x: box.x + box.width * across, y: box.y + box.height * down };
  }

  /** A point of the LCD on the page, by shares of its width and height. */
  async pointOnLcd(across: number, down: number): Promise<[x: number, y: number]> {
    const box = await this.page.locator('canvas').boundingBox();
    if (!box) throw new Error('The LCD is not shown.');
    return [box.x + box.width * across, box.y + box.height * down];
  }

  async clickLcd(across: number, down: number): Promise<void> {
    await this.page.mouse.click(...(await this.pointOnLcd(across, down)));
  }

  keysDown(): Promise<(string | null)[]> {
    return this.page
      .locator('[data-down]')
      .evaluateAll((buttons) => buttons.map((button) => button.getAttribute('data-key')));
  }

  keysSent(): Promise<string[]> {
    return this.page.evaluate(() => window.keysSent);
  }

  /** Speaks as the engine, for cues that a game gives only now and then. */
  async hearFromEngine(message: FromEngine): Promise<void> {
    const [worker] = this.page.workers();
    if (!worker) throw new Error('The page has no worker.');
    await worker.evaluate((sent) => postMessage(sent), message);
  }

  /** Changes settings as the phone's own form does. Its messages are heard in order. */
  async changeSettings(change: SettingsChange): Promise<void> {
    const text = `Changed ${JSON.stringify(change)}`;
    await this.hearFromEngine({ type: 'settings', change });
    await this.hearFromEngine({ type: 'status', text });
    await expect(this.status).toHaveText(text);
  }

  /** Swaps once round all the handsets, and gives the id of each once it shows. */
  async *eachHandset(): AsyncGenerator<string> {
    for (let swaps = 0; swaps < HANDSET_IDS.length; swaps++) {
      const shown = async () => (await this.handset.getAttribute('data-handset')) ?? '';
      const before = await shown();
      await this.page.keyboard.press('Control+ArrowRight');
      await expect(this.handset).not.toHaveAttribute('data-handset', before);
      yield shown();
    }
  }

  /** Width over height. Only a frame from the engine can give the canvas its screen's shape. */
  lcdShape(): Promise<number> {
    return this.page.locator('canvas').evaluate((lcd: HTMLCanvasElement) => lcd.width / lcd.height);
  }

  /** Playwright keeps every page focused and visible, so these events are made by hand. */
  async turnAway(how: 'blur' | 'hide'): Promise<void> {
    if (how === 'blur') await this.page.evaluate(() => dispatchEvent(new Event('blur')));
    else await this.setHidden(true);
  }

  async turnBack(): Promise<void> {
    await this.setHidden(false);
    await this.page.evaluate(() => dispatchEvent(new Event('focus')));
  }

  /** Where the player is in the maze. */
  async room(): Promise<string> {
    const [room] = await this.readStatus(/Row \d+, column \d+/);
    return room;
  }

  /** The keyboard key of a way out of the player's room. */
  async openArrow(): Promise<string> {
    const [, key] = await this.readStatus(/Open: (\w+)/);
    if (!isPhoneKey(key) || !isDirectionKey(key)) throw new Error(`"${key}" is no direction.`);
    return ARROWS[key];
  }

  /** Moves one room. Resolves to the room that the player is then in. */
  async step(): Promise<string> {
    const from = await this.room();
    await this.page.keyboard.press(await this.openArrow());
    await expect(this.status).not.toContainText(from);
    return this.room();
  }

  private async readStatus(pattern: RegExp): Promise<RegExpExecArray> {
    await expect(this.status).toContainText(pattern);
    const match = pattern.exec((await this.status.textContent()) ?? '');
    if (!match) throw new Error(`The status no longer matches ${pattern}.`);
    return match;
  }

  private async setHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }
}

/** Adds `phone`: a tab, not yet opened. Any error in its console fails the test. */
export const test = base.extend<{ phone: PhonePage }>({
  phone: async ({ page }, provide) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(message.text());
    });
    await page.addInitScript(noteKeysSent);
    await provide(new PhonePage(page));
    expect(errors).toEqual([]);
  },
});
