import { APP_ORIGIN, DEV_SERVER_URL } from '../origin';

const PICTURES_PATH = '/own-skins/';

/** Where the page finds a skin's picture. A new `revision` gets past the page's cache. */
export function pictureUrlOf(folderName: string, revision: string): string {
  const origin = DEV_SERVER_URL ? APP_ORIGIN : '';
  return `${origin}${PICTURES_PATH}${revision}?folder=${encodeURIComponent(folderName)}`;
}

/** The skin whose picture a request is for, if it is for one. */
export function pictureFolderOf(url: string): string | null {
  const { pathname, searchParams } = new URL(url);
  return pathname.startsWith(PICTURES_PATH) ? searchParams.get('folder') : null;
}
