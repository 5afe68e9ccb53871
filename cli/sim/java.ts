// `candybar sim FILE.jar`. Nothing else in the command loads the Java runtime.
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { guessOptions } from '../../engine/java/fit';
import { MidletSimulator } from '../../engine/midlet-simulator';
import type { SimulatorSetup } from '../../engine/simulator';
import type { JavaSetup } from './arguments';
import type { JavaCommand } from './commands';
import type { Driver } from './driver';
import { readGame } from './java-files';
import { parseJavaOption } from './java-options';
import { Tape } from './tape';

/** The page's own copy, which is built beside the command. */
async function findBank(): Promise<string> {
  const folder = path.join(import.meta.dirname, '../../web/assets');
  const name = (await readdir(folder)).find((file) => file.endsWith('.sf2'));
  return path.join(folder, name ?? 'general-midi.sf2');
}

function perform(
  simulator: MidletSimulator,
  tape: Tape,
  command: JavaCommand,
): void | Promise<void> {
  switch (command.verb) {
    case 'wav':
      return tape.write(command.file, simulator.phone.now().getTime());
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
  const given = {};
  for (const setting of settings)
    Object.assign(given, parseJavaOption(setting, game.suite.midlets.length));
  game.options = guessOptions(game, given);
  const tape = new Tape(findBank);
  const simulator: MidletSimulator = new MidletSimulator(game, seed, {
    ...setup,
    onMessage(message) {
      if (message.type === 'mix') tape.note(simulator.phone.now().getTime(), message.mix);
      setup.onMessage?.(message);
    },
  });
  return {
    simulator,
    picture: () => simulator.picture(),
    startAfresh: (next) => simulator.startAfresh(next),
    performJava: (command) => perform(simulator, tape, command),
  };
}
