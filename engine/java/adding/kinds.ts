// What a file's name says of it.
import type { ListedFile } from '../../../common/library/adding';
import { nameOf } from '../../../common/library/file-names';
import { MAX_JAR_BYTES } from '../suite/limits';

const GAME = /[._]jar\b|\.(zip|apk|sisx?|rar|7z)(\.(part|crdownload|download))?$/i;
const NEVER_A_GAME =
  /\.(txt|nfo|diz|md|html?|url|ini|db|xml|json|pdf|docx?|xlsx?|png|jpe?g|gif|bmp|webp|ico|midi?|mp[34]|wav|amr|3gp|avi|mkv|class|java|mf)$/i;
/** What macOS leaves beside each file in a zip or on a memory card. */
const SHADOW = /(^|\/)(__MACOSX\/|\._)/;

export const isShadow = (path: string) => SHADOW.test(path);

/** The player expects a game of it, and so is told if it is none. */
export function passesForGame(path: string): boolean {
  // A renamed JAR may end in `.txt`, but `game.jar.png` is a picture of one.
  return GAME.test(nameOf(path)) && (!NEVER_A_GAME.test(path) || /\.jar\.txt$/i.test(path));
}

/** Worth opening, since a JAR may have been given any name. */
export function mayBeGame({ path, size }: ListedFile): boolean {
  return passesForGame(path) || (!NEVER_A_GAME.test(path) && size <= MAX_JAR_BYTES);
}
