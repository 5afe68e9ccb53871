import { t } from '../../common/language/words';
import { readWhole } from '../../common/saves/document';
import type { Game } from '../kit/game';
import { gameSaveFormat, type GameSave } from '../session/game-save';

/** One game's save file, checked whole. */
export interface Inspection {
  id: string;
  title: string;
  /** Why it cannot be used, or null. */
  problem: string | null;
  /** What it holds, such as "12 games played, one waiting". */
  summary: string;
}

function summaryOf({ records, run }: GameSave): string {
  const played = Object.values(records).reduce((sum, board) => sum + board.played, 0);
  return run
    ? t('{played, plural, one {# game} other {# games}} played, one waiting', { played })
    : t('{played, plural, one {# game} other {# games}} played', { played });
}

/**
 * Checks save files whole, as an import must before it changes anything. Answers for every game,
 * saved or not, and for nothing else: a file that is no game's is passed over.
 */
export function inspectSaves(games: readonly Game[], saves: Record<string, string>): Inspection[] {
  return games.map((game) => {
    const { id } = game;
    const title = String(game.title);
    const text = saves[id];
    if (text === undefined) return { id, title, problem: null, summary: t('Nothing saved') };
    const { value, problem } = readWhole(gameSaveFormat(game), text);
    return { id, title, problem, summary: summaryOf(value) };
  });
}
