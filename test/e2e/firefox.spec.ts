import { readFileSync } from 'node:fs';
import type { Page } from 'puppeteer-core';
import { skinSchema } from '../../common/skin';
import { launchFirefox } from '../support/firefox';
import { expect, test as base } from './fixture';
import { HANDSET_IDS, MAZE_RUN } from './phone-page';

const ARROWS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
} as const;

/** Adds `tab`, in Firefox. Any error in its console fails the test. */
const test = base.extend<{ tab: Page }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  tab: async ({}, provide) => {
    const firefox = await launchFirefox();
    const tab = await firefox.newPage();
    const errors: string[] = [];
    tab.on('pageerror', (error) => errors.push(String(error)));
    tab.on('console', (message) => {
      if (message.type() === 'error') errors.push(message.text());
    });
    await provide(tab);
    await firefox.close();
    expect(errors).toEqual([]);
  },
});

function shownIn(tab: Page) {
  return tab.evaluate(() => {
    const lcd = document.querySelector('canvas');
    const status = document.querySelector('output, [role=status]')?.textContent ?? '';
    return {
      status,
      room: /Row \d+, column \d+/.exec(status)?.[0],
      handset: document.querySelector('[data-handset]')?.getAttribute('data-handset') ?? '',
      lcdShape: lcd && lcd.width / lcd.height,
    };
  });
}

type Shown = Awaited<ReturnType<typeof shownIn>>;

function expectShown(tab: Page, part: keyof Shown) {
  return expect.poll(async () => (await shownIn(tab))[part]);
}

/** Moves one room of the maze, which only a run in play does. */
async function step(tab: Page): Promise<void> {
  await expectShown(tab, 'status').toMatch(/^Maze.*Open: /);
  const { status, room } = await shownIn(tab);
  for (const [way, arrow] of Object.entries(ARROWS)) {
    if (status.includes(`Open: ${way}`)) await tab.keyboard.press(arrow);
  }
  await expectShown(tab, 'room').not.toBe(room);
}

async function swapHandset(tab: Page): Promise<void> {
  const before = await shownIn(tab);
  await tab.keyboard.down('Control');
  await tab.keyboard.press('ArrowRight');
  await tab.keyboard.up('Control');
  await expectShown(tab, 'handset').not.toBe(before.handset);

  const skin = readFileSync(`assets/skins/${(await shownIn(tab)).handset}/skin.json`, 'utf8');
  const { screen } = skinSchema.parse(JSON.parse(skin));
  await expectShown(tab, 'lcdShape').toBe(screen.width / screen.height);
}

test('in Firefox a run goes on through every handset, a resize and a reload', async ({
  tab,
  webServer,
}) => {
  await tab.goto(new URL(MAZE_RUN, webServer.url).href);
  await step(tab);
  for (let swaps = 0; swaps < HANDSET_IDS.length; swaps++) {
    await swapHandset(tab);
    await step(tab);
  }
  await tab.setViewport({ width: 700, height: 1400 });
  await step(tab);

  const { room } = await shownIn(tab);
  await tab.keyboard.press('KeyQ');
  await expectShown(tab, 'status').toContain('Paused');
  await tab.goto(webServer.url);
  await expectShown(tab, 'status').toContain('Paused');
  await expectShown(tab, 'room').toBe(room);
});
