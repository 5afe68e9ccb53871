// Inputs far larger than games bring. Those that are made here come in two sizes, to show how time grows.
import type { PhoneKey } from '../../../common/keys';
import { readSound } from '../../../engine/sound/formats';
import { ClassWriter, Code } from '../../java/assembler';
import { runProgram } from '../../java/rig';
import { percentile, timeOf, type Row } from '../measure';
import { phoneWithOurs, timeFrames } from './phone';

const OP = {
  zero: 3,
  short: 17,
  load: 27,
  store: 60,
  xor: 130,
  ifLess: 155,
  return: 177,
  call: 184,
};
const MAIN = ['main', '([Ljava/lang/String;)V'] as const;
const FRAME = { stack: 4, locals: 4 };
const BYTES_PER_BLOCK = 10;
/** As in the median game. */
const CLASSES = { usual: 12, methods: 15, methodBytes: 150 };
const MIDI_EVENTS_A_MINUTE = 6000;

/** Blocks that each change a local and may skip the next. */
function branchyCode(bytes: number): Code {
  const code = new Code().op(OP.zero, OP.store);
  const blocks = Math.floor(bytes / BYTES_PER_BLOCK);
  for (let block = 0; block < blocks; block++) {
    code.label(`${block}`).op(OP.load).with(OP.short, block).op(OP.xor, OP.store, OP.load);
    code.jump(OP.ifLess, `${Math.min(blocks, block + 2)}`);
  }
  return code.label(`${blocks}`);
}

/** Every method of every class is compiled and run once. */
function timeProgram(classes: number, methods: number, methodBytes: number): number {
  const [main, calls] = [new ClassWriter('Main'), new Code()];
  const files = new Map<string, Uint8Array>();
  for (let count = 0; count < classes; count++) {
    const writer = new ClassWriter(`C${count}`);
    for (let method = 0; method < methods; method++) {
      // No two are alike, or the engine would compile them once.
      const code = branchyCode(methodBytes).with(OP.short, count * methods + method);
      writer.method(`m${method}`, '()V', code.op(OP.return), FRAME);
      calls.with(OP.call, main.member(writer.name, `m${method}`, '()V'));
    }
    files.set(`${writer.name}.class`, writer.finish());
  }
  files.set('Main.class', main.method(...MAIN, calls.op(OP.return), FRAME).finish());
  return timeOf(() => {
    const { output } = runProgram(files, 'Main');
    if (output) throw new Error(output);
  });
}

function timeMidi(minutes: number): number {
  const events = Array.from({ length: minutes * MIDI_EVENTS_A_MINUTE }, (_, at) => [
    2,
    0x90 | ((at >> 1) % 8),
    40 + ((at >> 1) % 40),
    at % 2 === 0 ? 90 : 0,
  ]).flat();
  const head = Buffer.from('4d546864000000060000000100644d54726b00000000', 'hex');
  head.writeUInt32BE(events.length, head.length - 4);
  const file = Buffer.concat([head, Buffer.from(events)]);
  return timeOf(() => {
    if (!readSound(file)) throw new Error('The MIDI file was refused.');
  });
}

function filledBy(key: PhoneKey) {
  const simulator = phoneWithOurs('Extremes');
  const ms = timeOf(() => {
    simulator.tap(key);
    simulator.wait(1000);
    simulator.phone.frame();
  });
  const [thrown] = simulator.report().uncaught;
  if (thrown) throw new Error(thrown);
  return { simulator, ms };
}

function listRows(): [string, number][] {
  const { simulator, ms } = filledBy('9');
  const steps = Array.from({ length: 200 }, () =>
    timeOf(() => {
      simulator.tap('up');
      timeFrames(simulator, 1);
      simulator.phone.describe();
    }),
  );
  return [
    ['A `List` of 5,000 rows, filled and shown', ms],
    ['A key in it, median', percentile(steps, 50)],
  ];
}

export function extremeRows(): Row[] {
  const { usual, methods, methodBytes } = CLASSES;
  const records = filledBy('0');
  const times: [string, number][] = [
    ['A 5 kB method, compiled and run', timeProgram(1, 1, 5200)],
    ['A 52 kB method', timeProgram(1, 1, 52_000)],
    [
      `${usual} classes of ${methods} methods, each run once`,
      timeProgram(usual, methods, methodBytes),
    ],
    [`${10 * usual} such classes`, timeProgram(10 * usual, methods, methodBytes)],
    ['10,000 records, added, read and changed', records.ms],
    ['A snapshot with them', timeOf(() => records.simulator.machine.snapshot())],
    ...listRows(),
    ['A MIDI file of 6 minutes, opened', timeMidi(6)],
    ['One of an hour', timeMidi(60)],
  ];
  return times.map(([name, result]) => ({ name, result, unit: 'ms' }));
}
