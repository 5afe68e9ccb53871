import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { GAMES } from '../../../engine/games';
import { percentile, SMALLEST_AND_LARGEST, type Row } from '../measure';
import { framesOf } from './frame-probe';
import { openGamesList, thereAndBack, untilShown, type Visit } from './visit';

const WARM_UP_PRESSES = 10;
const PRESSES = 200;
/** Down for this long and up for as long: too short to repeat, and out of step with 60 Hz. */
const TAP_MS = 37;

/** From each keydown's time stamp to the first frame that the worker drew after receiving it. */
export async function timePresses(page: Page, pair?: [string, string]): Promise<number[]> {
  await untilShown(page);
  const pressTimes = await page.evaluateHandle(() => {
    const times: number[] = [];
    addEventListener('keydown', (event) => times.push(performance.timeOrigin + event.timeStamp));
    return times;
  });
  const keys = pair ?? (await thereAndBack(page));
  const earlier = (await framesOf(page)).at(-1)?.presses ?? 0;
  for (let presses = 0; presses < WARM_UP_PRESSES + PRESSES; presses += keys.length) {
    for (const key of keys) {
      await page.keyboard.press(key, { delay: TAP_MS });
      await sleep(TAP_MS);
    }
  }

  const frames = await framesOf(page);
  const latencies = (await pressTimes.jsonValue()).map((pressedAt, index) => {
    const frame = frames.find(({ presses }) => presses > earlier + index);
    if (!frame) throw new Error(`Press ${index + 1} drew no frame.`);
    return frame.drawnAt - pressedAt;
  });
  return latencies.slice(WARM_UP_PRESSES);
}

async function inTheMenu(page: Page): Promise<number[]> {
  await openGamesList(page);
  return timePresses(page);
}

const SCENES = [
  { title: 'menu', query: '', measure: inTheMenu },
  ...GAMES.map(({ id, title }) => ({
    title: String(title),
    query: `&game=${id}&seed=7`,
    measure: timePresses,
  })),
];

export async function keyRows(visit: Visit): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { title, query, measure } of SCENES) {
    for (const { id, name: handset } of SMALLEST_AND_LARGEST) {
      const times = await visit(`?skin=${id}${query}`, measure);
      const name = `${title}, ${handset}`;
      rows.push(
        {
          name: `Key to frame, median: ${name}`,
          cell: { scene: title, column: `${handset}, median` },
          result: percentile(times, 50),
          unit: 'ms',
          target: 4,
        },
        {
          name: `Key to frame, p99: ${name}`,
          cell: { scene: title, column: `${handset}, p99` },
          result: percentile(times, 99),
          unit: 'ms',
          target: 17,
        },
      );
    }
  }
  return rows;
}
