// The values are worked out from the makers' own documents.
import { expect, test } from 'vitest';
import { recordStoresOf } from '../../engine/java/midp/rms/stores';
import { snapshotFromBytes, snapshotToBytes } from '../../engine/java/vm/snapshot-bytes';
import { startMidlet } from './midlet-rig';

function said(keys, options = {}) {
  const { machine, tap, wait } = startMidlet('Makers', options);
  for (const key of keys) {
    tap(key);
    machine.restore(snapshotFromBytes(snapshotToBytes(machine.snapshot())));
  }
  wait(300);
  const { output, uncaught } = machine.takeNews();
  expect(uncaught).toEqual([]);
  return { machine, lines: output.trimEnd().split('\n') };
}

test.each([
  [
    'Nokia turns anticlockwise, and then flips',
    '1',
    ['abc/def', 'cf/be/ad', 'fed/cba', 'da/eb/fc', 'cba/fed', 'def/abc', 'fc/eb/da'],
  ],
  [
    "Nokia's formats of pixels, masks and alpha",
    '2',
    ['ff80', 'f80', '7e20', 'fe20', 'fc40', 'f0fffff0', '0/f/0/f', 'clear 0', 'half 16'],
  ],
  [
    "Nokia's sounds cut one another off, and tell their listeners",
    '3',
    ['first 1', 'sound 0 0', 'sound 1 1'],
  ],
  ["Siemens' tiles, sprites and bitmaps", '4', ['00ffffff/00ffff00 1', 'fff0', 'layer 4']],
  ["Siemens' own media classes", '6', ['level 100', 'started', 'endOfMedia']],
  ["LG's tracks tell of each end", '9', ['-2 3', '-1 2']],
])('%s', (_, keys, lines) => expect(said(keys).lines).toEqual(lines));

test("LG's graphics draw faintly, and by exclusive or", () => {
  expect(said('8', { keys: 'lg' }).lines).toEqual(['bfbfff', 'ff0000', 'ffffff', '123456']);
});

test("Siemens' files are kept among the record stores", () => {
  const { machine, lines } = said('55');
  expect(lines).toEqual(['length 1', 'length 2']);
  expect(recordStoresOf(machine.vm)).toMatchObject([{ records: [{ bytes: Uint8Array.of(7, 7) }] }]);
});

test("Siemens' melody of a sixteenth at 120 beats, repeated twice, lasts 375 ms", () => {
  expect(said('6').machine.sounds().at(-1).file.durationMs).toBe(375);
});

test("a game that asks finds its maker's phone, with no files, SMS or Bluetooth", () => {
  expect(said('7', { keys: 'sony' }).lines).toEqual([
    expect.stringMatching(/^SonyEricsson/),
    '2.5',
    'roots false',
    'sms false',
    '110100001000800000805F9B34FB',
    'javax.bluetooth.BluetoothStateException',
  ]);
});
