// What history promises for every game in the list.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  apply,
  optionsOf,
  playing,
  playingForwards,
  seeds,
  started,
} from '../../test/support/mashing';
import { GameMachine } from '../session/game-machine';
import { Playback } from '../timeline/playback';
import { msIn } from '../base/time';
import { GAMES } from '.';

const textOf = (simulator) => JSON.stringify(simulator.report().state);

function playUntilItEnds(simulator, inputs) {
  for (const input of inputs) if (simulator.report().stage === 'run') apply(simulator, input);
}

function letGo(simulator, inputs) {
  for (const { key } of inputs) if (key) simulator.phone.key(key, false);
}

describe.each(GAMES)('$id', (game) => {
  test('a replay from any moment ends in the same state as its run, and never searches', () => {
    const { opponent } = game.rules;
    const think = () => expect.unreachable('The replay searched.');
    const unthinking = {
      ...game,
      rules: { ...game.rules, opponent: opponent && { ...opponent, think } },
    };
    const property = fc.property(
      optionsOf(game),
      seeds,
      playing,
      fc.nat(),
      (options, seed, inputs, at) => {
        const simulator = started(game, options, seed);
        playUntilItEnds(simulator, inputs);
        const { history } = simulator.phone.session.run;
        for (const from of [history.start, at % (history.now + 1)]) {
          const playback = Playback.seek(
            GameMachine.blank(unthinking, options),
            history.chapters,
            from,
          );
          playback.playTo(history.now);
          expect(JSON.stringify(playback.machine.state)).toBe(textOf(simulator));
        }
      },
    );
    fc.assert(property, { numRuns: 20 });
  });

  test.runIf(game.rules.isRealTime)(
    'rewinding and pressing the same keys again ends in the same state',
    () => {
      const stretches = [playingForwards, playingForwards];
      const property = fc.property(
        optionsOf(game),
        seeds,
        ...stretches,
        (options, seed, first, second) => {
          const simulator = started(game, options, seed);
          const { run } = simulator.phone.session;
          // In whole ticks, so that both times each key falls on the same one.
          const again = second.map((input) =>
            input.waitMs ? { waitMs: 25 * Math.ceil(input.waitMs / 50) } : input,
          );
          playUntilItEnds(simulator, first);
          letGo(simulator, first);
          simulator.wait(25);
          fc.pre(simulator.report().stage === 'run');
          const [before, moment] = [textOf(simulator), run.history.now];
          const playAgain = () => {
            simulator.wait(25);
            playUntilItEnds(simulator, again);
            letGo(simulator, again);
            return textOf(simulator);
          };
          const after = playAgain();
          fc.pre(run.history.now > moment && msIn(run.history.now - moment) < 30_000);

          simulator.phone.key('call', true);
          while (run.history.now > moment) simulator.phone.scheduler.advance(1);
          simulator.phone.key('call', false);
          expect(textOf(simulator)).toBe(before);
          expect(playAgain()).toBe(after);
        },
      );
      fc.assert(property, { numRuns: 15 });
    },
  );

  test.runIf(!game.rules.isRealTime)(
    'taking a turn back and pressing the same keys again ends in the same state',
    () => {
      const key = fc.constantFrom('up', 'down', 'left', 'right', 'fire');
      const keyLists = fc.array(key, { minLength: 12, maxLength: 40 });
      const property = fc.property(optionsOf(game), seeds, keyLists, (options, seed, keys) => {
        const simulator = started(game, options, seed);
        const { run } = simulator.phone.session;
        const settle = () => simulator.wait(60_000);
        const turnCount = () =>
          run.history.chapters.flatMap(({ entries }) => entries).filter(({ isTurn }) => isTurn)
            .length;
        const press = (pressed) => {
          if (simulator.report().stage === 'run') simulator.tap(pressed);
          settle();
        };
        let lastTurn;
        settle();
        keys.forEach((pressed, index) => {
          const [before, turns] = [textOf(simulator), turnCount()];
          press(pressed);
          if (turnCount() > turns) lastTurn = { before, keys: keys.slice(index) };
        });
        fc.pre(lastTurn !== undefined);
        const after = textOf(simulator);

        simulator.tap('call');
        expect(textOf(simulator)).toBe(lastTurn.before);
        lastTurn.keys.forEach(press);
        expect(textOf(simulator)).toBe(after);
      });
      fc.assert(property, { numRuns: 10 });
    },
  );
});
