import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { Desktop, type Runtime } from '../e2e/desktop/desktop';
import { standInElectron } from '../e2e/stand-in/runtime';
import { chromiumOptions } from '../support/chromium';
import { installSkin } from '../support/own-skins';
import { inTemporaryFolder } from '../support/temporary-folder';
import { percentile, type Row } from './measure';

const SKINS = 100;
const STARTS = 15;

/** A computer on which the phone starts on `handset`. */
async function desktopWith(runtime: Runtime, userData: string, handset: string) {
  const desktop = new Desktop(runtime, userData);
  await mkdir(desktop.saves(), { recursive: true });
  await writeFile(desktop.saves('settings.json'), JSON.stringify({ version: 1, handset }));
  return { desktop, handset, times: new Array<number>() };
}

/** From starting main to the handset on screen, with something on its LCD. */
export async function timeStart(desktop: Desktop, handset: string): Promise<number> {
  const from = performance.now();
  try {
    const { page } = await desktop.launch();
    await page.waitForFunction(
      (id) =>
        document.querySelector(`[data-handset="${id}"] canvas`) &&
        document.querySelector('[role="status"]:not(:empty)'),
      handset,
    );
    return performance.now() - from;
  } finally {
    await desktop.switchOff();
  }
}

/** Mono with no skins installed, against one of a hundred copies of it. */
async function measure(runtime: Runtime, scratch: string): Promise<Row[]> {
  const bare = await desktopWith(runtime, path.join(scratch, 'bare'), 'mono');
  const full = await desktopWith(runtime, path.join(scratch, 'full'), `own:${SKINS}`);
  for (let skin = 1; skin <= SKINS; skin++) {
    await installSkin(path.join(full.desktop.userData, 'skins'), `${skin}`);
  }
  // In turn, so that whatever else the machine does falls on both alike.
  for (let start = 0; start < STARTS; start++) {
    for (const { desktop, handset, times } of [bare, full]) {
      times.push(await timeStart(desktop, handset));
    }
  }
  const [without, withSkins] = [percentile(bare.times, 50), percentile(full.times, 50)];
  return [
    { name: 'Desktop start-up on the stand-in, median', result: without, unit: 'ms' },
    {
      name: `The same with ${SKINS} own skins`,
      result: (100 * withSkins) / without,
      unit: '% of that',
      target: 110,
    },
  ];
}

/** Measures the built desktop app. */
export async function onStandIn(rowsOf: typeof measure): Promise<Row[]> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    return await inTemporaryFolder(async (scratch) => {
      const runtime = await standInElectron(browser, path.resolve('.'), scratch);
      return rowsOf(runtime, scratch);
    });
  } finally {
    await browser.close();
  }
}

export const ownSkinRows = () => onStandIn(measure);
