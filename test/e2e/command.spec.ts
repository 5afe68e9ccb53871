// The built `candybar` command.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { QUIT_REQUEST } from '../../common/quit-request';
import { inTemporaryFolder } from '../support/temporary-folder';
import { expect, test } from './fixture';

const COMMAND = 'dist/cli/candybar.js';

function candybar(args: string[], input = '') {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', input, env: {} });
}

test('gives its help and its version', () => {
  expect(candybar(['--help']).stdout).toMatch(/candybar --web[^]*candybar sim/);
  expect(candybar(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('runs the simulator', () => {
  const { stdout } = candybar(['sim', 'maze', '--seed', '1'], 'tap softLeft\n');
  const reports: unknown[] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(reports).toMatchObject([{ paused: false }, { paused: true }]);
});

test('answers a mistake in one line, and fails', () => {
  for (const [args, message] of [
    [['--wbe'], /^candybar: Unknown option.*\n$/],
    [['sim', 'chess'], /^candybar: .*"chess".*\n$/],
  ] as const) {
    expect(candybar([...args])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  }
});

test.describe('with no arguments', () => {
  test.skip(process.platform !== 'linux', 'Only Linux can be without a display.');

  /** Installs the command beside a make-believe `electron` package, so that nothing is downloaded. */
  async function install(folder: string, electronFiles?: Record<string, string>): Promise<void> {
    for (const part of ['package.json', 'dist'])
      await cp(part, path.join(folder, part), { recursive: true });
    if (!electronFiles) return;
    const electron = path.join(folder, 'node_modules/electron');
    await mkdir(path.join(electron, 'dist'), { recursive: true });
    for (const [file, text] of Object.entries({ 'package.json': '{}', ...electronFiles })) {
      await writeFile(path.join(electron, file), text, { mode: 0o755 });
    }
  }

  /** The lines that it prints, until it ends or has named its port. */
  async function start(folder: string, env: NodeJS.ProcessEnv): Promise<string[]> {
    // A PATH with nothing on it keeps a browser from opening.
    const child = spawn(process.execPath, [path.join(folder, COMMAND)], {
      env: { ...env, PATH: folder },
    });
    let output = '';
    await new Promise((resolve) => {
      child.on('close', resolve);
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => {
          output += String(text);
          if (output.includes('2004')) child.kill();
        });
      }
    });
    return output.split('\n').filter((line) => line && !line.startsWith('Downloading'));
  }

  const WITH_DISPLAY = { DISPLAY: 'make-believe' };
  const BROKEN_DOWNLOAD = { 'install.js': 'throw new Error("offline");' };
  const downloadOf = (script: string) => ({
    'dist/electron': `#!/bin/sh\n${script}\n`,
    'install.js': 'require("fs").writeFileSync(__dirname + "/path.txt", "electron");',
  });

  for (const [obstacle, env, electronFiles] of [
    ['There is no display', {}, BROKEN_DOWNLOAD],
    ['Electron could not be downloaded', WITH_DISPLAY, BROKEN_DOWNLOAD],
    ['The electron package is not installed', WITH_DISPLAY, undefined],
  ] as const) {
    test(`says "${obstacle}" first, and turns to the browser`, () =>
      inTemporaryFolder(async (folder) => {
        await install(folder, electronFiles);
        const lines = await start(folder, env);
        expect(lines[0]).toMatch(new RegExp(`^${obstacle}.*saves are separate`));
        // The address, or a complaint if another program has that port just now.
        expect(lines.at(-1)).toContain('2004');
      }));
  }

  test('fetches Electron and starts it on the package, never as plain Node', () =>
    inTemporaryFolder(async (folder) => {
      await install(
        folder,
        downloadOf('test -f "$1/dist/main/index.js" && echo "app$ELECTRON_RUN_AS_NODE"'),
      );
      expect(await start(folder, { ...WITH_DISPLAY, ELECTRON_RUN_AS_NODE: '1' })).toEqual(['app']);
    }));

  test('downloads through the proxy, and says why a download failed', () =>
    inTemporaryFolder(async (folder) => {
      const refusal = `const { ELECTRON_GET_USE_PROXY, HTTPS_PROXY } = process.env;
        throw new Error(ELECTRON_GET_USE_PROXY ? HTTPS_PROXY + ' refused' : 'no route');`;
      await install(folder, { 'install.js': refusal });
      const [notice] = await start(folder, { ...WITH_DISPLAY, HTTPS_PROXY: 'the proxy' });
      expect(notice).toContain('could not be downloaded (Error: the proxy refused)');
    }));

  test('says how to download into a folder that is root’s', () =>
    inTemporaryFolder(async (folder) => {
      await install(folder, { 'install.js': 'throw new Error("EACCES: permission denied");' });
      const [, remedy] = await start(folder, WITH_DISPLAY);
      expect(remedy).toContain(`sudo node '${folder}/node_modules/electron/install.js'`);
    }));

  for (const [lastWords, remedy] of [
    ['Running as root without --no-sandbox is not supported.', /as an ordinary user/],
    ['The SUID sandbox helper binary was found, but', /chmod 4755 '.*dist\/chrome-sandbox'$/],
    ['No usable sandbox!', /chmod 4755/],
  ] as const) {
    test(`turns to the browser, with a remedy, after "${lastWords}"`, () =>
      inTemporaryFolder(async (folder) => {
        await install(folder, downloadOf(`echo "FATAL: ${lastWords}" >&2; exit 133`));
        // This ends only if a signal stops the server, where before it was meant for the app.
        expect((await start(folder, WITH_DISPLAY)).slice(-3)).toEqual([
          expect.stringContaining('runs in a browser'),
          expect.stringMatching(remedy),
          expect.stringContaining('2004'),
        ]);
      }));
  }

  test('on Windows, keeps the app off the console, and at Ctrl+C asks it to quit', () =>
    inTemporaryFolder(async (folder) => {
      const app = `#!${process.execPath}
        const { writeFileSync } = require('fs');
        process.once('message', (message) =>
          writeFileSync('heard', process.env.ELECTRON_NO_ATTACH_CONSOLE + ' ' + message));
        writeFileSync('started', '');`;
      await install(folder, { 'dist/electron': app, 'path.txt': 'electron' });
      const asWindows = `data:text/javascript,Object.defineProperty(process,'platform',{value:'win32'})`;
      const command = spawn(process.execPath, ['--import', asWindows, COMMAND], { cwd: folder });
      await expect.poll(() => existsSync(path.join(folder, 'started'))).toBe(true);

      command.kill('SIGINT');
      expect(await once(command, 'exit')).toEqual([0, null]);
      expect(await readFile(path.join(folder, 'heard'), 'utf8')).toBe(`1 ${QUIT_REQUEST}`);
    }));

  test('points to the browser if Electron fails', () =>
    inTemporaryFolder(async (folder) => {
      await install(folder, downloadOf('exit 7'));
      expect((await start(folder, WITH_DISPLAY)).join()).toMatch(/code 7.*candybar --web/);
    }));
});
