import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { decode } from 'fast-png';
import { jarFile } from '../java/altered-jars';

function sim(args, lines) {
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['dist/cli/candybar.js', 'sim', ...args],
    {
      input: lines.join('\n'),
      encoding: 'utf8',
    },
  );
  return {
    reports: stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
    stderr,
    status,
  };
}

const RACE = ['maze', '--seed', '5', '--set', 'mode=race', '--set', 'level=normal'];

test('sim prints a line at the start and after each line of input', () => {
  const { reports, status } = sim(RACE, [
    'tap right; tap down; wait 500',
    'tap softLeft',
    'reload',
    'wait 600000',
    'new 5',
  ]);
  expect(status).toBe(0);
  expect(Object.keys(reports[0])).toEqual(['stage', 'paused', 'outcome', 'text', 'state']);
  expect(reports.map(({ stage, paused }) => `${stage}${paused ? ', paused' : ''}`)).toEqual([
    'run',
    'run',
    'run, paused',
    'run',
    'end',
    'run',
  ]);
  expect(reports[3].state).toEqual(reports[1].state);
  expect(reports[4]).toMatchObject({
    outcome: { result: 'lost', score: 0 },
    state: { size: 11, robot: { x: 10, y: 10 } },
  });
  expect(reports[5]).toEqual(reports[0]);
});

test('sim writes the LCD at one to one', () => {
  const file = test.info().outputPath('lcd.png');
  sim(RACE, [`skin mono; png ${file}`]);
  const { width, height, data } = decode(readFileSync(file));
  expect([width, height, new Set(new Uint32Array(Uint8Array.from(data).buffer)).size]).toEqual([
    96, 65, 2,
  ]);
});

test('sim names a bad line, runs none of it, and goes on', () => {
  const { reports, stderr, status } = sim(RACE, ['tap right; tap down; fly', 'tap softLeft']);
  expect(stderr).toContain('Line 1: There is no command "fly"');
  expect(reports[1]).toEqual({ ...reports[0], error: stderr.trim() });
  expect([reports[2].paused, status]).toEqual([true, 1]);
});

test('sim takes a value besides an option’s choices, or refuses it before any output', () => {
  const withGrid = (grid) => ['klotski', '--set', `layout=${grid}`];
  const { reports } = sim(withGrid('VCCV/VCCV/VHHV/VssV/s..s'), ['tap fire; tap left; reload']);
  expect(reports[1].state).toMatchObject({ par: 81, moves: 1 });
  const refused = sim(withGrid('VCCV/VCCV/HHHH/HHHH/.HH.'), []);
  expect(refused).toEqual({
    reports: [],
    stderr: expect.stringContaining('unsolvable'),
    status: 1,
  });
});

test('sim plays a JAR, with its output, faults, pointer, rewind and end', () => {
  const file = test.info().outputPath('tiny.png');
  const { reports, status } = sim(
    [jarFile('Tiny'), '--set', 'screen=128x160', '--set', 'keys=siemens'],
    [
      'wait 100; tap right; wait 2000',
      'tap 1; tap down; wait 2000',
      'rewind 3000',
      `press 5 5; drag 50 60; lift; wait 100; png ${file}`,
      'tap 0',
    ],
  );
  expect(status).toBe(0);
  expect(reports.slice(1)).toMatchObject([
    { stage: 'run', output: 'key -62 action 5\n', state: { width: 128, height: 160, frames: 2 } },
    { text: 'At 20,20', uncaught: ['java.lang.IllegalStateException: <b>one</b>'] },
    { text: 'At 20,10', state: reports[1].state, output: '', uncaught: [] },
    { text: 'At 50,60' },
    { stage: 'end' },
  ]);
  const { width, data } = decode(readFileSync(file));
  expect([...data.slice(4 * (60 * width + 50)).slice(0, 4)]).toEqual([255, 255, 0, 255]);
});

test('a reload changes nothing in a MIDlet, its held keys or its history', () => {
  const lines = ['wait 100; down right', 'wait 700', 'up right; tap down', 'wait 90', 'rewind 400'];
  const play = (more) =>
    sim(
      [jarFile('Tiny'), '--seed', '1'],
      lines.map((line) => line + more),
    );
  expect(play('; reload')).toEqual(play(''));
});

test('a JAD finds its JAR, the seed sets the date, and restart keeps record stores', () => {
  const jad = test.info().outputPath('diary_176x208.jad');
  copyFileSync(jarFile('Diary'), test.info().outputPath('other.jar'));
  writeFileSync(jad, 'MIDlet-Jar-URL: games/other.jar');
  const lines = ['wait 100', 'restart; wait 100', 'new 0; wait 100', 'tap 1; wait 100; type a b'];
  const { reports } = sim([jad, '--seed', '60'], lines);
  expect(reports[0].state).toMatchObject({ width: 176, height: 208 });
  expect(reports.slice(1).map(({ text }) => text)).toEqual([
    expect.stringContaining(`Start 1 at ${Date.UTC(2004, 0, 1, 0, 1)}. Zone 0.`),
    expect.stringContaining('Start 2 '),
    expect.stringContaining(`Start 1 at ${Date.UTC(2004, 0, 1)}.`),
    expect.stringContaining('a b'),
  ]);
});

test('a bad Java file or option gets one line that names the cause', () => {
  const junk = test.info().outputPath('junk.jar');
  writeFileSync(junk, 'junk');
  const tiny = (setting) => [jarFile('Tiny'), '--set', setting];
  for (const [args, cause] of [
    [['none.jar'], 'none.jar: There is no such file.'],
    [[junk], 'junk.jar: '],
    [tiny('screen=1x1'), 'each from 32 to 1024'],
    [tiny('keys=x'), 'It can be: nokia'],
    [tiny('fps=0'), '1 to 120'],
    [tiny('midlet=2'), 'It can be: 1.'],
    [tiny('level=2'), 'no option "level"'],
  ]) {
    const { stderr, status } = sim(args, []);
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
  }
});
