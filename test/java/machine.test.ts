// A MIDlet as a Machine: its life, its keys and frames, and going back.
import { expect, test } from 'vitest';
import { hex } from '../../engine/gfx/colour';
import { touchIndexOf } from '../../engine/java';
import { snapshotFromBytes, snapshotToBytes } from '../../engine/java/vm/snapshot-bytes';
import { Playback } from '../../engine/timeline/playback';
import { startMidlet } from './midlet-rig';

const bytesOf = (machine) => Buffer.from(snapshotToBytes(machine.snapshot()));

test('it paints once, and then costs nothing until a key, whose answer needs no tick', () => {
  const { machine, recording, picture } = startMidlet('Tiny');
  expect([machine.frameCount, machine.isMoving, machine.describe()]).toEqual([
    1,
    false,
    'At 10,10',
  ]);
  recording.ponder(1000);
  recording.key({ key: 'right', action: 'press' });
  expect(machine.describe()).toBe('At 20,10');
  const { pixels, width } = picture();
  expect([19, 20].map((x) => pixels[10 * width + x])).toEqual([hex('#000080'), hex('#ffff00')]);
});

test.each([
  ['nokia', [-1, -6]],
  ['siemens', [-59, -1]],
  ['motorola', [-1, -21]],
])("it gets %s's key codes", (keys, [up, soft]) => {
  const { machine, tap } = startMidlet('Tiny', { keys });
  tap('up', 'softLeft', '2');
  expect(machine.takeNews().output).toBe(
    `key ${up} action 1\nkey ${soft} action 0\nkey 50 action 1\n`,
  );
});

test('it gets the pointer, outlives an exception, and can end itself', () => {
  const { machine, recording, tap, wait } = startMidlet('Tiny');
  recording.touch({ pressed: touchIndexOf(30, 40) });
  recording.touch({ draggedTo: touchIndexOf(31, 44) });
  wait(100);
  tap('1');
  expect(machine.describe()).toBe('At 31,44');
  expect(machine.takeNews().uncaught).toEqual(['java.lang.IllegalStateException: <b>one</b>']);
  tap('0');
  expect(machine.hasEnded).toBe(true);
});

test.each([
  ['1', 'repaint and serviceRepaints'],
  ['2', 'repaint from paint'],
  ['3', 'flushGraphics'],
  ['4', 'callSerially'],
])('a loop (%s) of %s with no limit of its own is held to the frame rate', (key) => {
  for (const fps of [30, 12]) {
    const { machine, tap, wait } = startMidlet('Loops', { fps });
    tap(key);
    const before = machine.frameCount;
    wait(2000);
    expect(Math.abs(machine.frameCount - before - 2 * fps)).toBeLessThanOrEqual(1);
    expect(machine.takeNews().uncaught).toEqual([]);
  }
});

test.each(['1', '2', '3', '4'])(
  'loop %s, reloaded at every tick and in mid-paint, goes on as it would have',
  (key) => {
    const options = { screen: { width: 96, height: 65 }, bytecodesPerMs: 1000 };
    const [plain, copied] = [startMidlet('Loops', options), startMidlet('Loops', options)];
    for (const rig of [plain, copied]) rig.tap(key);
    let stoppedInPaint = 0;
    for (let tick = 0; tick < 120; tick++) {
      for (const rig of [plain, copied]) {
        if (tick % 25 === 0) rig.recording.holdOnly(tick % 50 === 0 ? ['left'] : []);
        rig.recording.tick();
      }
      copied.machine.restore(snapshotFromBytes(bytesOf(copied.machine)));
      const frames = plain.machine.vm.threads.all.flatMap((thread) => thread.frames);
      if (frames.some(({ method }) => method?.name === 'draw')) stoppedInPaint++;
    }
    expect(stoppedInPaint).toBeGreaterThan(10);
    expect(bytesOf(copied.machine).equals(bytesOf(plain.machine))).toBe(true);
  },
);

test('its history gives the same bytes again, and a replay prints nothing', () => {
  const { machine, recording, tap, wait } = startMidlet('Loops');
  tap('1', 'left');
  wait(700);
  const [moment, then] = [recording.history.now, bytesOf(machine)];
  wait(10);
  tap('left', 'left');
  wait(700);
  const twin = machine.twin();
  Playback.seek(twin, recording.history.chapters, 0).playTo(recording.history.now);
  expect(bytesOf(twin).equals(bytesOf(machine))).toBe(true);
  expect([twin.takeNews().output, machine.takeNews().output]).toEqual(['', 'left\n'.repeat(3)]);
  recording.rewindTo(moment);
  expect(bytesOf(recording.machine).equals(then)).toBe(true);
});

test('history reaches back a minute, though every pixel of a large screen changes', () => {
  const { recording, tap, wait } = startMidlet('Busy', {
    screen: { width: 360, height: 640 },
    fps: 5,
  });
  wait(1000);
  tap('right', 'right', 'right');
  wait(80_000);
  const { history, machine } = recording;
  expect(history.now - history.start).toBeGreaterThan(60 * 120);
  const arrays = new Set(history.chapters.flatMap(({ snapshot }) => snapshot.blobs));
  expect([...arrays].reduce((sum, { byteLength }) => sum + byteLength, 0)).toBeLessThan(64e6);

  const [moment, before] = [history.now, machine.peek()];
  wait(1000);
  recording.rewindTo(moment);
  expect(
    Buffer.from(snapshotToBytes(recording.machine.peek())).equals(snapshotToBytes(before)),
  ).toBe(true);
});

// A constant of ours would be two records after a reload, and the heap would weigh more.
test('two runs have no record in common', () => {
  const [one, other] = [0, 1].map(() => startMidlet('Screens').machine.snapshot().shared);
  expect(one.filter((record) => other.includes(record))).toEqual([]);
});
