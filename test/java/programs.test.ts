// Every program in programs/ prints what HotSpot printed, however often it is stopped and copied.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { snapshotToBytes } from '../../engine/java/vm/snapshot-bytes';
import { filesOf, runProgram } from './rig';

const FOLDER = `${import.meta.dirname}/programs`;
const NAMES = readdirSync(FOLDER).flatMap((file) => /^(.*)\.java$/.exec(file)?.[1] ?? []);

/** So short that a thread stops at every call and every turn of a loop. */
const ONE_BYTECODE_MS = 1 / 200_000;
/** Long enough for a loop that was stopped in a call to change to its faster code. */
const HUNDREDS_OF_LAPS_MS = 0.137;
/** About so many of those stops are copied, evenly through the run. */
const COPIES = { restore: 400, bytes: 12 };

describe.each(NAMES)('%s', (name) => {
  const files = filesOf(`programs/${name}.jar`);
  const oracle = `${FOLDER}/${name}.txt`;

  test('prints what it should', () => {
    const { output } = runProgram(files, name);
    // One that needs a phone has no oracle, and checks itself.
    if (existsSync(oracle)) expect(output).toBe(readFileSync(oracle, 'utf8'));
    else
      expect([output.match(/^(FAIL|Uncaught).*/gm), output.trimEnd().split('\n').at(-1)]).toEqual([
        null,
        'done',
      ]);
  });

  test('prints the same when stopped everywhere, and a copy goes on as the original does', () => {
    const tickMs = ONE_BYTECODE_MS;
    const plain = runProgram(files, name, { tickMs });
    for (const manner of [{}, { tickMs: HUNDREDS_OF_LAPS_MS }])
      expect(runProgram(files, name, manner).output).toBe(plain.output);
    const isOneOf = (count, tick) => tick % Math.ceil(plain.ticks / count) === 0;
    const reload = (tick) =>
      (isOneOf(COPIES.bytes, tick) && 'bytes') || (isOneOf(COPIES.restore, tick) && 'restore');
    const copied = runProgram(files, name, { tickMs, reload });
    expect(copied.output).toBe(plain.output);
    const [one, other] = [copied, plain].map(({ vm }) =>
      Buffer.from(snapshotToBytes(vm.snapshot())),
    );
    expect(one.equals(other)).toBe(true);
  });
});
