import type { Page } from '@playwright/test';
import { percentile, type Row } from '../measure';
import { framesOf } from './frame-probe';
import { firstPaint, untilShown, type Visit } from './visit';

const LOADS = 11;

/** The later of the handset's first paint and the LCD's first frame. */
export async function timeLoad(page: Page): Promise<number> {
  await untilShown(page);
  const [frame] = await framesOf(page);
  if (!frame) throw new Error('The LCD was never drawn.');
  const navigatedAt = await page.evaluate(() => performance.timeOrigin);
  return Math.max(await firstPaint(page), frame.drawnAt - navigatedAt);
}

export async function loadRow(visit: Visit): Promise<Row> {
  const times: number[] = [];
  for (let load = 0; load < LOADS; load++) times.push(await visit('', timeLoad));
  const result = percentile(times, 50);
  return {
    name: 'Page load to first frame, median',
    result,
    unit: 'ms',
    target: 400,
    isHeadline: true,
  };
}
