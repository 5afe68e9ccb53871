// The position, aloud.
import { listed, sentences, stated, t } from '../../../../common/language/words';
import { PLAYERS, type Player } from '../../../kit/players';
import { squareAt } from '../../../kit/squares';
import { GRID_SIZE, squaresWith } from '../rules/grid';
import { animalOf, isPhonesTurn, YOU, type CatRabbitState } from '../rules/state';
import { TITLE } from './words';

function describeTurn(state: CatRabbitState): string {
  const animal = animalOf(state, state.turn);
  if (state.opponent === 'human') {
    return t("{animal, select, cat {Cat's turn.} other {Rabbit's turn.}}", { animal });
  }
  if (isPhonesTurn(state)) {
    return t('{animal, select, cat {Cat} other {Rabbit}} is thinking.', { animal });
  }
  return t('Your turn, as {animal, select, cat {Cat} other {Rabbit}}.', {
    animal: animalOf(state, YOU),
  });
}

function describePieces(state: CatRabbitState, player: Player): string {
  const animal = animalOf(state, player);
  const digits = squaresWith(state.board, player).map((square) => String(square + 1));
  if (digits.length === 0) {
    return t('{animal, select, cat {Cat} other {Rabbit}} has no squares.', { animal });
  }
  return t('{animal, select, cat {Cat} other {Rabbit}} has {squares}.', {
    animal,
    squares: listed(digits),
  });
}

export function describe(state: CatRabbitState): string {
  return sentences(
    stated(TITLE),
    describeTurn(state),
    ...PLAYERS.map((player) => describePieces(state, player)),
    t('Cursor on {square}.', { square: squareAt(state.cursor, GRID_SIZE) + 1 }),
  );
}
