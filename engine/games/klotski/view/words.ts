import { DIRECTION_KEYS, type DirectionKey } from '../../../../common/keys';
import { phrase, sentences, t, type Phrase, type Words } from '../../../../common/language/words';
import type { Screen } from '../../../gfx/screen';
import { placeOfSquare } from '../../../kit/squares';
import { BOARD, canMove, isSolved } from '../rules/grid';
import { formatGrid } from '../rules/notation';
import { LEVELS } from '../rules/levels';
import { stepOf } from '../rules/moves';
import { chosenIndex, chosenPiece, type KlotskiState } from '../rules/state';
import { boardLetters, nameOfPiece, numberedName } from './names';

const WAYS: Record<DirectionKey, Phrase> = {
  up: phrase('can go|up'),
  down: phrase('can go|down'),
  left: phrase('can go|left'),
  right: phrase('can go|right'),
};

/** The keys are spelt out until this many moves have been made. */
const LESSON_MOVES = 3;
const HINT_KEY = '#';

export const levelNameOf = ({ level }: KlotskiState) =>
  level === null ? t('klotski|Own grid') : t('klotski|Level {level}', { level });

export const shortLevelNameOf = ({ level }: KlotskiState) =>
  level === null ? t('klotski, short|Own grid') : t('klotski, short|Level {level}', { level });

export const parText = ({ par }: { par: number }) => phrase('klotski|Par {par}', { par });

export function titleOf(state: KlotskiState): Words {
  const number = state.level ?? 0;
  const level = LEVELS[number - 1];
  return level ? numberedName(level, number) : levelNameOf(state);
}

/** A key and what it does now, or at the end a cheer with no key. */
interface Prompt {
  key?: Words;
  meaning: string;
  isForHint?: boolean;
}

export function promptOf({ fire, pad }: Screen['keyNames'], state: KlotskiState): Prompt {
  if (isSolved(state.pieces)) return { meaning: t('klotski|Free!') };
  if (state.hint || state.moves >= LESSON_MOVES) {
    const meaning = state.hint ? t('klotski|do it') : t('klotski|hint');
    return { key: HINT_KEY, meaning, isForHint: true };
  }
  const hasJustMoved = state.lastMoved === chosenIndex(state);
  if (state.isHeld) {
    return hasJustMoved
      ? { key: fire, meaning: t('klotski|drop') }
      : { key: pad, meaning: t('klotski|slide') };
  }
  return !hasJustMoved && canMove(state.pieces, chosenPiece(state))
    ? { key: fire, meaning: t('klotski|lift') }
    : { key: pad, meaning: t('klotski|pick') };
}

export function inOneLine({ key, meaning }: Prompt): string {
  return key ? t('klotski|{key}: {meaning}', { key, meaning }) : meaning;
}

function nameOfSquare(square: number): string {
  const { x, y } = placeOfSquare(square, BOARD);
  return t('klotski|row {row}, column {column}', { row: y + 1, column: x + 1 });
}

function describeChosen(state: KlotskiState): string {
  const chosen = chosenPiece(state);
  const piece = nameOfPiece(state.pieces, chosen);
  const square = nameOfSquare(chosen.square);
  const open = DIRECTION_KEYS.filter((way) => stepOf(state, way)).map((way) => String(WAYS[way]));
  if (open.length === 0) {
    return state.isHeld
      ? t('Holding the {piece} at {square}, which cannot move.', { piece, square })
      : t('Cursor on the {piece} at {square}, which cannot move.', { piece, square });
  }
  const ways = open.reduce((first, second) => t('can go|{first} or {second}', { first, second }));
  return state.isHeld
    ? t('Holding the {piece} at {square}, which can go {ways}.', { piece, square, ways })
    : t('Cursor on the {piece} at {square}, which can go {ways}.', { piece, square, ways });
}

function describeHint({ pieces, hint }: KlotskiState): string | null {
  const hinted = hint && pieces[hint.piece];
  if (!hinted) return null;
  return t('Hint: slide the {piece} at {square} to {target}.', {
    piece: nameOfPiece(pieces, hinted),
    square: nameOfSquare(hinted.square),
    target: nameOfSquare(hint.square),
  });
}

export function describe(state: KlotskiState): string {
  const { moves, par, pieces } = state;
  return sentences(
    t('Klotski, {level}. Moves {moves}, par {par}.', { level: levelNameOf(state), moves, par }),
    describeChosen(state),
    describeHint(state),
    t('klotski|Board {grid}', { grid: formatGrid(pieces, boardLetters()) }),
  );
}
