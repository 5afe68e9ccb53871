import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { SAMPLE, sampleFiles } from './sample-files';
import { follow, ROUTES, startSample } from './sample-pilot';

test('the sample is small, and holds the art and levels of its sources', () => {
  const jar = readFileSync(`${SAMPLE}/Sample.jar`);
  expect(jar.length).toBeLessThan(60_000);
  const files = unzipSync(jar);
  for (const [name, bytes] of sampleFiles()) expect(files[name]).toEqual(new Uint8Array(bytes));
});

test('every night can be won, and its score survives a restart', { timeout: 60_000 }, () => {
  // A small screen is quick to draw.
  const game = startSample(96, 65);
  expect(ROUTES).toHaveLength(4);
  for (const [night, route] of ROUTES.entries()) {
    expect(game.report().text).toContain(`Night ${night + 1} of 4`);
    follow(game, route);
    const { text, uncaught, output } = game.report();
    expect({ uncaught, output }).toEqual({ uncaught: [], output: '' });
    expect(text).toMatch(/Home.* Score (\d+), best \1 /);
    game.restart();
    game.wait(500);
    const score = /Score (\d+)/.exec(text)?.[1];
    const isLast = night === ROUTES.length - 1;
    if (!isLast) game.tap('left');
    game.wait(200);
    expect(game.report().text).toContain(`Best ${score} `);
    game.tap('right');
    game.wait(200);
  }
});

test('by touch alone the fox runs, jumps and slips, and rewinding takes the slip back', () => {
  const game = startSample(176, 208);
  for (const ms of [3500, 7000]) {
    game.touch('press', 88, 130);
    game.lift();
    game.wait(ms);
  }
  expect(game.report().text).toContain('Ouch!');
  game.rewind(4000);
  game.wait(100);
  expect(game.report().text).toContain('Jump Pause');
  game.touch('press', 170, 200);
  game.wait(100);
  expect(game.report().text).toContain('Run Give up');
});
