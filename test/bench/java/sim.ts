// The built `candybar sim`, in a process of its own, as a script would drive it.
import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import * as z from 'zod/mini';

const COMMAND = 'dist/cli/candybar.js';

const lineSchema = z.object({
  stage: z.string(),
  output: z.string(),
  uncaught: z.array(z.string()),
  error: z.optional(z.string()),
});

/** Runs before the command, and reports on a descriptor that it leaves alone. */
const CPU_PROBE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.cpuUsage())));`;
const cpuSchema = z.object({ user: z.number(), system: z.number() });

export const jarNamed = (name: string) => `test/java/midlets/${name}.jar`;

function argumentsFor(jar: string, screen: string): string[] {
  return [COMMAND, 'sim', jar, '--seed', '1', '--set', `screen=${screen}`];
}

/** The processor time of all the process's threads, from its start to its end. */
export function cpuSecondsOf(jar: string, screen: string, input: string): number {
  const { output } = spawnSync(
    process.execPath,
    ['--import', CPU_PROBE, ...argumentsFor(jar, screen)],
    { input, stdio: ['pipe', 'ignore', 'ignore', 'pipe'] },
  );
  const { user, system } = cpuSchema.parse(JSON.parse(String(output[3])));
  return (user + system) / 1e6;
}

/** Resolves to the time from sending the last line of input to its answer, and to that answer. */
export async function timeLastLine(jar: string, lines: readonly string[]) {
  const sim = spawn(process.execPath, argumentsFor(jar, '240x320'), {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const unsent = [...lines];
  let sentAt = 0;
  for await (const text of createInterface(sim.stdout)) {
    const ms = performance.now() - sentAt;
    const answer = lineSchema.parse(JSON.parse(text));
    const line = unsent.shift();
    const fault = answer.error ?? answer.uncaught[0];
    if (line === undefined || fault) sim.stdin.end();
    if (fault) throw new Error(`${jar}: ${fault}`);
    if (line === undefined) return { ms, ...answer };
    sentAt = performance.now();
    sim.stdin.write(`${line}\n`);
  }
  throw new Error(`${jar}: sim ended early.`);
}
