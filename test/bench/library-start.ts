import path from 'node:path';
import { DEFAULT_SETTINGS } from '../../common/settings';
import { Desktop } from '../e2e/desktop/desktop';
import { filesOf, manyEntries, seedFolder } from '../support/seeded-library';
import { percentile, type Row } from './measure';
import { onStandIn, timeStart } from './own-skins';

export const LIBRARY_GAMES = 1000;
const STARTS = 15;

/** Times both in turn, so that whatever else the machine does falls on both alike. */
export async function startRows<Place>(
  name: string,
  places: { bare: Place; full: Place },
  time: (place: Place) => Promise<number>,
): Promise<Row[]> {
  const bare: number[] = [];
  const full: number[] = [];
  for (let start = 0; start < STARTS; start++) {
    bare.push(await time(places.bare));
    full.push(await time(places.full));
  }
  const without = percentile(bare, 50);
  return [
    { name: `${name} with no Java games, median`, result: without, unit: 'ms' },
    {
      name: `${name} with ${LIBRARY_GAMES.toLocaleString('en')}`,
      result: (100 * percentile(full, 50)) / without,
      unit: '% of that',
      target: 110,
    },
  ];
}

export function libraryStartRows(): Promise<Row[]> {
  return onStandIn(async (runtime, scratch) => {
    const bare = new Desktop(runtime, path.join(scratch, 'bare'));
    const full = new Desktop(runtime, path.join(scratch, 'full'));
    await seedFolder(full.userData, await filesOf(manyEntries(LIBRARY_GAMES)));
    return startRows('Desktop start-up', { bare, full }, (desktop) =>
      timeStart(desktop, DEFAULT_SETTINGS.handset),
    );
  });
}
