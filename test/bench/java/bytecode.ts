// Our bytecode beside HotSpot's. Every figure is of a new process, and includes loading and compiling.
import { spawnSync } from 'node:child_process';
import type { Row } from '../measure';
import { Skipped } from '../parts';
import { jarNamed, timeLastLine } from './sim';

const JAR = jarNamed('Kernels');
/** In the order of Kernels.java. */
const KERNELS = [
  'Blending pixels',
  'Searching',
  'Fixed point through `long`',
  'Hashing `long`s',
  'Objects and interfaces',
  'Strings and tables',
  'Floats',
  'A `switch` interpreter',
  '2-D arrays',
  'Sorting',
  'Packing bytes',
  'Allocating trees',
];
const MANNERS = ['Many calls', 'One call'];
const LEAST = { each: 2, mean: 4 };

function onHotSpot(choice: number, ...flags: string[]) {
  const java = spawnSync('java', [...flags, '-cp', JAR, 'Desktop', String(choice)]);
  if (java.error) throw new Skipped('it needs `java`');
  const [sum, ms] = String(java.stdout).split(' ').map(Number);
  if (ms === undefined) throw new Error(String(java.stderr));
  return { sum, ms };
}

/** Each is a speed, as a multiple of the interpreter's. */
async function race(choice: number) {
  const interpreted = onHotSpot(choice, '-Xint');
  const choosing = ['wait 100', ...Array<string>(choice).fill('tap right')].join(';');
  const { ms, output } = await timeLastLine(JAR, [choosing, 'tap hash; wait 10000']);
  if (Number(output) !== interpreted.sum) throw new Error(`Kernel ${choice} gave "${output}".`);
  return { ours: interpreted.ms / ms, jit: interpreted.ms / onHotSpot(choice).ms };
}

function geometricMean(rows: readonly Row[]): number {
  return Math.exp(rows.reduce((sum, { result }) => sum + Math.log(result), 0) / rows.length);
}

function rowOf(scene: string, column: string, result: number): Row {
  return { name: `${scene}: ${column}`, cell: { scene, column }, result, unit: '×', atLeast: true };
}

export async function bytecodeRows(): Promise<Row[]> {
  const [ours, theirs]: [Row[], Row[]] = [[], []];
  for (const kernel of KERNELS) {
    for (const manner of MANNERS) {
      const speeds = await race(ours.length);
      ours.push({ ...rowOf(kernel, manner, speeds.ours), target: LEAST.each });
      theirs.push(rowOf(kernel, `HotSpot's JIT, ${manner.toLowerCase()}`, speeds.jit));
    }
  }
  const mean = { unit: '× `java -Xint`', atLeast: true };
  return [
    ...ours,
    ...theirs,
    {
      ...mean,
      name: 'Bytecode, cold, geometric mean',
      result: geometricMean(ours),
      target: LEAST.mean,
      isHeadline: true,
    },
    { ...mean, name: "The same of HotSpot's JIT", result: geometricMean(theirs) },
  ];
}
