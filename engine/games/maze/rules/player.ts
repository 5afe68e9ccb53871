// How keys move the player: a tap is one room, a held key runs on, and an early turn waits.
import { isDirectionKey, type DirectionKey } from '../../../../common/keys';
import type { RuleContext } from '../../../kit/game';
import { ticksIn } from '../../../base/time';
import { beyond, isOpen, OPPOSITE, placeOf } from './grid';
import { SOUNDS } from './sounds';
import type { MazeState } from './state';
import { roomOf, step } from './walk';

/** Longer than a tap, so that a tap never moves two rooms. */
const HOLD_TICKS = ticksIn(170);
export const RUN_STEP_TICKS = ticksIn(85);
const EARLY_TURN_TICKS = ticksIn(350);
/** A runner who has let go, to turn, still coasts this many rooms to the opening. */
const COASTING_ROOMS = 2;

function move(state: MazeState, way: DirectionKey, waitTicks: number, context: RuleContext): void {
  const walk = state.playerWalk;
  const before = walk.trail.length;
  step(state, walk, way, state.ticks);
  state.player = placeOf(state, roomOf(walk));
  walk.nextStepAt = state.ticks + waitTicks;
  walk.bump = null;
  if (walk.trail.length < before) context.play(SOUNDS.retrace);
  else context.play(walk.steps % 2 === 0 ? SOUNDS.leftFoot : SOUNDS.rightFoot);
}

export function pressDirection(state: MazeState, way: DirectionKey, context: RuleContext): void {
  const walk = state.playerWalk;
  const room = roomOf(walk);
  const isRunning = way !== walk.facing && context.held.includes(walk.facing);
  walk.earlyTurn = null;
  if (isOpen(state, room, way)) {
    move(state, way, HOLD_TICKS, context);
  } else if (isRunning && isOpen(state, room, walk.facing)) {
    walk.earlyTurn = { way, until: state.ticks + EARLY_TURN_TICKS };
    walk.nextStepAt = Math.min(walk.nextStepAt, state.ticks + RUN_STEP_TICKS);
  } else {
    walk.bump = { way, at: state.ticks };
    context.play(SOUNDS.bump);
  }
}

function opensJustAhead(state: MazeState, turn: DirectionKey): boolean {
  const { facing } = state.playerWalk;
  let room = roomOf(state.playerWalk);
  for (let ahead = 0; ahead < COASTING_ROOMS && isOpen(state, room, facing); ahead++) {
    room = beyond(state, room, facing);
    if (isOpen(state, room, turn)) return true;
  }
  return false;
}

/** The ways that the player wants to go, the most wanted first. */
function wantedWays(state: MazeState, context: RuleContext): DirectionKey[] {
  const { earlyTurn, facing } = state.playerWalk;
  const latestFirst = context.held.filter(isDirectionKey).toReversed();
  // Of two opposite keys only the later counts, or the player would rattle between two rooms.
  const held = latestFirst.filter(
    (way, index) => !latestFirst.slice(0, index).includes(OPPOSITE[way]),
  );
  if (!earlyTurn) return held;
  return opensJustAhead(state, earlyTurn.way) ? [earlyTurn.way, facing] : [earlyTurn.way, ...held];
}

export function tickPlayer(state: MazeState, context: RuleContext): void {
  const walk = state.playerWalk;
  if (walk.earlyTurn && state.ticks > walk.earlyTurn.until) walk.earlyTurn = null;
  if (state.ticks < walk.nextStepAt) return;
  const way = wantedWays(state, context).find((wanted) => isOpen(state, roomOf(walk), wanted));
  if (!way) return;
  if (way === walk.earlyTurn?.way) walk.earlyTurn = null;
  move(state, way, RUN_STEP_TICKS, context);
}
