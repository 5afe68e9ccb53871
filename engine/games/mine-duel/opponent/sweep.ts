// The order in which to settle the squares that clues touch, so that few clues are open at once.
import type { Clue } from '../rules/sight';

/** Squares that the same clues touch. Only how many of them are mines matters, not which. */
interface Group {
  squares: number[];
  clues: Clue[];
}

/** A clue that is in play at a step. */
export interface Strand {
  mines: number;
  /** Its place among the strands of the step before, or -1 if it begins here. */
  before: number;
  isTouched: boolean;
  /** How many of its squares are left for later steps. */
  room: number;
}

export interface Step {
  squares: number[];
  strands: Strand[];
}

function groupsOf(clues: readonly Clue[]): Group[] {
  const touches = new Map<number, { name: string; clues: Clue[] }>();
  clues.forEach((clue, index) => {
    for (const square of clue.squares) {
      const { name = '', clues: earlier = [] } = touches.get(square) ?? {};
      touches.set(square, { name: `${name} ${index}`, clues: [...earlier, clue] });
    }
  });
  const groups = new Map<string, Group>();
  for (const [square, touch] of touches) {
    const group = groups.get(touch.name) ?? { squares: [], clues: touch.clues };
    group.squares.push(square);
    groups.set(touch.name, group);
  }
  return [...groups.values()];
}

/** Always works on the open clue that is nearest to done. */
export function planSweep(clues: readonly Clue[]): Step[] {
  const waiting = groupsOf(clues);
  const rooms = new Map<Clue, number>();
  const roomOf = (clue: Clue) => rooms.get(clue) ?? clue.squares.length;
  const steps: Step[] = [];
  let inPlay: Clue[] = [];
  for (;;) {
    const open = inPlay.filter((clue) => roomOf(clue) > 0).sort((a, b) => roomOf(a) - roomOf(b));
    const [nearest] = open;
    const index = nearest ? waiting.findIndex((group) => group.clues.includes(nearest)) : 0;
    const [group] = waiting.splice(index, 1);
    if (!group) return steps;

    for (const clue of group.clues) rooms.set(clue, roomOf(clue) - group.squares.length);
    const before = inPlay;
    inPlay = [...open, ...group.clues.filter((clue) => !open.includes(clue))];
    const strands = inPlay.map((clue) => ({
      mines: clue.mines,
      before: before.indexOf(clue),
      isTouched: group.clues.includes(clue),
      room: roomOf(clue),
    }));
    steps.push({ squares: group.squares, strands });
  }
}
