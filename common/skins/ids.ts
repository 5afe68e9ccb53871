/** No folder of ours has a colon in its name, so no id of ours can begin like this. */
const ID_PREFIX = 'own:';

export function ownIdOf(folderName: string): string {
  return ID_PREFIX + folderName;
}

export function isOwnId(id: string): boolean {
  return id.startsWith(ID_PREFIX);
}

/** Of a handset, ours or the player's. */
export function folderNameOf(id: string): string {
  return isOwnId(id) ? id.slice(ID_PREFIX.length) : id;
}
