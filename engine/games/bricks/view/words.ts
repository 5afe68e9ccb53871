import { phrase, sentences, t, type Phrase } from '../../../../common/language/words';
import { levelOf, type Mode } from '../rules/modes';
import type { BricksState } from '../rules/state';

export const MODE_LABELS: Record<Mode, Phrase> = {
  classic: phrase('bricks|Classic'),
  marathon: phrase('bricks|Marathon'),
  sprint: phrase('bricks|Sprint'),
};

export const modeHeading = (mode: Mode) => String(MODE_LABELS[mode]).toUpperCase();

/** Over the trays, of which the narrowest has room for five letters. */
export const PANEL_LABELS = {
  next: phrase('bricks|NEXT'),
  hold: phrase('bricks|HOLD'),
  score: phrase('bricks|SCORE'),
  time: phrase('bricks|TIME'),
  level: phrase('bricks|LEVEL'),
  speed: phrase('bricks|SPEED'),
  lines: phrase('bricks|LINES'),
  toGo: phrase('bricks|TO GO'),
  combo: phrase('bricks|COMBO'),
};

function describePieces({ piece: { kind }, queue, hold }: BricksState): string {
  const next = queue[0] ?? '';
  return hold
    ? t('Piece {kind}, next {next}, holding {hold}.', { kind, next, hold })
    : t('Piece {kind}, next {next}.', { kind, next });
}

export function describe(state: BricksState): string {
  const { mode, lines, effects } = state;
  // A soft drop scores on every row, which is too often to be spoken.
  const score = effects.landing?.score ?? 0;
  const level = levelOf(state);
  return sentences(
    t('Bricks, {mode}.', { mode: MODE_LABELS[mode] }),
    describePieces(state),
    mode === 'classic'
      ? t('Score {score}, lines {lines}, speed {level}.', { score, lines, level })
      : t('Score {score}, lines {lines}, level {level}.', { score, lines, level }),
  );
}
