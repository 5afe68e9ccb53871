import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { encode } from 'fast-png';
import { messageOf } from '../../common/errors';
import { DEFAULT_SETTINGS } from '../../common/settings';
import { Simulator, type SimulatorSetup } from '../../engine/simulator';
import { parseSimArguments, type GameSetup } from './arguments';
import { parseLine, type Command } from './commands';
import type { Driver } from './driver';

function driveGame({ game, options, seed }: GameSetup, setup: SimulatorSetup): Driver {
  const simulator = new Simulator(setup);
  const { phone } = simulator;
  simulator.start(game.id, options, seed);
  return {
    simulator,
    picture() {
      const { width, height } = phone.screen.spec;
      return { width, height, data: phone.frame() };
    },
    startAfresh: (next) => simulator.start(game.id, options, next),
  };
}

function perform(driver: Driver, command: Command): void | Promise<void> {
  const { simulator } = driver;
  const { phone } = simulator;
  switch (command.verb) {
    case 'tap':
      return simulator.tap(command.key);
    case 'down':
    case 'up':
      return phone.key(command.key, command.verb === 'down');
    case 'wait':
      return simulator.wait(command.ms);
    case 'skin':
      return phone.applySettings({ handset: command.id });
    case 'png':
      return writeFileSync(command.file, encode(driver.picture()));
    case 'new':
      return driver.startAfresh(command.seed);
    case 'reload':
      return simulator.reload();
    default:
      return driver.performJava?.(command);
  }
}

function complain(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

/** Waits for a slow reader, so that a long script does not pile its output up in memory. */
async function print(report: object): Promise<void> {
  if (!process.stdout.write(JSON.stringify(report) + '\n')) await once(process.stdout, 'drain');
}

/** `candybar sim`. Throws a message for the user if the arguments are wrong. */
export async function runSim(args: string[]): Promise<void> {
  const setup = parseSimArguments(args);
  const isJava = 'file' in setup;
  const phoneSetup: SimulatorSetup = {
    startup: { settings: { ...DEFAULT_SETTINGS, handset: setup.handset } },
    onMessage: (message) => message.type === 'error' && complain(message.message),
  };
  const driver = isJava
    ? (await import('./java')).driveJava(setup, phoneSetup)
    : driveGame(setup, phoneSetup);
  const { simulator } = driver;

  // A reader such as `head` that has had enough is no error.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') complain(error.message);
    process.exit();
  });
  await print(simulator.report());

  let lineNumber = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    lineNumber++;
    let error: string | undefined;
    try {
      for (const command of parseLine(line, isJava)) await perform(driver, command);
    } catch (cause) {
      error = `Line ${lineNumber}: ${messageOf(cause)}`;
      complain(error);
    }
    await print({ ...simulator.report(), error });
  }
}
