import { expect, test } from 'vitest';
import { GAMES } from '../games';
import { inspectSaves } from './inspect-saves';
import { Simulator } from '../simulator';

function savedMaze() {
  const simulator = new Simulator();
  simulator.start('maze', {}, 1);
  return JSON.parse(simulator.files.get('maze'));
}

const inspect = (id, save) => inspectSaves(GAMES, { [id]: JSON.stringify(save) })[0];

test('a good save is summed up', () => {
  expect(inspect('maze', savedMaze())).toEqual({
    id: 'maze',
    title: 'Maze',
    problem: null,
    summary: '0 games played, one waiting',
  });
});

test('every game is answered for, and no other file', () => {
  const inspections = inspectSaves(GAMES, { 'maze-old': JSON.stringify(savedMaze()) });
  expect(inspections).toMatchObject(GAMES.map(({ id }) => ({ id, summary: 'Nothing saved' })));
});

test.each([
  ['a damaged run', 'maze', { run: { seed: 1 } }, 'The fault is in run.'],
  ['a newer format', 'maze', { version: 99 }, 'It is from a newer Candybar.'],
])('%s is named', (_, id, change, problem) => {
  expect(inspect(id, { ...savedMaze(), ...change }).problem).toBe(problem);
});
