// The part of omggif that is used. It comes with no types.
declare module 'omggif' {
  export interface Frame {
    x: number;
    y: number;
    width: number;
    height: number;
    palette_offset: number | null;
    data_offset: number;
    transparent_index: number | null;
    interlaced: boolean;
  }

  export class GifReader {
    constructor(file: Uint8Array);
    readonly width: number;
    readonly height: number;
    frameInfo(frame: number): Frame;
  }
}
