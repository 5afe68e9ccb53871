import { t } from '../../common/language/words';

/** Each is four times the pixels of the last, so that no step can take long after one that did not. */
const WIDTHS = [20, 40, 80, 160, 320, 640];
/** Our own take a few hundredths of a second at the last width. */
const LONGEST_MS = 1500;

/** Draws a picture ever larger. Throws what is wrong if this computer cannot, or not in good time. */
export async function requireQuickToDraw(url: string): Promise<void> {
  const picture = new Image();
  picture.src = url;
  await picture.decode().catch((cause: unknown) => {
    throw new Error(t('It cannot be shown by this browser.'), { cause });
  });
  for (const width of WIDTHS) {
    const canvas = new OffscreenCanvas(width, 2 * width);
    const began = performance.now();
    canvas
      .getContext('2d', { willReadFrequently: true })
      ?.drawImage(picture, 0, 0, width, 2 * width);
    // Drawing is put off until its result is needed.
    canvas.transferToImageBitmap().close();
    if (performance.now() - began > LONGEST_MS)
      throw new Error(t('It takes too long to draw. It has too many filters, or too large ones.'));
    await new Promise((resolve) => setTimeout(resolve));
  }
}
