// A number carries only options and a seed, so nothing else may shape a round that follows another.
import { expect, test } from 'vitest';
import { strictSimulator } from '../../test/support/mashing';
import { ownScenesOf } from '../../test/support/scenes';
import { FINALE_MS } from '../timeline/machine';
import { numberOf } from '../session/dial-code';
import { GAMES } from '.';

/** The tally is the sitting's, and has no part in the round. */
const roundOf = ({ phone }) => ({ ...phone.session.run.data.state, tally: null });

function* resultsOf(game) {
  for (const scene of Object.values(ownScenesOf(game))) {
    const simulator = strictSimulator();
    scene(simulator);
    if (simulator.report().stage === 'end') yield simulator;
  }
}

test.each(GAMES)('in $id the number of a next round dials that same round', (game) => {
  let compared = 0;
  for (const player of resultsOf(game)) {
    player.wait(2 * FINALE_MS);
    player.tap('softLeft');
    expect(player.report().stage).toBe('run');
    const number = numberOf(game, player.phone.session.run.data);
    if (number === null) continue;

    const friend = strictSimulator();
    friend.phone.paste(number);
    friend.tap('call');
    expect(roundOf(friend)).toEqual(roundOf(player));
    compared++;
  }
  expect(compared).toBeGreaterThan(0);
});

test.each(['70100010000013', '40100080000031'])('you start %s, as in 1.0.0', (number) => {
  const simulator = strictSimulator();
  simulator.phone.paste(number);
  simulator.tap('call');
  expect(simulator.report().state).toMatchObject({ starter: 1, turn: 1 });
});

test.each(['gomoku', 'mine-duel'])('the menu of %s lets the opponent start', (id) => {
  const simulator = strictSimulator();
  const choose = (label) => {
    while (!simulator.report().text.includes(`. ${label}`)) simulator.tap('down');
    simulator.tap('fire');
  };
  simulator.phone.openGame(id).showCover();
  simulator.tap('fire');
  for (const label of ['Who starts', 'Opponent', 'New game', 'Easy']) choose(label);
  expect(simulator.report().state).toMatchObject({ opponent: 'easy', starter: 2, turn: 2 });
});
