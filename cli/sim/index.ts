import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { encode } from 'fast-png';
import { messageOf } from '../../common/errors';
import { Simulator } from '../../engine/simulator';
import { parseSimArguments, type SimSetup } from './arguments';
import { parseLine, type Command } from './commands';

function perform(simulator: Simulator, setup: SimSetup, command: Command): void {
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
    case 'png': {
      const { width, height } = phone.screen.spec;
      return writeFileSync(command.file, encode({ width, height, data: phone.frame() }));
    }
    case 'new':
      return simulator.start(setup.game.id, setup.options, command.seed);
    case 'reload':
      return simulator.reload();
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
  const simulator = new Simulator({
    onMessage: (message) => message.type === 'error' && complain(message.message),
  });
  simulator.phone.applySettings({ handset: setup.handset });
  simulator.start(setup.game.id, setup.options, setup.seed);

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
      for (const command of parseLine(line)) perform(simulator, setup, command);
    } catch (cause) {
      error = `Line ${lineNumber}: ${messageOf(cause)}`;
      complain(error);
    }
    await print({ ...simulator.report(), error });
  }
}
