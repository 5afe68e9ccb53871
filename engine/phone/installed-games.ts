import { t } from '../../common/language/words';
import { NO_COPIES, type Copies, type DocumentWrite } from '../../common/saves/copies';
import { SavedDocument } from '../../common/saves/document';
import type { Game } from '../kit/game';
import { gameSaveFormat, type GameSave } from '../session/game-save';
import type { App } from './app';

export interface InstalledGame {
  game: Game;
  save: SavedDocument<GameSave>;
}

/** Opens each game's save, recovering it if need be. */
export function installGames(
  games: readonly Game[],
  copies: Record<string, Copies>,
  send: (write: DocumentWrite) => void,
): InstalledGame[] {
  return games.map((game) => ({
    game,
    save: new SavedDocument(gameSaveFormat(game), copies[game.id] ?? NO_COPIES, send),
  }));
}

export function appOf({ game, save }: InstalledGame, open: () => void): App {
  const { id, title, icon, tagline } = game;
  return {
    id,
    title,
    icon,
    get detail() {
      return save.value.run ? t('A game is waiting') : tagline;
    },
    open,
  };
}

/** The game that a person named, or an error that lists the choices. */
export function requireGame<Entry extends { game: Game }>(
  installed: readonly Entry[],
  id: string,
): Entry {
  const found = installed.find(({ game }) => game.id === id);
  if (found) return found;
  const choices = installed.map(({ game }) => game.id).join(', ');
  throw new Error(t('There is no game "{id}". The games are: {choices}.', { id, choices }));
}
