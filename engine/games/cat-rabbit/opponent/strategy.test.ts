import { describe, expect, test } from 'vitest';
import { rivalOf } from '../../../kit/players';
import { EMPTY, isOver, squaresWith, winnerOf } from '../rules/grid';
import { favouredSquares } from './strategy';
import { hasLine, legalMoves, resultOf } from '../testing/oracle';

const NEW_BOARD = Array(9).fill(0);

function favoured(opponent, board, mover) {
  const thoughts = favouredSquares(opponent, board, mover);
  for (;;) {
    const step = thoughts.next();
    if (step.done) return step.value;
  }
}

/** Every position that can be reached, with its games counted as [draws, 1's wins, 2's wins]. */
function explore(starter, movesOf) {
  const positions = new Map();
  const visit = (board, turn) => {
    const key = board.join('');
    if (positions.has(key)) return positions.get(key).games;
    const games = [0, 0, 0];
    if (isOver(board)) games[winnerOf(board) ?? 0] = 1;
    for (const square of isOver(board) ? [] : movesOf(board, turn)) {
      const onward = visit(board.with(square, turn), rivalOf(turn));
      onward.forEach((count, result) => (games[result] += count));
    }
    positions.set(key, { board, turn, games });
    return games;
  };
  return { games: visit(NEW_BOARD, starter), positions: [...positions.values()] };
}

const anyMove = (board) => squaresWith(board, EMPTY);
const everything = explore(1, anyMove);
const openPositions = everything.positions.filter(({ board }) => !isOver(board));

const completing = (board, player) =>
  legalMoves(board).filter((square) => hasLine(board.with(square, player), player));

describe('the grid', () => {
  test('has the known 5,478 positions and 255,168 games', () => {
    expect(everything.positions).toHaveLength(5478);
    expect(everything.games).toEqual([46_080, 131_184, 77_904]);
    expect(everything.games.reduce((sum, count) => sum + count)).toBe(255_168);
  });

  test('finds the winner that a magic square does, in every position', () => {
    for (const { board } of everything.positions) {
      expect(winnerOf(board)).toBe([1, 2].find((player) => hasLine(board, player)) ?? null);
    }
  });
});

describe('in every position', () => {
  const firstOf = (...lists) => lists.find((list) => list.length > 0);

  test('Easy wins if it can, and else plays anywhere', () => {
    for (const { board, turn } of openPositions) {
      const expected = firstOf(completing(board, turn), legalMoves(board));
      expect(favoured('easy', board, turn)).toEqual(expected);
    }
  });

  test('Classic wins if it can, else blocks, and else plays anywhere', () => {
    for (const { board, turn } of openPositions) {
      const blocks = completing(board, 3 - turn);
      const expected = firstOf(completing(board, turn), blocks, legalMoves(board));
      expect(favoured('classic', board, turn)).toEqual(expected);
    }
  });

  test('Perfect keeps the best result, and in a draw leaves the most losing replies', () => {
    for (const { board, turn } of openPositions) {
      const best = Math.max(...legalMoves(board).map((move) => resultOf(board, move, turn)));
      const sound = legalMoves(board).filter((move) => resultOf(board, move, turn) === best);
      const trapsAfter = (move) => {
        const next = board.with(move, turn);
        return legalMoves(next).filter((reply) => resultOf(next, reply, 3 - turn) < 0).length;
      };
      const most = Math.max(...sound.map(trapsAfter));
      const chosen = favoured('perfect', board, turn);
      expect(chosen).not.toEqual([]);
      expect(sound).toEqual(expect.arrayContaining(chosen));
      if (best === 0) expect(chosen).toEqual(sound.filter((move) => trapsAfter(move) === most));
    }
  });
});

describe.each([1, 2])('over every game that player %i starts', (starter) => {
  const lossesOf = (opponent) =>
    explore(starter, (board, turn) =>
      turn === 2 ? favoured(opponent, board, turn) : anyMove(board),
    ).games[1];

  test('Perfect never loses', () => expect(lossesOf('perfect')).toBe(0));
  test('Classic can be beaten', () => expect(lossesOf('classic')).toBeGreaterThan(0));
});

test('Perfect opens in a corner, where seven of the eight replies lose', () => {
  expect(favoured('perfect', NEW_BOARD, 2)).toEqual([0, 2, 6, 8]);
});
