// What the phone adds to a game's picture can be seen where it can be clicked, and hides nothing.
import { describe, expect, test } from 'vitest';
import { HANDSETS } from '../../common/handsets';
import { started, strictSimulator } from '../../test/support/mashing';
import { ownScenesOf, scenesOf } from '../../test/support/scenes';
import { audited } from '../../test/support/text-audit';
import { bottomOf, centreOf } from '../base/geometry';
import { Screen } from '../gfx/screen';
import { drawView } from '../player/draw-run';
import { FINALE_MS } from '../timeline/machine';
import { msIn } from '../base/time';
import { aboveSoftKeys } from '../ui/chrome';
import { GAMES } from '.';
import { bricks } from './bricks';
import { catRabbit } from './cat-rabbit';
import { submarine } from './submarine';

const LABELS = { softLeft: ['Pause', 'Play'], softRight: ['Menu', 'Back'] };

const textsOn = (screen) => screen.written.map(({ text }) => text);

function shown(scene, handset = 'ruby') {
  const simulator = strictSimulator();
  simulator.phone.applySettings({ handset });
  scene(simulator);
  return simulator;
}

const onEveryScreen = (phone) => HANDSETS.map(({ screen }) => audited(phone, screen));

function expectSoftKeysWhereLabelled(game, screen) {
  const y = screen.height - 7;
  const keys = Array.from({ length: screen.width }, (_, x) => screen.targetAt({ x, y })?.key);
  const hasIcons = game === submarine && screen.isMono;
  for (const [key, labels] of Object.entries(LABELS)) {
    const label = screen.written.find(({ text }) => labels.includes(text));
    expect(keys.includes(key), `${key} on ${screen.size}`).toBe(hasIcons || label !== undefined);
    if (label) expect(screen.targetAt(centreOf(label.box))).toEqual({ key });
  }
}

describe.each(GAMES)('in $id', (game) => {
  const scenes = Object.entries({ start: scenesOf(game).start, ...ownScenesOf(game) }).filter(
    ([name]) => /^(start|widest)/.test(name),
  );

  test('a soft key can be clicked only where it has a label, and no badge covers text', () => {
    for (const [name, scene] of scenes) {
      const simulator = shown(scene);
      const { phone } = simulator;
      if (simulator.report().stage !== 'run') continue;
      const ranked = onEveryScreen(phone);
      for (const screen of ranked) expectSoftKeysWhereLabelled(game, screen);
      phone.session.run.markPractice();
      const coveredOn = (screens) => screens.map(({ covered }) => covered);
      expect(coveredOn(onEveryScreen(phone)), name).toEqual(coveredOn(ranked));
    }
  });

  test("a replay's help keeps to the soft keys' bar, and its buttons have labels", () => {
    const simulator = shown(scenesOf(game).replay);
    const { phone } = simulator;
    for (const waitMs of [0, 3000]) {
      simulator.wait(waitMs);
      for (const screen of onEveryScreen(phone)) expectSoftKeysWhereLabelled(game, screen);
    }

    simulator.tap('fire');
    if (phone.scheduler.isMoving()) simulator.tap('fire');
    for (const screen of onEveryScreen(phone)) {
      const help = screen.written.find(({ text }) => text === '# GIF');
      expect(help.box.y).toBeGreaterThan(bottomOf(aboveSoftKeys(screen)));
      expect(screen.targetAt(centreOf(help.box))).toEqual({ key: 'hash' });
      expect(screen.faults).toEqual([]);
    }
  });
});

describe.each(['mono', 'pebble', 'ingot', 'slider', 'ruby'])('on %s', (handset) => {
  test.each([bricks, submarine])("$id makes room for a stopped replay's bar", (game) => {
    const simulator = shown(scenesOf(game).replay, handset);
    simulator.wait(600_000);
    const replay = audited(simulator.phone);
    const whole = new Screen(replay.spec);
    const { machine } = simulator.phone.session.run;
    const area = aboveSoftKeys(whole);
    const ambientMs = msIn(simulator.phone.session.run.history.now);
    drawView(whole, machine, { area, ambientMs, isPaused: false, endedMs: FINALE_MS });
    const picture = ({ pixels }) => Buffer.from(pixels.slice(0, area.width * area.height).buffer);
    expect(picture(replay).equals(picture(whole))).toBe(true);
  });

  test.each([
    [submarine, {}, ['Fire', 'Bomb']],
    [bricks, { mode: 'classic' }, ['Turn', 'Drop']],
    [bricks, { mode: 'marathon' }, ['Turn', 'Drop', 'Hold']],
  ])('a run shows its keys as it begins, and not later: %#', (game, options, actions) => {
    const simulator = started(game, options, 1, handset);
    const screen = audited(simulator.phone);
    expect(textsOn(screen)).toEqual(expect.arrayContaining(actions));
    expect([...screen.covered, ...screen.faults]).toEqual([]);
    simulator.wait(8000);
    expect(textsOn(audited(simulator.phone))).not.toContain(actions[0]);
  });

  test("Cat vs Rabbit's result leaves the count of draws whole", () => {
    const screen = audited(shown(ownScenesOf(catRabbit).widest, handset).phone);
    expect(textsOn(screen)).toContain('=99');
    expect(screen.covered).toEqual([]);
  });
});
