import { protocol, type Session } from 'electron';
import { OFFERS_PATH } from './offers/offers';
import type { OpenFiles } from './open-files';
import { APP_SCHEME } from './origin';
import { pictureFolderOf } from './skins/addresses';
import { respondWithPicture } from './skins/respond';
import type { SkinFolder } from './skins/skin-folder';
import { respondWithFile } from './web-files';

/** Must be called before the app is ready. Workers need a standard, secure scheme. */
export function registerAppScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  // The development server's page fetches offered files from here.
  const corsEnabled = import.meta.env.DEV;
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { ...privileges, corsEnabled } },
  ]);
}

export function serveApp(
  session: Session,
  webFolder: string,
  skins: SkinFolder,
  openFiles: OpenFiles,
): void {
  session.protocol.handle(APP_SCHEME, ({ url }) => {
    const { pathname } = new URL(url);
    if (pathname.startsWith(OFFERS_PATH)) return openFiles.respond(pathname);
    const skin = pictureFolderOf(url);
    return skin === null ? respondWithFile(webFolder, url) : respondWithPicture(skins, skin);
  });
}
