// The only ways in which a run's position changes. Live play and playback both go through here.
import type { PhoneKey } from '../../common/keys';
import type { Game, RuleContext } from '../kit/game';
import type { KeyEvent } from '../stage/stage';

/** A run at one moment. */
export interface Position {
  held: PhoneKey[];
  state: unknown;
}

/** The pointer on a board. */
export type Touch = { square: number } | { dragTo: number } | { isLifted: true };

/** Besides ticks: a key, the pointer, or the move that a search came to. */
export type Input = KeyEvent | Touch | { move: number };

export function applyInput(game: Game, position: Position, input: Input, context: RuleContext) {
  const { held, state } = position;
  if ('move' in input) return game.rules.opponent?.move(state, input.move, context);
  if ('square' in input) return game.rules.point?.(state, input.square, context);
  if ('dragTo' in input) return game.rules.drag?.(state, input.dragTo, context);
  if ('isLifted' in input) return game.rules.lift?.(state, context);
  if (input.action === 'press') held.push(input.key);
  if (input.action === 'release') held.splice(held.indexOf(input.key), 1);
  game.rules.key(state, input, context);
}

export function applyTick({ rules }: Game, { state }: Position, context: RuleContext): void {
  if (rules.isMoving(state)) rules.tick(state, context);
}
