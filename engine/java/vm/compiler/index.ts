// Makes JavaScript functions of a verified method: one to call, and others to go on from a frame.
import { MAX_DEPTH } from '../cpu';
import { slotsOf } from '../descriptor';
import { generate } from '../generate';
import type { Code, Value } from '../model';
import type { MethodFrame } from '../thread';
import { HELPERS } from './helpers';
import { layOutFlat, layOutNested } from './layout';
import { joinLongs, splitInto, splitLongs } from './longs';
import type { MethodContext, StopPoint } from './step';
import { translate, type Translation } from './translation';
import { parameterSlotsOf } from './verifier';

/** A method counts once against the depth, and again for every so many of its variables. */
const SLOTS_PER_DEPTH = 12;
const ANYWHERE = -1;

/** Telling the engine what a variable holds keeps it in a register through a loop. */
const COERCIONS: Partial<Record<string, string>> = { I: '|0', J: '|0', F: '*1', D: '*1' };

const coercionOf = (types: readonly string[], slot: number) =>
  COERCIONS[types[slot - 1] === 'J' ? 'J' : (types[slot] ?? '')] ?? '';

type Resumption = (depth: number, frame: MethodFrame) => unknown;

const variables = (letter: string, count: number) =>
  Array.from({ length: count }, (_, slot) => `${letter}${slot}`);

export class CompiledMethod {
  private readonly translation: Translation;
  private readonly locals: string[];
  private readonly stack: string[];
  /** The slots that hold the receiver and the parameters. */
  private readonly parameters: number[];
  private readonly resumptions = new Map<number, Resumption>();

  /** `scope` has `cpu`, `heap` and `runtime`. Throws a `VerifyError`. */
  constructor(
    private readonly context: MethodContext,
    private readonly scope: Record<string, unknown>,
  ) {
    this.translation = translate(context);
    this.locals = variables('l', context.bytecode.maxLocals);
    this.stack = variables('s', context.bytecode.maxStack);
    this.parameters = parameterSlotsOf(context).flatMap((_, slot, types) =>
      slotsOf(types[slot - 1] ?? 'I') === 2 ? [] : slot,
    );
  }

  /** `at` is a pc, or `~pc` for the call there. */
  stopPointAt(at: number): StopPoint {
    const stop = this.translation.stops.get(at);
    if (!stop) throw new Error(`${this.context.method.key} cannot stop at ${at}.`);
    return stop;
  }

  compile(): Code {
    const { pieces, handlers } = this.translation;
    const parameters = this.parameters.map((slot) => `l${slot}`);
    const others = [...this.locals, ...this.stack].filter((name) => !parameters.includes(name));
    const body = layOutNested(pieces, handlers) ?? layOutFlat(pieces, handlers);
    const splitting = this.stopPointAt(0).longs.locals.map(
      (slot) => `${splitInto(`l${slot}`, `l${slot}`)};`,
    );
    const check = `${splitting.join('')}if(cpu.fuel<0||depth>${MAX_DEPTH})break stop;`;
    return this.generate(
      parameters,
      ['pc=-1', 'at=0', ...others.map((name) => `${name}=0`)],
      check,
      body,
    );
  }

  /** The frame that it leaves when it stops, from its variables. */
  frameAt(at: number, locals: Value[], stack: Value[]): MethodFrame {
    const { height, longs } = this.stopPointAt(at);
    joinLongs(locals, longs.locals);
    joinLongs(stack, longs.stack);
    stack.length = height;
    const [method, isCalling] = [this.context.method, at < 0];
    return { kind: 'method', method, pc: isCalling ? ~at : at, isCalling, locals, stack };
  }

  /** Goes on from before the instruction at the frame's pc. `stop` is where it had stopped. */
  resume(frame: MethodFrame, stop: StopPoint): unknown {
    const { pc, locals } = frame;
    const { loopHeads, startsOnce } = this.translation;
    if (pc === 0 && startsOnce)
      return this.context.method.body(0, ...this.parameters.map((slot) => locals[slot] ?? null));
    splitLongs(locals, stop.longs.locals);
    splitLongs(frame.stack, frame.stack.keys());
    const entry = loopHeads.has(pc) ? pc : ANYWHERE;
    const resumption = this.resumptions.get(entry) ?? this.compileResumption(entry);
    this.resumptions.set(entry, resumption);
    return resumption(0, frame);
  }

  /** A loop that outlasts its slice gets a function of its own, as fast as the method's. */
  private compileResumption(entry: number): Resumption {
    const { pieces, handlers, stops, loopHeads } = this.translation;
    const shape = loopHeads.get(entry);
    const nested = shape && layOutNested(pieces, [entry, ...handlers]);
    if (shape && !nested) return this.resumptions.get(ANYWHERE) ?? this.compileResumption(ANYWHERE);
    const everywhere = [...handlers, ...[...stops].map(([at, { after }]) => after?.pc ?? at)];
    const loading = (names: string[], from: 'locals' | 'stack') =>
      names.map((name, slot) => {
        const value = `frame.${from}[${slot}]${coercionOf(shape?.[from] ?? [], slot)}`;
        return from === 'stack'
          ? `${name}=frame.stack.length>${slot}?${value}:0`
          : `${name}=${value}`;
      });
    const declarations = [
      'pc=frame.pc',
      'at=pc',
      ...loading(this.locals, 'locals'),
      ...loading(this.stack, 'stack'),
    ];
    return this.generate(['frame'], declarations, '', nested ?? layOutFlat(pieces, everywhere));
  }

  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- Only the caller knows what it wrote.
  private generate<Made>(
    parameters: string[],
    declarations: string[],
    check: string,
    body: string,
  ): Made {
    const { locals, stack, context, translation } = this;
    const weight = 1 + Math.floor((locals.length + stack.length) / SLOTS_PER_DEPTH);
    const guarded =
      translation.handlers.length === 0
        ? body
        : `for(;;)try{${body}}catch(thrown){s0=runtime.caught(thrown);pc=runtime.handlerOf(method,at,s0)}`;
    const constants = Object.fromEntries(
      [...context.constants].map(([value, name]) => [name, value]),
    );
    return generate(
      { ...HELPERS, ...this.scope, ...constants, method: context.method },
      `function(${['depth', ...parameters].join()}){var t,${declarations.join()};
      stop:{${check}depth+=${weight};${guarded}}
      runtime.unwindMethod(method,at,[${locals.join()}],[${stack.join()}]);return 0}`,
    );
  }
}
