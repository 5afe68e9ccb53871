// Java games in the page.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { SAMPLE } from '../../java/sample-files';
import { collection, type Collected } from '../java/collection';
import { jarNamed } from '../java/sim';
import { percentile, type Row } from '../measure';
import { animationFramesOf, framesOf } from './frame-probe';
import { onTimeRow } from './play';
import { restingCost } from './still';
import { addGame, openGamesList, statusOf, untilShown, type Visit } from './visit';

const OPENINGS = 5;
/** A player looks at the list before choosing, and the runtime loads meanwhile. */
const LOOKING_MS = 1500;
const WATCH_MS = 3000;
const PLAY_MS = 60_000;
const JUMP_MS = 300;

/** From a fresh page. Resolves to when Enter went down on the game. */
async function choose(page: Page, title: string): Promise<number> {
  await page.reload();
  await openGamesList(page);
  await sleep(LOOKING_MS);
  if (!(await statusOf(page)).includes(title)) await page.keyboard.press('ArrowDown');
  await sleep(LOOKING_MS);
  const pressed = await page.evaluateHandle(() => {
    const press = { at: 0 };
    addEventListener('keydown', (event) => (press.at = performance.timeOrigin + event.timeStamp));
    return press;
  });
  await page.keyboard.down('Enter');
  await sleep(WATCH_MS);
  return (await pressed.jsonValue()).at;
}

/** The key draws the list once more. A run then shows a blank screen, until the game paints. */
async function timeOpening(page: Page, { file, suite }: Collected) {
  await untilShown(page);
  // Two games together are only listed.
  await addGame(page, file, jarNamed('Tiny'));
  await page.getByRole('dialog').getByRole('button').first().waitFor();
  await sleep(WATCH_MS);
  const times = [];
  for (const isResumed of [false, true]) {
    const pressedAt = await choose(page, suite.name);
    const [, ...frames] = (await framesOf(page)).filter(({ drawnAt }) => drawnAt > pressedAt);
    const frame = frames.find(({ beganAt }) => isResumed || beganAt !== null);
    if (!frame) throw new Error(`${suite.name} showed nothing.`);
    times.push(frame.drawnAt - pressedAt);
    await page.keyboard.up('Enter');
    for (const key of ['End', 'End']) await page.keyboard.press(key, { delay: JUMP_MS });
  }
  return times;
}

export async function openingRows(visit: Visit): Promise<Row[]> {
  const bySize = collection().toSorted((a, b) => a.jar.length - b.jar.length);
  const cases = [
    { which: 'median', game: bySize[bySize.length >> 1], target: 150 },
    { which: 'largest', game: bySize.at(-1), target: 1000 },
  ];
  const rows: Row[] = [];
  for (const { which, game, target } of cases) {
    const runs: number[][] = [];
    while (game && runs.length < OPENINGS)
      runs.push(await visit('', (page) => timeOpening(page, game)));
    const size = `${Math.round((game?.jar.length ?? 0) / 1000)} kB`;
    const names = [
      `Choosing the ${which} JAR (${size}) to its first frame`,
      'The same, to a resumed frame',
    ];
    rows.push(
      ...names.map((name, at) => {
        const times = runs.map((run) => run[at] ?? NaN);
        return { name, result: percentile(times, 50), unit: 'ms', target };
      }),
    );
  }
  return rows;
}

/** Foxfire, jumping again and again, with its music. */
export async function javaPlayRows(page: Page): Promise<Row[]> {
  await untilShown(page);
  await addGame(page, `${SAMPLE}/Sample.jar`);
  await sleep(WATCH_MS);
  const from = Date.now();
  while (Date.now() - from < PLAY_MS) {
    await page.keyboard.press('Enter', { delay: JUMP_MS });
    await sleep(JUMP_MS);
  }
  const times = (await animationFramesOf(page)).filter((time) => time >= from);
  return [onTimeRow('Foxfire, frames on time over a minute', times)];
}

export async function javaRestRows(browser: Browser, page: Page): Promise<Row[]> {
  await untilShown(page);
  await addGame(page, jarNamed('Extremes'));
  await page.getByRole('status').getByText('Extremes').waitFor();
  // The hint about pausing goes first.
  await sleep(WATCH_MS);
  const waiting = await restingCost(browser, page);
  await page.keyboard.press('Digit7');
  const spinning = await restingCost(browser, page);
  const unit = '% of a core';
  return [
    { name: 'A MIDlet that waits for a key', result: waiting.percent, unit, target: 1 },
    { name: 'One that spins on the clock', result: spinning.percent, unit, target: 10 },
  ];
}
