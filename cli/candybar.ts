#!/usr/bin/env node
import path from 'node:path';
import { messageOf } from '../common/errors';
import { version } from '../package.json';
import { DEFAULT_PORT, parseCommand, USAGE, type Command } from './command';
import type { WebOptions } from './web';

// This file runs as dist/cli/candybar.js.
const WEB_FOLDER = path.join(import.meta.dirname, '../web');
const PACKAGE_FOLDER = path.join(import.meta.dirname, '../..');

// Each command loads only what it needs, since scripts start `sim` again and again.
async function serveWeb(options: WebOptions): Promise<void> {
  await (await import('./web')).serveWeb(WEB_FOLDER, options);
}

async function startDesktopOrWeb(switches: string[], files: string[]): Promise<void> {
  const { findDesktop, runDesktop } = await import('./desktop');
  const { fallbackNotice } = await import('./obstacle');
  const found = await findDesktop();
  const obstacle =
    typeof found === 'string'
      ? await runDesktop(found, [PACKAGE_FOLDER, ...switches, ...files])
      : found;
  if (!obstacle) return;
  console.log(fallbackNotice(obstacle));
  await serveWeb({ port: DEFAULT_PORT, open: true, files });
}

async function run(command: Command): Promise<void> {
  switch (command.name) {
    case 'desktop':
      return startDesktopOrWeb(command.switches, command.files);
    case 'web':
      return serveWeb(command);
    case 'sim':
      return (await import('./sim')).runSim(command.args);
    case 'help':
      return console.log(USAGE);
    case 'version':
      return console.log(version);
  }
}

try {
  await run(parseCommand(process.argv.slice(2)));
} catch (error) {
  console.error(`candybar: ${messageOf(error)}`);
  process.exitCode = 1;
}
