import { t } from '../../common/language/words';

function dataUrlOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => {
      if (typeof reader.result === 'string') resolve(reader.result);
    });
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}

/**
 * A picture that leaves a canvas readable. In Chromium an SVG with a `foreignObject`, as Figma and
 * Illustrator write, taints the canvas if it came from a server, but not from a `data:` URL.
 */
export async function loadDrawablePicture(url: string): Promise<HTMLImageElement> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(t("The handset's picture could not be read."));
  const picture = new Image();
  picture.src = await dataUrlOf(await response.blob());
  await picture.decode();
  return picture;
}
