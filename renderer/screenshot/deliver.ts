import type { Size } from '../../common/geometry';
import type { Host, Screenshot } from '../../common/host';
import { phrase, t, type Words } from '../../common/language/words';
import type { Handset } from '../../common/skin';
import { fileNameAt } from '../file-name';
import { boxAround, centreOf, scaleBox } from '../view/box';
import { scaleToFit } from '../view/layout';
import { pictureUrlOf } from '../view/pictures';
import { loadDrawablePicture } from './drawable-picture';

/** The LCD is enlarged by the largest whole number that keeps the picture within this. */
const LARGEST: Record<Screenshot['of'], Size> = {
  lcd: { width: 960, height: 960 },
  handset: { width: 1600, height: 1600 },
};

function sheetOf({ width, height }: Size): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(Math.round(width), Math.round(height)).getContext('2d');
  if (!context) throw new Error(t('The picture could not get a 2D canvas.'));
  return context;
}

function drawLcd(frame: ImageBitmap): OffscreenCanvas {
  const zoom = Math.floor(scaleToFit(frame, LARGEST.lcd));
  const sheet = sheetOf({ width: frame.width * zoom, height: frame.height * zoom });
  sheet.imageSmoothingEnabled = false;
  sheet.drawImage(frame, 0, 0, sheet.canvas.width, sheet.canvas.height);
  return sheet.canvas;
}

/** On a clear background. */
async function drawHandset(frame: ImageBitmap, handset: Handset): Promise<OffscreenCanvas> {
  const unitsPerLcdPixel = scaleToFit(frame, handset.screen.box);
  const fitted = scaleToFit(handset, LARGEST.handset) * unitsPerLcdPixel;
  const zoom = Math.floor(fitted) || fitted;
  const scale = zoom / unitsPerLcdPixel;

  const body = await loadDrawablePicture(pictureUrlOf(handset));
  const sheet = sheetOf({ width: handset.width * scale, height: handset.height * scale });
  sheet.drawImage(body, 0, 0, sheet.canvas.width, sheet.canvas.height);

  const { x, y, width, height } = boxAround(centreOf(scaleBox(handset.screen.box, scale)), {
    width: frame.width * zoom,
    height: frame.height * zoom,
  });
  sheet.imageSmoothingEnabled = false;
  sheet.drawImage(frame, Math.round(x), Math.round(y), width, height);
  return sheet.canvas;
}

/** Resolves to a confirmation for the player, or to null if they thought better of it. */
export async function deliverScreenshot(
  host: Host,
  { of, to }: Screenshot,
  handset: Handset,
  lcd: ImageData,
): Promise<Words | null> {
  const frame = await createImageBitmap(lcd);
  const picture = of === 'lcd' ? drawLcd(frame) : await drawHandset(frame, handset);
  const png = new Uint8Array(await (await picture.convertToBlob()).arrayBuffer());
  if (to === 'file') {
    const isSaved = await host.offerFile(fileNameAt(new Date(), 'png'), png);
    return isSaved ? phrase('Picture saved') : null;
  }
  await host.copyPicture(png);
  return phrase('Picture copied');
}
