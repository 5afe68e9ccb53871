// What the sample game's JAR holds beside its classes. assets/sample/README.md describes the sources.
import { readdirSync, readFileSync } from 'node:fs';
import { encode } from 'fast-png';

export const SAMPLE = 'assets/sample';
const PALETTE = 'palette.txt';

type Entry = [name: string, bytes: Uint8Array];

function textOf(file: string): string {
  return readFileSync(`${SAMPLE}/${file}`, 'utf8').replaceAll('\r\n', '\n');
}

function filesIn(folder: string): string[] {
  return readdirSync(`${SAMPLE}/${folder}`).sort();
}

/** A drawing is its name and then its rows, with a letter of the palette for each pixel. */
function pngOf(drawing: string, palette: Map<string, Buffer>): Entry {
  const [name, ...rows] = drawing.trim().split('\n');
  const width = Math.max(...rows.map((row) => row.length));
  const letters = rows.flatMap((row) => row.padEnd(width, '.').split(''));
  const pixels = letters.map((letter) => {
    const colour = palette.get(letter);
    if (!colour) throw new Error(`The drawing "${name}" uses "${letter}", which is no colour.`);
    return colour;
  });
  return [`${name}.png`, encode({ width, height: rows.length, data: Buffer.concat(pixels) })];
}

function pictures(): Entry[] {
  const colours = textOf(`art/${PALETTE}`).trim().split('\n');
  const palette = new Map(
    colours.map((line) => [line.charAt(0), Buffer.from(line.slice(2), 'hex')]),
  );
  return filesIn('art')
    .filter((file) => file !== PALETTE)
    .flatMap((file) => textOf(`art/${file}`).split('\n\n'))
    .map((drawing) => pngOf(drawing, palette));
}

/** The manifest is first, where phones look for it. */
export function sampleFiles(): Entry[] {
  return [
    ['META-INF/MANIFEST.MF', Buffer.from(textOf('manifest.txt').replaceAll('\n', '\r\n'))],
    ...filesIn('levels').map((file): Entry => [file, Buffer.from(textOf(`levels/${file}`))]),
    ...pictures(),
  ];
}
