// `npm run compat -- FOLDER`: plays every JAR in a folder, and writes a table and contact sheets.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { parseWholeNumber } from '../../common/whole-number';
import { GAMES_PER_SHEET, writeSheet } from './sheet';
import { judge, type Verdict } from './verdict';

const LONGEST_SECONDS = 3600;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '30' },
    out: { type: 'string', default: 'shots/compat' },
  },
});
const [folder] = positionals;
if (!folder)
  throw new Error('Name a folder of JARs: npm run compat -- FOLDER [--seconds N] [--out FOLDER]');
const seconds = parseWholeNumber(values.seconds, 'length in seconds', LONGEST_SECONDS);

function lineOf({ name, guess, result, frames, ms, lacks, notes }: Verdict): string {
  return [name, result, guess, frames, ms, lacks.join(' '), notes.join('; ')]
    .map((cell) => String(cell).replaceAll(/\s/g, ' '))
    .join('\t');
}

const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.jar$/i.test(file))
  .sort();
const lines = ['file\tresult\tguess\tframes\tms\tlacks\tthrown'];
const counts = new Map<string, number>();
mkdirSync(values.out, { recursive: true });
for (let first = 0; first < files.length; first += GAMES_PER_SHEET) {
  const verdicts = files.slice(first, first + GAMES_PER_SHEET).map((file) => {
    const verdict = judge(path.join(folder, file), seconds);
    const group = `${verdict.result}, ${verdict.lacks.length > 0 ? 'mentions a missing API' : 'CLDC and MIDP alone'}`;
    counts.set(group, (counts.get(group) ?? 0) + 1);
    lines.push(lineOf(verdict));
    console.log(lines.at(-1));
    return verdict;
  });
  writeSheet(path.join(values.out, `sheet-${first / GAMES_PER_SHEET + 1}.png`), verdicts);
}
writeFileSync(path.join(values.out, 'results.tsv'), `${lines.join('\n')}\n`);
console.table(Object.fromEntries([...counts].sort(([a], [b]) => a.localeCompare(b))));
console.log(`Wrote ${values.out}.`);
