// What holds for every game in the list. A new game gets these tests by being listed.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HANDSETS } from '../../common/handsets';
import {
  apply,
  mashing,
  optionsOf,
  playing,
  seeds,
  started,
  strictSimulator,
} from '../../test/support/mashing';
import { ownScenesOf } from '../../test/support/scenes';
import { textFaults } from '../../test/support/text-audit';
import { runSchema } from '../session/run-data';
import { GAMES } from '.';

const handsetIds = HANDSETS.map(({ id }) => id);
const TURNS = 3;
const anyHandset = fc.constantFrom(...handsetIds);

describe.each(GAMES)('$id', (game) => {
  const anyRun = [optionsOf(game), seeds, playing];

  test('the same seed and keys give the same state on every handset, drawn or not', () => {
    let runs = 0;
    const property = fc.property(...anyRun, (options, seed, inputs) => {
      const unseen = started(game, options, seed);
      for (const input of inputs) apply(unseen, input);
      // An opponent thinks afresh on each handset, so they take the runs in turns.
      const turn = runs++ % TURNS;
      for (const handset of handsetIds.filter((_, index) => index % TURNS === turn)) {
        const seen = started(game, options, seed, handset);
        inputs.forEach((input, index) => {
          apply(seen, input);
          if (index % 4 === 0) seen.phone.frame();
        });
        expect(seen.report()).toEqual(unseen.report());
      }
    });
    fc.assert(property, { numRuns: 12 });
  });

  test('a save and reload at any tick changes nothing that follows', () => {
    const property = fc.property(...anyRun, fc.nat(), (options, seed, inputs, offset) => {
      const plain = started(game, options, seed);
      const reloaded = started(game, options, seed);
      inputs.forEach((input, index) => {
        apply(plain, input);
        apply(reloaded, input);
        if ((index + offset) % 9 === 0) reloaded.reload();
      });
      expect(JSON.parse(JSON.stringify(reloaded.report()))).toEqual(
        JSON.parse(JSON.stringify(plain.report())),
      );
    });
    fc.assert(property, { numRuns: 20 });
  });

  test('drawing changes no state, and gives the same pixels twice', () => {
    const property = fc.property(...anyRun, anyHandset, (options, seed, inputs, handset) => {
      const simulator = started(game, options, seed, handset);
      for (const input of inputs) apply(simulator, input);
      const before = JSON.stringify(simulator.report());
      const first = Buffer.from(simulator.phone.frame());
      simulator.phone.screen.pixels.fill(0);
      expect(first.equals(Buffer.from(simulator.phone.frame()))).toBe(true);
      expect(JSON.stringify(simulator.report())).toBe(before);
    });
    fc.assert(property, { numRuns: 20 });
  });

  test('key-mashing through all stages never throws, spoils a save or clips text', () => {
    const property = fc.property(
      optionsOf(game),
      seeds,
      mashing,
      anyHandset,
      (options, seed, inputs, handset) => {
        const simulator = started(game, options, seed, handset);
        inputs.forEach((input, index) => {
          apply(simulator, input);
          if (!simulator.phone.session) simulator.phone.openGame(game.id).showCover();
          expect(simulator.report().text).not.toMatch(/^$|undefined|NaN/);
          if (index % 5 === 0) expect(textFaults(simulator.phone)).toEqual([]);
        });
        const { run } = JSON.parse(simulator.files.get(game.id));
        if (run) expect(runSchema(game).parse(run)).toEqual(run);
      },
    );
    fc.assert(property, { numRuns: 15 });
  });

  test('its own scenes show a run and a result', () => {
    const stages = Object.values(ownScenesOf(game)).map((scene) => {
      const simulator = strictSimulator();
      scene(simulator);
      return simulator.report().stage;
    });
    expect(stages).toEqual(expect.arrayContaining(['run', 'end']));
  });
});
