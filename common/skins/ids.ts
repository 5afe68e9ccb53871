/** No folder of ours has a colon in its name, so no id of ours can begin like this. */
const ID_PREFIX = 'own:';

export function ownIdOf(folderName: string): string {
  return ID_PREFIX + folderName;
}

export function isOwnId(id: string): boolean {
  return id.startsWith(ID_PREFIX);
}
