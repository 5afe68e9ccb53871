// `npm run java [NAME...]`: compiles the Java test sources and the sample game to JARs. Needs ecj and java.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { zipSync } from 'fflate';
import { randomSuite } from './random-program';
import { SAMPLE, sampleFiles } from './sample-files';
import { stubSources } from './stubs';

const FOLDERS = ['test/java/programs', 'test/java/midlets'];
/** So that the same source gives the same JAR. */
const DATE = new Date(2004, 0, 1);

const scratch = mkdtempSync(path.join(tmpdir(), 'candybar-java-'));

function ecj(out: string, ...args: string[]): void {
  const common = ['-nowarn', '-encoding', 'UTF-8', '-source', '1.3', '-g:none', '-d', out];
  execFileSync('ecj', [...common, ...args], { stdio: 'inherit' });
}

function writeStubs(): string {
  const folder = path.join(scratch, 'stubs');
  for (const [name, source] of stubSources()) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), source);
  }
  return folder;
}

function manifestOf(name: string): Uint8Array {
  const lines = [
    `MIDlet-Name: ${name}`,
    'MIDlet-Vendor: Candybar',
    'MIDlet-Version: 1.0',
    `MIDlet-1: ${name}, , ${name}`,
  ];
  return Buffer.from(`${lines.join('\r\n')}\r\n`);
}

function entriesIn(folder: string): [string, Uint8Array][] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.join(parentPath, name))
    .sort()
    .map((found) => [path.relative(folder, found), readFileSync(found)]);
}

/** A source that says `jsr/ret` gets subroutines for its `finally`. Files in a folder of its name are packed too. */
function compile(file: string, stubs: string): void {
  const name = path.basename(file, '.java');
  const base = file.replace(/\.java$/, '');
  const source = readFileSync(file, 'utf8');
  const out = path.join(scratch, name);
  ecj(
    out,
    '-target',
    source.includes('jsr/ret') ? '1.2' : 'cldc1.1',
    '-sourcepath',
    `${stubs}[-d none]`,
    file,
  );
  const hasFolder = readdirSync(path.dirname(file)).includes(name);
  const entries = (hasFolder ? [out, base] : [out]).flatMap(entriesIn);
  const jar = { 'META-INF/MANIFEST.MF': manifestOf(name), ...Object.fromEntries(entries) };
  writeFileSync(`${base}.jar`, zipSync(jar, { mtime: DATE }));
  if (!source.includes(' main(') || source.includes('javax.')) return;
  const flags = [
    '-Dfile.encoding=UTF-8',
    '-Duser.timezone=UTC',
    '-XX:-ShowCodeDetailsInExceptionMessages',
  ];
  writeFileSync(`${base}.txt`, execFileSync('java', [...flags, '-cp', `${base}.jar`, name]));
}

function compileSample(stubs: string): void {
  const out = path.join(scratch, 'Sample');
  ecj(out, '-target', 'cldc1.1', '-sourcepath', `${stubs}[-d none]`, `${SAMPLE}/src`);
  const jar = Object.fromEntries([...sampleFiles(), ...entriesIn(out)]);
  writeFileSync(`${SAMPLE}/Sample.jar`, zipSync(jar, { mtime: DATE }));
}

function recordRandomPrograms(): void {
  const jar = path.join(scratch, 'random.jar');
  writeFileSync(jar, zipSync(Object.fromEntries(randomSuite())));
  writeFileSync('test/java/random-programs.txt', execFileSync('java', ['-cp', jar, 'All']));
}

try {
  const named = process.argv.slice(2);
  const stubs = writeStubs();
  if (named.length === 0 || named.includes('random')) recordRandomPrograms();
  if (named.length === 0 || named.includes('Sample')) compileSample(stubs);
  for (const folder of FOLDERS) {
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.java'))) {
      if (named.length === 0 || named.includes(path.basename(file, '.java')))
        compile(`${folder}/${file}`, stubs);
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
