/** Why there can be no window, and what the player can do about it. */
export interface Obstacle {
  cause: string;
  remedy?: string;
}

export function fallbackNotice({ cause, remedy }: Obstacle): string {
  const notice = `${cause}, so the phone runs in a browser, where its saves are separate.`;
  return remedy ? `${notice}\n${remedy}` : notice;
}

/** A path as one word of a command that the player may paste into a POSIX shell. */
export function shellWord(file: string): string {
  return `'${file.replaceAll("'", String.raw`'\''`)}'`;
}
