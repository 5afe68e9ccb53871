// Sets a round up and plays it through the keys, for the tests and the scenes.
import { DIGIT_KEYS } from '../../../../common/keys';
import type { OptionValues } from '../../../kit/options';
import type { Simulator } from '../../../simulator';
import { stateSchema, type CatRabbitState } from '../rules/state';

/** Starts a round from a position: nine digits, as in the state's `board`. Player 1 is to move. */
export function setUp(
  simulator: Simulator,
  options: OptionValues,
  position: string,
  change: Partial<CatRabbitState> = {},
): void {
  simulator.start('cat-rabbit', options, 1);
  simulator.arrange(
    stateSchema.parse({
      ...stateSchema.parse(simulator.report().state),
      board: Array.from(position, Number),
      turn: 1,
      tally: { won: 2, lost: 1, draw: 3 },
      ...change,
    }),
  );
}

export function takeSquare(simulator: Simulator, digit: number): void {
  simulator.tap(...DIGIT_KEYS.filter((key) => key === String(digit)));
}
