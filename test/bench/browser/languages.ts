import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { LANGUAGES } from '../../../common/language/languages';
import { percentile, type Row } from '../measure';
import { framesOf } from './frame-probe';
import { timePresses } from './keys';
import { loadRow } from './load';
import { untilShown, type Visit } from './visit';

const CHANGES = 5;
/** Longer than a language takes to load. */
const SETTLE_MS = 1000;

async function timeMenuKeys(page: Page): Promise<number[]> {
  await untilShown(page);
  for (const key of ['End', 'KeyE']) await page.keyboard.press(key);
  return timePresses(page, ['ArrowDown', 'ArrowUp']);
}

/** In the phone's Settings, from the key that first reaches a language to the frame that is in it. */
async function timeChange(page: Page, steps: number): Promise<number> {
  await untilShown(page);
  const toLanguage = ['End', 'Enter', 'ArrowLeft', 'ArrowLeft', 'Enter', 'ArrowUp'];
  for (const key of toLanguage) await page.keyboard.press(key);
  await page.getByRole('status').getByText('Language').waitFor();
  const pressedAt = await page.evaluateHandle(() => {
    const last = { time: 0 };
    addEventListener('keydown', (event) => (last.time = performance.timeOrigin + event.timeStamp));
    return last;
  });
  for (let step = 0; step < steps; step++) {
    await page.keyboard.press('ArrowRight');
    await sleep(SETTLE_MS);
  }
  const drawnAt = (await framesOf(page)).at(-1)?.drawnAt ?? NaN;
  return drawnAt - (await pressedAt.jsonValue()).time;
}

export async function languageRows(visitIn: (locale: string) => Visit): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [index, { tag, name }] of LANGUAGES.entries()) {
    const visit = visitIn(tag);
    const add = (column: string, result: number, target: number) =>
      rows.push({
        name: `${column}: ${name}`,
        cell: { scene: name, column },
        result,
        unit: 'ms',
        target,
      });
    add('Load', (await loadRow(visit)).result, 400);
    add('Key in a menu', percentile(await visit('', timeMenuKeys), 50), 4);
    add('Key in Gomoku', percentile(await visit('?game=gomoku&seed=7', timePresses), 50), 4);
    const changes: number[] = [];
    while (changes.length < CHANGES) {
      changes.push(await visitIn('en')('', (page) => timeChange(page, index + 1)));
    }
    add('Change to it', percentile(changes, 50), 100);
  }
  return rows;
}
