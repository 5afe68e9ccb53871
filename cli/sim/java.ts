// `candybar sim FILE.jar`. Nothing else in the command loads the Java runtime.
import { MidletSimulator } from '../../engine/midlet-simulator';
import type { SimulatorSetup } from '../../engine/simulator';
import type { JavaSetup } from './arguments';
import type { JavaCommand } from './commands';
import type { Driver } from './driver';
import { readGame } from './java-files';
import { parseJavaOption } from './java-options';

function perform(simulator: MidletSimulator, command: JavaCommand): void {
  switch (command.verb) {
    case 'restart':
      return simulator.restart();
    case 'rewind':
      return simulator.rewind(command.ms);
    case 'press':
    case 'drag':
      return simulator.touch(command.verb, command.x, command.y);
    case 'lift':
      return simulator.lift();
    case 'type':
      return simulator.type(command.text);
  }
}

export function driveJava({ file, settings, seed }: JavaSetup, setup: SimulatorSetup): Driver {
  const game = readGame(file);
  for (const setting of settings)
    Object.assign(game.options, parseJavaOption(setting, game.suite.midlets.length));
  const simulator = new MidletSimulator(game, seed, setup);
  return {
    simulator,
    picture: () => simulator.picture(),
    startAfresh: (next) => simulator.startAfresh(next),
    performJava: (command) => perform(simulator, command),
  };
}
