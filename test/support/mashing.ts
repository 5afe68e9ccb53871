import fc from 'fast-check';
import { PHONE_KEYS, type PhoneKey } from '../../common/keys';
import { DEFAULT_SETTINGS } from '../../common/settings';
import { Simulator, type SimulatorSetup } from '../../engine/simulator';
import type { Game } from '../../engine/kit/game';
import type { OptionValues } from '../../engine/kit/options';

export type Input = { key: PhoneKey; action: 'tap' | 'down' | 'up' } | { waitMs: number };

const PHONE_CONTROLS: PhoneKey[] = ['softLeft', 'softRight', 'end'];

function inputs(keys: fc.Arbitrary<PhoneKey>, maxLength: number): fc.Arbitrary<Input[]> {
  const action = fc.constantFrom('tap', 'tap', 'down', 'up');
  const input = fc.oneof(
    { weight: 3, arbitrary: fc.record({ key: keys, action }) },
    { weight: 1, arbitrary: fc.record({ waitMs: fc.integer({ min: 1, max: 900 }) }) },
  );
  return fc.array(input, { maxLength, size: 'max' });
}

const forwardKey = fc.oneof(
  fc.constantFrom<PhoneKey>('up', 'down', 'left', 'right', 'fire'),
  fc.constantFrom(...PHONE_KEYS.filter((key) => key !== 'call' && !PHONE_CONTROLS.includes(key))),
);
const playingKey = fc.oneof({ weight: 24, arbitrary: forwardKey }, fc.constant<PhoneKey>('call'));

/** Keys and waits that stay inside a run, and never go back. */
export const playingForwards = inputs(forwardKey, 60);

/** Keys and waits that stay inside a run. */
export const playing = inputs(playingKey, 120);

/** Any keys at all, which wander through every stage. */
export const mashing = inputs(
  fc.oneof(
    { weight: 7, arbitrary: playingKey },
    { weight: 1, arbitrary: fc.constantFrom(...PHONE_CONTROLS) },
  ),
  300,
);

export const seeds = fc.nat();

export function optionsOf(game: Game): fc.Arbitrary<Record<string, string>> {
  const choices = Object.entries(game.options).map(
    ([name, spec]) => [name, fc.constantFrom(...spec.choices.map(({ value }) => value))] as const,
  );
  return fc.record(Object.fromEntries(choices));
}

export function started(game: Game, options: OptionValues, seed: number, handset = 'ruby') {
  const simulator = strictSimulator();
  simulator.phone.applySettings({ handset });
  simulator.start(game.id, options, seed);
  return simulator;
}

export function apply(simulator: Simulator, input: Input): void {
  if ('waitMs' in input) simulator.wait(input.waitMs);
  else if (input.action === 'tap') simulator.tap(input.key);
  else simulator.phone.key(input.key, input.action === 'down');
}

/** A simulator in which a stage that throws fails the test, where the phone would carry on. */
export function strictSimulator(startup: SimulatorSetup['startup'] = {}): Simulator {
  return new Simulator({
    startup: { settings: { ...DEFAULT_SETTINGS, acceptedAids: ['rewind', 'hint'] }, ...startup },
    onMessage(message) {
      if (message.type === 'error') throw new Error(message.message);
    },
  });
}
