// The computer round the app. Its dialogs and monitors are replaced in main, on real Electron too.
import path from 'node:path';
import type { Rectangle } from 'electron';
import type { DesktopApp } from './desktop';

declare global {
  /** In main: what the app has put before the player. */
  var shownBySystem: string[] | undefined;
}

/** Each save dialog's suggested path, message box's text, opened folder and popup menu, in order. */
export function shownBySystem(app: DesktopApp): Promise<string[]> {
  return app.inMain(() => globalThis.shownBySystem ?? []);
}

/** From now on the player picks this file, or with null cancels. */
export function answerSaveDialogs(app: DesktopApp, file: string | null): Promise<void> {
  return app.inMain(({ dialog }, filePath) => {
    dialog.showSaveDialog = (...args: object[]) => {
      const options = args.at(-1) ?? {};
      (globalThis.shownBySystem ??= []).push(String(Reflect.get(options, 'defaultPath')));
      return Promise.resolve({ canceled: filePath === '', filePath });
    };
  }, file ?? '');
}

/** From now on the player picks these files or folders, or with none cancels. */
export function answerOpenDialogs(app: DesktopApp, ...paths: string[]): Promise<void> {
  return app.inMain(
    ({ dialog }, lines) => {
      const filePaths = lines === '' ? [] : lines.split('\n');
      dialog.showOpenDialog = (...args: object[]) => {
        (globalThis.shownBySystem ??= []).push(String(Reflect.get(args.at(-1) ?? {}, 'title')));
        return Promise.resolve({ canceled: filePaths.length === 0, filePaths });
      };
    },
    paths.map((file) => path.resolve(file)).join('\n'),
  );
}

/** From now on the player presses the button of this number. */
export function answerMessageBoxes(app: DesktopApp, button: number): Promise<void> {
  return app.inMain(({ dialog }, response) => {
    dialog.showMessageBox = (...args: object[]) => {
      (globalThis.shownBySystem ??= []).push(String(Reflect.get(args.at(-1) ?? {}, 'message')));
      return Promise.resolve({ response: Number(response), checkboxChecked: false });
    };
  }, String(button));
}

/** From now on the file manager only notes what it is to open, and answers with this trouble. */
export function watchFileManager(app: DesktopApp, trouble = ''): Promise<void> {
  return app.inMain(({ shell }, answer) => {
    shell.openPath = (folder) => {
      (globalThis.shownBySystem ??= []).push(folder);
      return Promise.resolve(answer);
    };
  }, trouble);
}

export function watchPopupMenus(app: DesktopApp): Promise<void> {
  return app.inMain(({ Menu }) => {
    Menu.prototype.popup = function () {
      (globalThis.shownBySystem ??= []).push(this.items.map(({ label }) => label).join('|'));
    };
  });
}

/** The PNG file that is on the clipboard. Empty if there is none. */
export async function copiedPicture(app: DesktopApp): Promise<Buffer> {
  const base64 = await app.inMain(async ({ clipboard }) => {
    const item = (await clipboard.read()).find(({ types }) => types.includes('image/png'));
    const png = await item?.getType('image/png');
    return png ? Buffer.from(await png.arrayBuffer()).toString('base64') : '';
  });
  return Buffer.from(base64, 'base64');
}

/** Unplugs every monitor but one, which has this work area. */
export function leaveOneMonitor(app: DesktopApp, workArea: Rectangle): Promise<void> {
  return app.inMain(({ screen }, json) => {
    const area: unknown = JSON.parse(json);
    const display = Object.assign({ ...screen.getPrimaryDisplay() }, { workArea: area });
    screen.getPrimaryDisplay = () => display;
    screen.getDisplayNearestPoint = () => display;
    screen.emit('display-removed');
  }, JSON.stringify(workArea));
}
