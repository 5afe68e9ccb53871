// A JAD, a manifest and a name in a zip should be UTF-8. Many are in their author's code page.

const REPLACEMENT = '\ufffd';
/** Enough to tell by. */
const SAMPLE_BYTES = 4096;
/** Up to this many capitals are likelier to be two Chinese characters. */
const MOST_DOUBTFUL_LETTERS = 4;

/** Windows wrote text in one pair of code pages, and the names in a zip in another. */
export interface CodePages {
  western: string;
  cyrillic: string;
}
const TEXT_PAGES: CodePages = { western: 'windows-1252', cyrillic: 'windows-1251' };

const decode = (bytes: Uint8Array, encoding: string) => new TextDecoder(encoding).decode(bytes);

/** Western text has its accents in ones and twos, among plain letters, and lone signs such as ©. */
function looksWestern(bytes: Uint8Array): boolean {
  const shape = Array.from(bytes, (byte) => (byte < 0x80 ? String.fromCharCode(byte) : '\x80'));
  return !/\x80{3}|(?<![a-z\x80])\x80{2}(?![a-z])/i.test(shape.join(''));
}

/** Chinese that is read as Cyrillic has capitals and stray signs inside its words. */
function looksCyrillic(text: string): boolean {
  const words = text.match(/[^\0-\x7f«»©®™—–№…]+/g) ?? [];
  const isWord = (word: string) => /^([А-ЯЁІЇЄ]?[а-яёіїє]+|[А-ЯЁІЇЄ]+)$/.test(word);
  const letters = words.join('');
  const isDoubtful =
    letters.length <= MOST_DOUBTFUL_LETTERS &&
    letters === letters.toUpperCase() &&
    words.every(({ length }) => length % 2 === 0);
  return words.every(isWord) && !isDoubtful;
}

/** Of bytes that are not UTF-8. */
export function guessEncoding(bytes: Uint8Array, pages = TEXT_PAGES): string {
  const start = Math.max(0, bytes.findIndex((byte) => byte >= 0x80) - 1);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  if (looksWestern(sample)) return pages.western;
  if (looksCyrillic(decode(sample, pages.cyrillic))) return pages.cyrillic;
  // The sample may end inside a character.
  const chinese = new TextDecoder('gbk').decode(sample, { stream: true });
  return chinese.includes(REPLACEMENT) ? pages.cyrillic : 'gbk';
}

/** Notepad's "Unicode" is known by its mark, or else by the zero in its first letter. */
export function withoutUtf16(bytes: Uint8Array): Uint8Array {
  const [first, second] = bytes;
  const isLittle = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBig = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  if (!isLittle && !isBig) return bytes;
  return new TextEncoder().encode(decode(bytes, isLittle ? 'utf-16le' : 'utf-16be'));
}

/** Each is taken as UTF-8 if it can be, since tools added lines to what others had written. */
export function linesOf(bytes: Uint8Array): string[] {
  const linesIn = (encoding: string) => decode(bytes, encoding).split(/[\r\n]+/);
  const lines = linesIn('utf-8');
  const isBroken = (line: string) => line.includes(REPLACEMENT);
  if (!lines.some(isBroken)) return lines;
  const guessed = linesIn(guessEncoding(bytes));
  return lines.map((line, index) => (isBroken(line) ? (guessed[index] ?? line) : line));
}
