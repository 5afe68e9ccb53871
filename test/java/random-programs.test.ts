import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RANDOM_PROGRAMS, randomSuite } from './random-program';
import { runProgram } from './rig';

const hotSpots = readFileSync(`${import.meta.dirname}/random-programs.txt`, 'utf8');
const files = randomSuite();

test('random bytecode gives what HotSpot gave', () => {
  expect(new Set(hotSpots.split('\n')).size).toBeGreaterThan(0.9 * RANDOM_PROGRAMS);
  expect(runProgram(files, 'All').output).toBe(hotSpots);
});

test('and the same when it is stopped at every chance, and copied now and then', () => {
  const reload = (tick) => (tick % 40 === 0 ? 'restore' : null);
  expect(runProgram(files, 'All', { tickMs: 1e-6, reload }).output).toBe(hotSpots);
});
