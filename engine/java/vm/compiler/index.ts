// Makes JavaScript functions of a verified method: one to call, and two to go on from a frame.
import { MAX_DEPTH, type Cpu } from '../cpu';
import { slotsOf } from '../descriptor';
import { generate } from '../generate';
import type { Code, Value } from '../model';
import type { MethodFrame } from '../thread';
import { HELPERS } from './helpers';
import { layOutFlat, layOutNested, resumingAt } from './layout';
import { joinLongs, splitInto, splitLongs } from './longs';
import { stopping, type MethodContext, type StopPoint } from './step';
import { translate, type Translation } from './translation';
import { parameterSlotsOf } from './verifier';

/** A method counts once against the depth, and again for every so many of its variables. */
const SLOTS_PER_DEPTH = 12;
/** The engine takes no notes on a function until it has run several times its length. */
const CHARACTERS_PER_REHEARSAL = 10;
const MOST_SLOW_LAPS = 200;
/** No small integer in any engine, so that the notes allow for every int. */
const LARGE_INT = 2 ** 30;

/** Telling the engine what a variable holds keeps it in a register through a loop. */
const COERCIONS: Partial<Record<string, string>> = { I: '|0', J: '|0', F: '*1', D: '*1' };

const coercionOf = (types: readonly string[], slot: number) =>
  COERCIONS[types[slot - 1] === 'J' ? 'J' : (types[slot] ?? '')] ?? '';

/** The slots are the locals and then the stack. */
type Resumption = (depth: number, pc: number, ...slots: Value[]) => unknown;

const variables = (letter: string, count: number) =>
  Array.from({ length: count }, (_, slot) => `${letter}${slot}`);

export class CompiledMethod {
  private readonly translation: Translation;
  private readonly locals: string[];
  private readonly stack: string[];
  /** The slots that hold the receiver and the parameters. */
  private readonly parameters: number[];
  private stopAtOnce: (() => void) | undefined;
  private inLoop: Resumption | null | undefined;
  private anywhere: Resumption | undefined;

  /** `scope` also has `heap`, `runtime` and the throwers. Throws a `VerifyError`. */
  constructor(
    private readonly context: MethodContext,
    private readonly scope: { cpu: Cpu },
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
    const longs = this.stopPointAt(0).longs.locals;
    const splitting = longs.map((slot) => `${splitInto('l', slot, `l${slot}`)};`).join('');
    const code = this.generate<Code>(
      this.parameters.map((slot) => `l${slot}`),
      `pc=-1;${splitting}if(f<0||depth>${MAX_DEPTH})break stop;`,
      layOutNested(pieces, handlers) ?? layOutFlat(pieces, handlers),
    );
    this.stopAtOnce = () =>
      code(0, ...this.parameters.map((slot) => (longs.includes(slot) ? 0n : 0)));
    return code;
  }

  rehearse(): void {
    if (this.stopAtOnce) this.scope.cpu.rehearse(this.stopAtOnce);
  }

  /** Goes on from before the instruction at the frame's pc. `stop` is where it had stopped. */
  resume(frame: MethodFrame, stop: StopPoint): unknown {
    const { pc, locals } = frame;
    if (pc === 0 && this.translation.startsOnce)
      return this.context.method.body(0, ...this.parameters.map((slot) => locals[slot] ?? null));
    splitLongs(locals, stop.longs.locals);
    splitLongs(frame.stack, frame.stack.keys());
    return this.goOn(pc, [...locals, ...frame.stack]);
  }

  private goOn(pc: number, slots: Value[]): unknown {
    const isAtLoop = this.translation.loopHeads.has(pc);
    if (isAtLoop && this.inLoop === undefined) {
      this.inLoop = this.compileInLoop();
      // It would hand over to a function that there is not.
      if (!this.inLoop) this.anywhere = undefined;
    }
    if (isAtLoop && this.inLoop) return this.inLoop(0, resumingAt(pc), ...slots);
    return (this.anywhere ??= this.compileAnywhere())(0, pc, ...slots);
  }

  /** For loops that outlast a slice. It is as fast as the method's own function. */
  private compileInLoop(): Resumption | null {
    const { pieces, handlers, loopHeads } = this.translation;
    const names = [...this.locals, ...this.stack];
    const loadings = [...loopHeads].map(([pc, { locals, stack }]): [number, string] => {
      const types = [...locals, ...stack];
      return [pc, types.map((_, at) => `${names[at]}=a${at}${coercionOf(types, at)};`).join('')];
    });
    const body = layOutNested(pieces, handlers, new Map(loadings));
    if (!body) return null;
    const resumption = this.generate<Resumption>(['pc', ...variables('a', names.length)], '', body);
    const slots = names.map(() => LARGE_INT);
    const rounds = 1 + body.length / CHARACTERS_PER_REHEARSAL / loopHeads.size;
    this.scope.cpu.rehearse(() => {
      for (let round = 0; round < rounds; round++)
        for (const pc of loopHeads.keys()) resumption(0, resumingAt(pc), ...slots);
    });
    return resumption;
  }

  /** It is slower, so it hands a loop that goes on for long to the other. */
  private compileAnywhere(): Resumption {
    const { pieces, handlers, stops, loopHeads } = this.translation;
    const everywhere = [...handlers, ...[...stops].map(([at, { after }]) => after?.pc ?? at)];
    const counting = pieces.map((piece) => {
      const shape = this.inLoop === null ? undefined : loopHeads.get(piece.pc);
      if (!shape) return piece;
      const leaving = stopping(piece.pc, variables('s', shape.stack.length));
      return { ...piece, code: `if(++laps>${MOST_SLOW_LAPS})${leaving}${piece.code}` };
    });
    return this.generate(
      ['pc', ...this.locals, ...this.stack],
      'var laps=0;at=pc;',
      layOutFlat(counting, everywhere),
      `(laps>${MOST_SLOW_LAPS}?goOn:leave)`,
    );
  }

  /** Leaves a frame, and returns a result that nobody reads. */
  private leave(at: number, slots: Value[]): number {
    const { height, longs } = this.stopPointAt(at);
    const locals = slots.slice(0, this.locals.length);
    const stack = slots.slice(locals.length, locals.length + height);
    joinLongs(locals, longs.locals);
    joinLongs(stack, longs.stack);
    const [{ method }, isCalling] = [this.context, at < 0];
    this.scope.cpu.unwind({
      kind: 'method',
      method,
      pc: isCalling ? ~at : at,
      isCalling,
      locals,
      stack,
    });
    return 0;
  }

  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- Only the caller knows what it wrote.
  private generate<Made>(
    parameters: string[],
    prologue: string,
    body: string,
    exit = 'leave',
  ): Made {
    const { locals, stack, context, translation } = this;
    const weight = 1 + Math.floor((locals.length + stack.length) / SLOTS_PER_DEPTH);
    const guarded =
      translation.handlers.length === 0
        ? body
        : `for(;;)try{${body}}catch(thrown){s0=runtime.caught(thrown);f=cpu.fuel;pc=runtime.handlerOf(method,at,s0)}`;
    const kept = variables('r', translation.mostKept);
    const zeroed = ['at', ...kept, ...locals.filter((name) => !parameters.includes(name))];
    const constants = Object.fromEntries(
      [...context.constants].map(([value, name]) => [name, value]),
    );
    const leave = (at: number, ...slots: Value[]) => this.leave(at, slots);
    const goOn = (pc: number, ...slots: Value[]) => this.goOn(pc, slots);
    return generate(
      {
        ...HELPERS,
        ...this.scope,
        ...constants,
        method: context.method,
        leave,
        goOn,
      },
      `function(${['depth', ...parameters].join()}){
      var ${['t', 'pc', 'f=cpu.fuel', ...stack, ...zeroed.map((name) => `${name}=0`)].join()};
      stop:{${prologue}depth+=${weight};${guarded}}
      cpu.fuel=f;return ${exit}(${['at', ...locals, ...kept].join()})}`,
    );
  }
}
