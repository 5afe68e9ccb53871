import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { clearRaster, type Raster } from './raster';

declare module '../../vm/signature' {
  interface JavaTypes {
    Image: Image;
  }
}

export class Image extends JavaObject {
  width = 0;
  height = 0;
  /** Null unless it is mutable. */
  raster: Raster | null = null;
}

/** Only to read, unless the image is mutable. */
export function rasterOf(_: Vm, image: Image): Raster {
  return image.raster ?? clearRaster(image.width, image.height);
}

export const IMAGE = libraryClass('javax.microedition.lcdui.Image', { state: Image });
