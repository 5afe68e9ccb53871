// java.io and java.util where HotSpot is no guide.
import { expect, test } from 'vitest';
import { InputStream } from '../../engine/java/cldc/io/input-stream';
import { readRest } from '../../engine/java/cldc/io/read-rest';
import { openResource } from '../../engine/java/cldc/io/resource-stream';
import { routine } from '../../engine/java/vm/library';
import { filesOf, runProgram } from './rig';

const FILES = filesOf('midlets/PhoneHabits.jar');
const MANIFEST = 'META-INF/MANIFEST.MF';

const run = (name: string, options = {}) =>
  runProgram(FILES, `PhoneHabits$${name}`, { reload: () => 'bytes', ...options });

const linesOf = (name: string, options = {}) => run(name, options).output.trimEnd().split('\n');

test('timers that are never cancelled keep no thread', () => {
  const { output, vm } = run('LeakedTimers', { reload: undefined });
  expect([output, vm.threads.all]).toEqual(['all made\n', []]);
  expect(vm.nowMs).toBeLessThan(1000);
});

test('a task that throws is reported and dropped, and its timer goes on', () => {
  expect(linesOf('FailingTask')).toEqual([
    'Uncaught java.lang.IllegalStateException: broken',
    'next at 100',
    'later at 300',
  ]);
});

test("dates are in the phone's zone", () => {
  expect(linesOf('LocalTime', { startMs: Date.UTC(2004, 2, 1, 1, 5), utcOffset: -210 })).toEqual([
    '29 21:35',
    'Sun Feb 29 21:35:00 GMT-03:30 2004',
    'GMT 0',
    'UTC 0',
    'GMT-03:30 -12600000',
    'year 292278994',
  ]);
});

test("a program's own calendar is asked for its time and its fields", () => {
  expect(linesOf('OwnCalendar')).toEqual(['5', '7000 7']);
});

test("a data stream's numbers go through a subclass's read and write", () => {
  expect(linesOf('Scrambling')).toEqual([String(~1234), '1234']);
});

test('a writer holds nothing back, and a reader takes only what it needs', () => {
  expect(linesOf('Unbuffered')).toEqual(['20013 2 true', '97 98', '97 98']);
});

test("a resource and a program's own stream are read to their ends", () => {
  const results: Uint8Array[] = [];
  const readOwn = routine('test.readOwn', (vm, state: { stream?: object }) => {
    state.stream ??= vm.construct(vm.classNamed('PhoneHabits$Counting'));
    if (state.stream instanceof InputStream) results.push(readRest(vm, state.stream));
    const resource = openResource(vm, MANIFEST);
    if (resource) results.push(readRest(vm, resource), readRest(vm, resource));
  });
  const { vm } = run('Counting');
  vm.threads.spawn(readOwn.frame({}));
  vm.threads.runUntil(vm.nowMs + 100);
  expect(results).toEqual([
    Uint8Array.from({ length: 10_000 }, (_, at) => at),
    FILES.get(MANIFEST),
    new Uint8Array(),
  ]);
  expect(openResource(vm, 'missing')).toBeNull();
});
