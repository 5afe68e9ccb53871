import { isDirectionKey, type DirectionKey, type PhoneKey } from '../../../../common/keys';
import { CUES, type Feedback } from '../../../sound/cues';
import type { RuleContext } from '../../../kit/game';
import type { KeyEvent } from '../../../stage/stage';
import { movedCursor } from '../../../kit/grid-cursor';
import { squareAt } from '../../../kit/squares';
import { BOARD, canMove, pieceAt, SQUARE_COUNT } from './grid';
import { askForHint } from '../opponent';
import { bump, pickUp, putCursor, putDown, slide, stepOf } from './moves';
import { SOUNDS } from './sounds';
import { chosenIndex, type KlotskiState } from './state';

/** To the next piece that way, over any free squares and round the edge. */
function jumpCursor(state: KlotskiState, key: PhoneKey, feedback: Feedback): void {
  let place = movedCursor(state.cursor, key, BOARD);
  if (!place) return;
  for (let steps = 0; place && steps < SQUARE_COUNT; steps++) {
    const square = squareAt(place, BOARD);
    if (![-1, chosenIndex(state)].includes(pieceAt(state.pieces, square))) {
      putCursor(state, square);
      return feedback.play(SOUNDS.cursor);
    }
    place = movedCursor(place, key, BOARD);
  }
  feedback.play(CUES.refuse);
}

function pickUpNext(state: KlotskiState, feedback: Feedback): void {
  const { pieces } = state;
  const after = chosenIndex(state) + 1;
  const inTurn = [...pieces.slice(after), ...pieces.slice(0, after)];
  const next = inTurn.find((piece) => canMove(pieces, piece));
  if (next) putCursor(state, next.square);
  pickUp(state, feedback);
}

function push(
  state: KlotskiState,
  direction: DirectionKey,
  isRepeat: boolean,
  context: RuleContext,
) {
  const step = stepOf(state, direction);
  if (step) slide(state, step, context);
  else if (!isRepeat) bump(state, direction === 'up' || direction === 'down' ? 'y' : 'x', context);
}

export function takeKey(
  state: KlotskiState,
  { key, action }: KeyEvent,
  context: RuleContext,
): void {
  if (action === 'release') return;
  if (key === 'fire') (state.isHeld ? putDown : pickUp)(state, context);
  else if (key === 'star') pickUpNext(state, context);
  else if (key === 'hash') askForHint(state, context);
  else if (!state.isHeld) jumpCursor(state, key, context);
  else if (isDirectionKey(key)) push(state, key, action === 'repeat', context);
}
