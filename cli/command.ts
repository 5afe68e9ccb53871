import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseWholeNumber } from '../common/whole-number';
import { parseOptions, SEE_HELP } from './options';
import type { WebOptions } from './web';
import { LOOPBACK, STAY } from './addresses';

/** Fixed, because a browser keeps saves by origin, and the port is part of that. */
export const DEFAULT_PORT = 2004;
const MAX_PORT = 65_535;

export const USAGE = `Candybar: a phone from 2004, with its games.

candybar [FILE]... [--ozone-platform=x11]
  Starts the desktop app. On Wayland, the option lets it place its windows and stay on top.
  A FILE is a Java game's .jar or .jad, a folder or a zip, to add. One game starts at once.

candybar --web [FILE]... [--port N] [--no-open]
  Serves the same phone on this computer, prints its address and opens it in a browser.
  The port is ${DEFAULT_PORT} unless given; 0 takes any free one. Each port has its own saves.
  localhost leads to ${LOOPBACK}. Saves made under it are at http://localhost:${DEFAULT_PORT}/?${STAY}

candybar sim GAME [--seed N] [--skin ID] [--set OPTION=VALUE]...
  Plays a run with no window and no saves. Prints a line of JSON at the start and
  after each line of input. A line is commands joined by ";":
    tap KEY, down KEY, up KEY, wait MS, skin ID, png FILE, new SEED, reload
  GAME may be a Java game's .jar or .jad file, which also takes:
    restart, rewind MS, press X Y, drag X Y, lift, type TEXT, wav FILE

candybar --help | --version`;

const OPTIONS = {
  web: { type: 'boolean' },
  port: { type: 'string' },
  'no-open': { type: 'boolean' },
  'ozone-platform': { type: 'string' },
  version: { type: 'boolean', short: 'v' },
} as const;

export type Command =
  | { name: 'help' | 'version' }
  | { name: 'desktop'; switches: string[]; files: string[] }
  | ({ name: 'web' } & WebOptions)
  | { name: 'sim'; args: string[] };

function locate(file: string): string {
  if (existsSync(file)) return path.resolve(file);
  const isPath = /[./\\]/.test(file);
  throw new Error(
    isPath ? `${file}: There is no such file.` : `Unexpected argument '${file}'. ${SEE_HELP}`,
  );
}

/** Reads the command line, or throws a message fit to show the person who typed it. */
export function parseCommand(args: string[]): Command {
  if (args.includes('--help') || args.includes('-h')) return { name: 'help' };
  if (args[0] === 'sim') return { name: 'sim', args: args.slice(1) };

  const { values, positionals } = parseOptions({ args, options: OPTIONS, allowPositionals: true });
  const { web, port, 'no-open': noOpen, 'ozone-platform': platform, version } = values;
  if (version) return { name: 'version' };
  const files = positionals.map(locate);
  if (web) {
    if (platform !== undefined) throw new Error('--ozone-platform does not go with --web.');
    const number = port === undefined ? DEFAULT_PORT : parseWholeNumber(port, 'port', MAX_PORT);
    return { name: 'web', port: number, open: !noOpen, files };
  }
  if (port !== undefined || noOpen) throw new Error('--port and --no-open go with --web.');
  return { name: 'desktop', switches: platform ? [`--ozone-platform=${platform}`] : [], files };
}
