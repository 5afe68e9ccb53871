export const SKIN_FILE = 'skin.json';

/** Reads a file of one skin's folder. Throws the rest of "The file …". */
export type ReadFile = (name: string, maxBytes: number) => Promise<Uint8Array<ArrayBuffer>>;

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw new Error('is not text in UTF-8', { cause: error });
  }
}
