// Each day's result, the streak, and scores that are sent to a friend.
import { describe, expect, test } from 'vitest';
import { textToShare } from '../../common/sharing';
import { phoneWith, reloaded } from '../../test/support/phone-rig';
import { openMenuItem } from '../../test/support/scenes';
import { streakOf } from './days';

const DAY_MS = 86_400_000;

function crash(simulator, score = 0) {
  simulator.arrange({ ...simulator.report().state, wraps: false, score });
  simulator.wait(60_000);
}

function trySnake({ simulator }) {
  openMenuItem(simulator, 'Today');
  while (!simulator.report().text.includes('Snake:')) simulator.tap('down');
  simulator.tap('fire');
}

function lostSnake() {
  const rig = phoneWith();
  rig.simulator.start('snake', {}, 3);
  crash(rig.simulator, 204);
  rig.simulator.tap('hash');
  const [{ shareable }] = rig.sent('copy');
  const { score } = rig.simulator.report().outcome;
  return {
    ...rig,
    shareable,
    score,
    message: textToShare(shareable, new URL('https://example.org/')),
  };
}

describe('the days gone by', () => {
  test.each([
    [[], 0],
    [[10], 1],
    [[8, 9], 2],
    [[7, 8], 0],
    [[6, 8, 9, 10, 12], 3],
  ])('tries on %j are a streak of %i on day 10', (days, streak) => {
    expect(streakOf(new Map(days.map((day) => [day, 1])), 10)).toBe(streak);
  });

  test('the first try is the result, through a retry and a reload', () => {
    const rig = phoneWith();
    trySnake(rig);
    crash(rig.simulator, 204);
    const { score } = rig.simulator.report().outcome;
    trySnake(rig);
    crash(rig.simulator);
    expect(rig.simulator.report().outcome.score).toBeLessThan(score);

    const { simulator, text } = reloaded(rig.simulator);
    openMenuItem(simulator, 'Today');
    simulator.tap('up', 'fire');
    expect(text()).toMatch(/^Past weeks. Streak: 1 day. .*: 1 of 8 tried/);
    simulator.tap('fire');
    expect(text()).toContain(`Snake ${score}.`);
  });

  test('a try that is finished next day counts for its own, and no day is forgotten', () => {
    const rig = phoneWith();
    const { simulator, saved, text } = rig;
    for (let day = 0; day < 40; day++) {
      trySnake(rig);
      simulator.tap('softLeft');
      simulator.wait(DAY_MS);
      simulator.tap('softLeft');
      crash(simulator);
    }
    const { daysTried, dayScores } = saved('snake');
    expect(dayScores.map(({ day }) => day)).toEqual(daysTried);
    openMenuItem(simulator, 'Today');
    expect(text()).toContain('Streak: 40 days');
  });
});

describe('a score that is sent', () => {
  test('pasted with its link, starts that game with the score to beat, which a reload keeps', () => {
    const { message, score, saved } = lostSnake();
    expect(message).toMatch(
      new RegExp(`^Snake on Candybar: ${score}. Dial [\\d ]{17}x${score}x\\d+\\nhttps:`),
    );
    const friend = phoneWith();
    friend.phone.paste(`Ha! ${message}.`);
    expect(friend.saved('snake').run).toMatchObject({
      seed: 3,
      standing: 'dialled',
      toBeat: { score },
    });
    expect(saved('snake').run).toBeNull();

    const { simulator, text } = reloaded(friend.simulator);
    expect(text()).toContain(`Beat ${score}.`);
    simulator.tap('softLeft');
    crash(simulator);
    expect(text()).toContain(`To beat ${score}.`);
  });

  test('opened as a link does the same, and says when it is beaten', () => {
    const { shareable, score } = lostSnake();
    const { simulator, text } = phoneWith({ startup: { launch: { dial: shareable.dial } } });
    crash(simulator, score + 1);
    expect(text()).toContain(`You beat ${score}.`);
  });

  test('pasted on a result only fills in the number, and a bad link is refused in words', () => {
    const { phone, simulator, message, text, saved, score } = lostSnake();
    phone.paste(message);
    expect(text()).toContain('Dialling');
    simulator.tap('call');
    expect(saved('snake').run.toBeat.score).toBe(score);
    expect(phoneWith({ startup: { launch: { dial: '<b>1' } } }).text()).toContain(
      'Number not in use',
    );
  });
});

test.each([
  ['snake', ['star']],
  ['maze', ['star']],
  ['submarine', ['star']],
  ['bricks', ['up', 'fire']],
])('the speed can be changed in a pause of %s', (game, keys) => {
  const { simulator, phone } = phoneWith();
  simulator.start(game, {}, 1);
  simulator.tap('softLeft', ...keys, 'left', 'softRight');
  expect([phone.settings.speed, simulator.report().paused]).toEqual([75, true]);
});
