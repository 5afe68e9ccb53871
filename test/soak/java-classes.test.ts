// A damaged class gets Java's own error, or else runs: it never breaks the VM.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomProgram } from '../java/random-program';
import { filesOf, runProgram } from '../java/rig';
import { SOAK_TIMEOUT_MS, soakSize } from './size';

const numRuns = soakSize({ share: 300, full: 100_000 });
/** Long enough for each of them to end, unless the damage has made a loop endless. */
const LONGEST_MS = 20;

const random = randomProgram(3);
const PROGRAMS = [
  ...['Language', 'Finally', 'Threads'].map((name) => ({
    name,
    files: filesOf(`programs/${name}.jar`),
  })),
  { name: random.name, files: new Map([[`${random.name}.class`, random.bytes]]) },
];

const changes = fc.array(fc.tuple(fc.integer({ min: 0, max: 2 ** 20 }), fc.nat(255)), {
  minLength: 1,
  maxLength: 3,
});

test('changed bytes in class files', { timeout: SOAK_TIMEOUT_MS }, () => {
  const outcomes = new Set();
  const property = fc.property(
    fc.constantFrom(...PROGRAMS),
    fc.noBias(changes),
    ({ name, files }, changed) => {
      const bytes = files.get(`${name}.class`).slice();
      for (const [at, byte] of changed) bytes[at % bytes.length] = byte;
      const damaged = new Map(files).set(`${name}.class`, bytes);
      const { output, vm } = runProgram(damaged, name, { longestMs: LONGEST_MS });
      vm.restore(vm.snapshot());
      outcomes.add(/^Uncaught java\.lang\.(\w+)/m.exec(output)?.[1] ?? 'ran');
    },
  );
  fc.assert(property, { numRuns });
  expect([...outcomes]).toEqual(expect.arrayContaining(['ran', 'VerifyError', 'ClassFormatError']));
});

test('a class file that is cut short anywhere', () => {
  const { name, bytes } = random;
  // The last two bytes count attributes that nothing reads.
  for (let length = 0; length < bytes.length - 2; length += 7) {
    const files = new Map([[`${name}.class`, bytes.subarray(0, length)]]);
    expect(runProgram(files, name).output).toContain('ClassFormatError');
  }
});
