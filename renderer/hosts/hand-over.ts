// How a browser gives the player a file or a picture.
import type { Host } from '../../common/host';
import { t } from '../../common/language/words';

/** Some browsers read a download's bytes only after they have asked where to put it. */
const DOWNLOAD_LIFETIME_MS = 60_000;

export function download(name: string, contents: BlobPart[]): void {
  const link = document.createElement('a');
  link.download = name;
  // With no type, some browsers add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob(contents, { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}

/** A page is never told whether a download was called off, so this always resolves to true. */
export const offerFile: Host['offerFile'] = (name, bytes) => {
  download(name, [bytes]);
  return Promise.resolve(true);
};

export const copyPicture: Host['copyPicture'] = async (png) => {
  const type = 'image/png';
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([png], { type }) })]);
  } catch (error) {
    throw new Error(t('The browser does not let this page copy a picture. Save it instead.'), {
      cause: error,
    });
  }
};

export const copyText: Host['copyText'] = async (text) => {
  try {
    await navigator.clipboard.writeText(text);
  } catch (error) {
    throw new Error(t('The browser does not let this page copy. Press Ctrl+C instead.'), {
      cause: error,
    });
  }
};
