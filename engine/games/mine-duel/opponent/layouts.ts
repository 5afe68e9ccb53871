// Every layout of the mines that fits what can be seen, as paths through a graph. Each step settles
// one group of squares, and paths that leave the same needs merge, so they are counted, not listed.
import { SQUARES } from '../rules/grid';
import { hiddenIn, minesLeftIn, readClues, type Clue, type Sight } from '../rules/sight';
import { planSweep, type Step } from './sweep';

/** Work is counted in strands looked at. */
const WORK_LIMIT = 400_000;
const WORK_PER_SLICE = 20_000;

export interface Node {
  minesLeft: number;
  /** How many mines each strand of its step still lacks. */
  needs: number[];
  branches: { mines: number; ways: number; to: Node }[];
  /** How many ways there are to settle the squares before it, and those after it. */
  waysTo: number;
  waysOn: number;
}

export interface Layouts {
  root: Node;
  /** Each group of squares, with the nodes whose branches settle it. */
  layers: { squares: number[]; nodes: Node[] }[];
  /** False if some clues had to be left out. */
  isExact: boolean;
}

const PASCAL: number[][] = [[1]];
for (const row of SQUARES) {
  const above = PASCAL[row] ?? [];
  PASCAL.push([...above, 0].map((ways, index) => ways + (above[index - 1] ?? 0)));
}

const choose = (squares: number, mines: number) => PASCAL[squares]?.[mines] ?? 0;

function newNode(minesLeft: number, needs: number[]): Node {
  return { minesLeft, needs, branches: [], waysTo: 0, waysOn: 0 };
}

/** Null if that many mines here would break a clue. */
function needsAfter(node: Node, { strands }: Step, mines: number): number[] | null {
  const needs: number[] = [];
  for (const strand of strands) {
    const before = strand.before < 0 ? strand.mines : (node.needs[strand.before] ?? 0);
    const need = strand.isTouched ? before - mines : before;
    if (need < 0 || need > strand.room) return null;
    needs.push(need);
  }
  return needs;
}

function branchOut(node: Node, step: Step, isLast: boolean, next: Map<string, Node>): void {
  const most = Math.min(step.squares.length, node.minesLeft);
  for (let mines = isLast ? node.minesLeft : 0; mines <= most; mines++) {
    const needs = needsAfter(node, step, mines);
    if (!needs) continue;
    const name = String.fromCharCode(node.minesLeft - mines, ...needs);
    const to = next.get(name) ?? newNode(node.minesLeft - mines, needs);
    next.set(name, to);
    const ways = choose(step.squares.length, mines);
    to.waysTo += node.waysTo * ways;
    node.branches.push({ mines, ways, to });
  }
}

function countWaysOn(layers: Layouts['layers'], ends: Node[]): void {
  for (const end of ends) end.waysOn = 1;
  for (const { nodes } of layers.toReversed()) {
    for (const node of nodes) {
      for (const { ways, to } of node.branches) node.waysOn += ways * to.waysOn;
    }
  }
}

/** Null if the work runs out. The squares that no clue touches go last, and take the mines left. */
function* growGraph(
  root: Node,
  clues: Clue[],
  unknown: number[],
): Generator<void, Layouts['layers'] | null> {
  const touched = new Set(clues.flatMap(({ squares }) => squares));
  const rest = { squares: unknown.filter((square) => !touched.has(square)), strands: [] };
  const layers: Layouts['layers'] = [];
  let nodes = [root];
  let work = 0;
  let nextPause = WORK_PER_SLICE;
  for (const step of [...planSweep(clues), rest]) {
    const next = new Map<string, Node>();
    for (const node of nodes) {
      branchOut(node, step, step === rest, next);
      work += 4 + step.strands.length;
      if (work > WORK_LIMIT) return null;
      if (work < nextPause) continue;
      nextPause += WORK_PER_SLICE;
      yield;
    }
    layers.push({ squares: step.squares, nodes });
    nodes = [...next.values()];
  }
  countWaysOn(layers, nodes);
  return layers;
}

/** On a board too tangled to count, it leaves out half of the clues and tries again. */
export function* layoutsOf(sight: Sight): Generator<void, Layouts> {
  const { clues, cleared } = readClues(sight);
  const unknown = hiddenIn(sight).filter((square) => !cleared.has(square));
  for (let kept = clues.length; ; kept >>= 1) {
    const root = { ...newNode(minesLeftIn(sight), []), waysTo: 1 };
    const layers = yield* growGraph(root, clues.slice(0, kept), unknown);
    if (layers) return { root, layers, isExact: kept === clues.length };
  }
}

/** For each square, the share of the layouts that have a hidden mine there. */
export function oddsOf({ root, layers }: Layouts): number[] {
  const odds = SQUARES.map(() => 0);
  for (const { squares, nodes } of layers) {
    let total = 0;
    for (const { waysTo, branches } of nodes) {
      for (const { mines, ways, to } of branches) total += mines * waysTo * ways * to.waysOn;
    }
    for (const square of squares) odds[square] = total / root.waysOn / squares.length;
  }
  return odds;
}

/** Whether odds are 1, but for rounding. */
export const isSure = (odds: number) => odds > 1 - 1e-9;
