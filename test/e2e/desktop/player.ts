import { readdir, readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import * as z from 'zod/mini';
import { PhonePage } from '../phone-page';
import type { Desktop, DesktopApp } from './desktop';

/** As much of `maze.json` as the tests look at. */
const mazeFileSchema = z.looseObject({
  version: z.number(),
  records: z.record(z.string(), z.looseObject({ won: z.number() })),
  run: z.nullable(
    z.looseObject({
      held: z.array(z.string()),
      state: z.looseObject({
        player: z.object({ x: z.number(), y: z.number() }),
        playerWalk: z.looseObject({ steps: z.number() }),
        ticks: z.number(),
      }),
    }),
  ),
});

const CLOCKWISE = ['Right', 'Down', 'Left', 'Up'];

/** Someone at the desktop app, who can also look into its saves folder. */
export class Player extends PhonePage {
  private constructor(
    private readonly desktop: Desktop,
    readonly app: DesktopApp,
  ) {
    super(app.page);
  }

  /** Starts the app, and waits until it takes keys. */
  static async at(desktop: Desktop): Promise<Player> {
    return Player.ready(desktop, await desktop.launch());
  }

  /** The same player at the window that `action` makes anew. */
  async inNewWindow(action: () => Promise<unknown>): Promise<Player> {
    await this.app.withNewPhoneWindow(action);
    return Player.ready(this.desktop, this.app);
  }

  private static async ready(desktop: Desktop, app: DesktopApp): Promise<Player> {
    const player = new Player(desktop, app);
    await expect(player.page.locator('canvas')).toBeVisible();
    await expect(player.status).not.toBeEmpty();
    return player;
  }

  /** From the boot or the idle screen, through the cover and the menu, into a new maze. */
  async startMaze(mode: 'solo' | 'race' = 'solo'): Promise<void> {
    await this.showGames();
    await this.press('Enter', 'Press any key');
    // Star, because it does nothing if the cover has already made way for the menu.
    await this.press('KeyZ', /Human|Continue/);
    if ((await this.shown()).includes('Continue')) await this.press('ArrowDown', 'Human');
    if (mode === 'race') await this.press('ArrowDown', 'Human vs Robot');
    await this.press('Enter', /Row 1, column 1|^Size/);
    if (!(await this.shown()).startsWith('Size')) return;
    // After a win it asks, and the smallest keeps a test short.
    const place = Number(/(\d+) of/.exec(await this.shown())?.[1]);
    for (let row = place - 1; row > 0; row--) await this.press('ArrowUp', `. ${row} of`);
    await this.press('Enter', 'Row 1, column 1');
  }

  /** Keeps a hand on the wall, which leads to every room of a perfect maze. Yields at each step. */
  async *walkMaze(): AsyncGenerator<void> {
    let cameFrom = 0;
    for (let shown = await this.shown(); shown.includes('Open:'); shown = await this.shown()) {
      const ways = [...CLOCKWISE.slice(cameFrom + 1), ...CLOCKWISE];
      const way = ways.find((name) => shown.includes(name.toLowerCase())) ?? '';
      await this.page.keyboard.press(`Arrow${way}`);
      await expect(this.status).not.toHaveText(shown);
      cameFrom = (CLOCKWISE.indexOf(way) + 2) % CLOCKWISE.length;
      yield;
    }
  }

  async winMaze(): Promise<void> {
    for await (const _ of this.walkMaze());
    await expect(this.status).toContainText('You win');
  }

  async expectPausedIn(room: string): Promise<void> {
    await expect(this.status).toContainText('Paused');
    expect(await this.room()).toBe(room);
  }

  async mazeFile(fileName = 'maze.json'): Promise<z.infer<typeof mazeFileSchema>> {
    return mazeFileSchema.parse(JSON.parse(await readFile(this.desktop.saves(fileName), 'utf8')));
  }

  /** The room that the file on disk has the player in, worded as the LCD words it. */
  async savedRoom(): Promise<string | undefined> {
    const player = (await this.mazeFile().catch(() => undefined))?.run?.state.player;
    return player && `Row ${player.y + 1}, column ${player.x + 1}`;
  }

  /** The texts of the files that have been set aside. */
  async setAside(): Promise<string[]> {
    const files = (await readdir(this.desktop.saves())).filter((name) =>
      name.includes('.damaged-'),
    );
    return Promise.all(files.map((name) => readFile(this.desktop.saves(name), 'utf8')));
  }

  async shown(): Promise<string> {
    return (await this.status.textContent()) ?? '';
  }
}
