// gifenc ships no types. These are the parts that are used, as its README and source give them.
declare module 'gifenc/dist/gifenc.esm.js' {
  export type Palette = number[][];

  export function quantize(rgba: Uint8Array, maxColours: number): Palette;
  export function nearestColorIndex(palette: Palette, colour: number[]): number;

  interface FrameOptions {
    /** The first frame's is the whole file's. */
    palette?: Palette | undefined;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    /** What has been written so far, not copied. */
    bytesView(): Uint8Array;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
