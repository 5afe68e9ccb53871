import { chromium, expect, type Browser } from '@playwright/test';
import { requireHandset } from '../../common/handsets';
import type { Handset } from '../../common/skin';
import { TOOLBAR_HEIGHT } from '../../common/window-layout';
import { GAMES } from '../../engine/games';
import { Simulator } from '../../engine/simulator';
import { chromiumOptions } from '../support/chromium';
import { ownScenesOf } from '../support/scenes';
import { startWebServer } from '../support/web-server';

/** One place on the sheet. A broad handset takes two. */
const TILE = { width: 520, height: 940 };
const COLUMNS = 6;
/** Width as a share of height. */
const BROAD_FROM = 0.7;

interface Pose {
  handset: Handset;
  gameId: string;
  sceneName: string;
}

function pose(handsetId: string, gameId: string, sceneName: string): Pose {
  return { handset: requireHandset(handsetId), gameId, sceneName };
}

/** What each handset is photographed playing, in reading order. */
const POSES = [
  pose('mono', 'snake', 'bonus'),
  pose('pebble', 'klotski', 'in hand'),
  pose('ruby', 'submarine', 'boss'),
  pose('cube', 'mine-duel', 'mid-game'),
  pose('opal', 'cat-rabbit', 'cat threatens'),
  pose('folio', 'gomoku', 'your turn'),
  pose('slider', 'maze', 'normal'),
  pose('taco', 'submarine', 'boss'),
  pose('ingot', 'bricks', 'marathon'),
];

/** The files of a phone that was left in mid-play. */
function savesFor({ handset: { id }, gameId, sceneName }: Pose): Record<string, string> {
  const game = GAMES.find((candidate) => candidate.id === gameId);
  const simulator = new Simulator();
  if (game) ownScenesOf(game)[sceneName]?.(simulator);
  simulator.phone.scheduler.suspend();
  const usedHints = ['arrows', 'fire', 'softLeft', 'softRight', 'swap'];
  return {
    'settings.json': JSON.stringify({ version: 1, handset: id, usedHints }),
    [`${gameId}.json`]: simulator.files.get(gameId) ?? '',
  };
}

/** Runs in the page before the phone does. */
function storeFiles(files: Record<string, string>): void {
  const opening = indexedDB.open('candybar');
  opening.addEventListener('upgradeneeded', () => {
    const store = opening.result.createObjectStore('files');
    for (const [name, text] of Object.entries(files)) store.put(text, name);
  });
}

async function photograph(browser: Browser, url: string, subject: Pose): Promise<Buffer> {
  const isBroad = subject.handset.width > BROAD_FROM * subject.handset.height;
  const width = isBroad ? 2 * TILE.width : TILE.width;
  const page = await browser.newPage({ viewport: { width, height: TOOLBAR_HEIGHT + TILE.height } });
  await page.addInitScript(storeFiles, savesFor(subject));
  await page.goto(url);
  await expect(page.getByRole('status')).toContainText('Paused');
  await page.keyboard.press('KeyQ');
  await expect(page.getByRole('status')).not.toContainText(/Paused|Get ready/);
  await expect(page.locator('.phone-shadow')).toBeVisible();
  const clip = { ...TILE, x: 0, y: TOOLBAR_HEIGHT, width };
  // Without animations, the key that resumed the game has already risen.
  const picture = await page.screenshot({ clip, animations: 'disabled' });
  await page.close();
  return picture;
}

/** Every handset side by side, as the built app shows it in Chromium. */
export async function writeHandsetSheet(...files: string[]): Promise<void> {
  const server = await startWebServer();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const images: string[] = [];
    for (const subject of POSES) {
      const picture = await photograph(browser, server.url, subject);
      images.push(`<img src="data:image/png;base64,${picture.toString('base64')}">`);
    }
    const sheet = await browser.newPage({
      viewport: { ...TILE, width: COLUMNS * TILE.width },
    });
    await sheet.setContent(
      `<body style="margin: 0; display: flex; flex-wrap: wrap">${images.join('')}</body>`,
    );
    for (const path of files) await sheet.screenshot({ path, fullPage: true });
  } finally {
    await browser.close();
    server.stop();
  }
}
