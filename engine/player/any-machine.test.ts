// The player and the timeline, on a machine that is no Game.
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { phoneWith } from '../../test/support/phone-rig';
import { ticksIn } from '../base/time';
import { BLACK, WHITE } from '../gfx/colour';
import { SILENCE } from '../sound/cues';
import { encodeGif } from '../timeline/gif/encode';
import { CHAPTER_TICKS } from '../timeline/history';
import { Playback } from '../timeline/playback';
import { Recording } from '../timeline/recording';
import { ReplayStage } from './replay-stage';
import { RunStage } from './run-stage';

const MEGABYTE = 1_000_000;

/** Counts its ticks and the keys that it is given, and draws a bar as long as the ticks. */
class Counter {
  recipe = { kind: 'counter' };
  historyBudget = { bytes: 100 * MEGABYTE, widestGapTicks: ticksIn(2000) };
  isRealTime = true;
  isMoving = true;
  held = [];
  keys = [];
  ticks = 0;

  constructor(readonly bytes = 8) {}

  repeatOf = () => null;
  isFullScreen = () => true;
  twin = () => new Counter(this.bytes);
  tick = () => this.ticks++;
  describe = () => `${this.ticks} ticks, keys ${this.keys.join(' ')}.`;
  snapshot = () => ({ bytes: this.bytes, own: [this.ticks, this.keys, this.held] });

  restore({ own }) {
    [this.ticks, this.keys, this.held] = own;
  }

  take({ key, action }) {
    if (action === 'press') this.keys = [...this.keys, key];
    this.held = action === 'press' ? [...this.held, key] : this.held.filter((own) => own !== key);
  }

  draw(screen, { area }) {
    screen.fillRect(area, WHITE);
    screen.fill(0, 0, this.ticks, 1, BLACK);
    return area;
  }
}

function playing() {
  const rig = phoneWith();
  const recording = new Recording(new Counter(), SILENCE);
  const saves = [];
  const terms = {
    keys: { pause: 'star', rewind: 'hash' },
    save: (when) => saves.push([when, recording.machine.ticks]),
  };
  rig.phone.enter(new RunStage(rig.phone, recording, terms));
  return { ...rig, recording, saves };
}

test('it gets every key but those that the player was told to keep', () => {
  const { simulator, text, saves } = playing();
  simulator.tap('softLeft', 'softRight', 'call');
  simulator.wait(500);
  simulator.tap('star');
  simulator.wait(500);
  expect(text()).toBe('Paused. 60 ticks, keys softLeft softRight call.');
  expect(saves).toEqual([['now', 60]]);
});

test('it is saved as it plays', () => {
  const { simulator, phone, saves } = playing();
  for (let frames = 0; frames < 20; frames++) {
    simulator.wait(25);
    phone.scheduler.checkpoint();
  }
  expect(saves).toEqual([
    ['soon', 30],
    ['soon', 60],
  ]);
});

test('it is rewound, with no referee to ask', () => {
  const { simulator, phone, text } = playing();
  for (const key of ['1', '3']) {
    simulator.wait(1000);
    simulator.tap(key);
  }
  phone.key('hash', true);
  simulator.wait(500);
  phone.key('hash', false);
  expect(text()).toBe('180 ticks, keys 1.');
});

test('it is replayed and filmed, and is itself left as it was', () => {
  const { simulator, phone, text, recording, sent } = playing();
  simulator.wait(1000);
  phone.enter(new ReplayStage(phone, recording, () => {}));
  simulator.wait(250);
  simulator.tap('fire');
  expect(text()).toContain('30 ticks');
  simulator.tap('hash');
  const [{ job }] = sent('saveGif');
  const gif = new GifReader(encodeGif(new Counter(), structuredClone(job), () => {}));
  const shown = new Uint8Array(4 * gif.width * gif.height);
  for (let frame = 0; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, shown);
  const topRow = Array.from({ length: gif.width }, (_, x) => shown[4 * x]);
  expect(topRow.indexOf(255)).toBe(2 * 120);
  expect(recording.machine.ticks).toBe(120);
});

describe('history', () => {
  function after(minutes, bytes) {
    const recording = new Recording(new Counter(bytes), SILENCE);
    for (let tick = 1; tick <= ticksIn(minutes * 60_000); tick++) {
      recording.tick();
      if (tick % 1000 === 0) recording.holdOnly(recording.machine.held.length ? [] : ['1']);
    }
    const { history } = recording;
    const gaps = history.chapters.slice(1).map(({ from }, at) => from - history.chapters[at].from);
    return { history, gaps, reachMs: ((history.now - history.start) * 1000) / 120 };
  }

  test('of a 1 MB state keeps its interval for a whole rewind, and keeps to its budget', () => {
    const { history, gaps, reachMs } = after(5, MEGABYTE);
    expect(history.bytes).toBeLessThanOrEqual(100 * MEGABYTE);
    expect(new Set(gaps.slice(-75))).toEqual(new Set([CHAPTER_TICKS]));
    expect(Math.max(...gaps)).toBeLessThanOrEqual(ticksIn(2000));
    expect(reachMs).toBeGreaterThan(60_000);
  });

  test('thins old snapshots before it reaches less far, and loses no moment by that', () => {
    const { history, reachMs } = after(12, MEGABYTE / 6);
    expect(history.chapters.length).toBeLessThanOrEqual(600);
    expect(reachMs).toBeGreaterThanOrEqual(600_000);
    for (let moment = history.start; moment < history.now; moment += 997) {
      const { machine } = Playback.seek(new Counter(), history.chapters, moment);
      const presses = Math.ceil(Math.floor(moment / 1000) / 2);
      expect([machine.ticks, machine.keys.length]).toEqual([moment, presses]);
    }
  });
});
