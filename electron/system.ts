// What the app asks of the desktop round it: dialogs, the clipboard and the file manager.
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { clipboard, ClipboardItem, dialog, shell, type BrowserWindow } from 'electron';
import { messageOf } from '../common/errors';
import { t } from '../common/language/words';
import { failure } from '../common/worded-error';
import { inPlainWords } from './file-errors';
import type { Memory } from './memory';
import { replaceFile } from './replace-file';

/** Resolves to null if the player cancels. */
export async function askWhereToSave(window: BrowserWindow, memory: Memory, name: string) {
  const extension = path.extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    // Left to itself, Electron starts in Downloads every time.
    defaultPath: path.join(memory.facts.folder ?? '', name),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  return canceled ? null : filePath;
}

/** Puts the failure of a step in saving `file` into words for the player. */
export async function saving<Result>(file: string, step: Promise<Result>): Promise<Result> {
  try {
    return await step;
  } catch (error) {
    const outcome = t('Could not save {file}.', { file: path.basename(file) });
    throw failure(outcome, inPlainWords(error, null));
  }
}

/** Resolves to false if the player cancels. */
export async function offerFile(
  window: BrowserWindow,
  memory: Memory,
  name: string,
  bytes: Uint8Array,
): Promise<boolean> {
  const file = await askWhereToSave(window, memory, name);
  if (file === null) return false;
  await saving(file, replaceFile(file, bytes));
  memory.keep({ folder: path.dirname(file) });
  return true;
}

export function copyPicture(png: Uint8Array<ArrayBuffer>): Promise<void> {
  const type = 'image/png';
  return clipboard.write([new ClipboardItem({ [type]: new Blob([png], { type }) })]);
}

export function copyText(text: string): Promise<void> {
  return clipboard.writeText(text);
}

/** Opens a folder in the file manager, or else tells the player where it is. */
export async function showFolder(folder: string): Promise<void> {
  const trouble = await mkdir(folder, { recursive: true }).then(
    () => shell.openPath(folder),
    (error: unknown) => messageOf(inPlainWords(error, null)),
  );
  if (!trouble) return;
  const message = t('Could not open {folder}', { folder });
  await dialog.showMessageBox({ type: 'warning', title: 'Candybar', message, detail: trouble });
}

/** Resolves to whether the player wants another try. */
export async function askToTryAgain(): Promise<boolean> {
  const { response } = await dialog.showMessageBox({
    type: 'error',
    title: 'Candybar',
    message: t('The phone keeps stopping.'),
    detail: t('Your saves are kept. Candybar can try again with its usual handset and view.'),
    buttons: [t('dialog|Try Again'), t('dialog|Quit')],
    cancelId: 1,
  });
  return response === 0;
}
