// A seeded program of well-typed nonsense: every sum and shuffle, in blocks that jump anywhere at all.
import { randomBelow, randomItem, seedRandom, type Random } from '../../engine/base/random';
import { ClassWriter, Code } from './assembler';

export const RANDOM_PROGRAMS = 150;

const KINDS = ['I', 'J', 'F', 'D'] as const;
type Kind = (typeof KINDS)[number];

const [SUM, TURNS, RETURN_ADDRESS, ARRAY] = [0, 2, 3, 4];
/** The last of each is reached with `wide`. */
const LOCALS = { I: [5, 6, 256], J: [7, 9, 257], F: [11, 12, 259], D: [13, 15, 260] };
const MOST_TURNS = 60;
const EDGES = [
  0,
  1,
  -1,
  2,
  31,
  32,
  63,
  255,
  2 ** 24 + 1,
  2 ** 31 - 1,
  -(2 ** 31),
  0.5,
  -0,
  1e19,
  1e-40,
  NaN,
  Infinity,
];

/** By opcode, from the JVM specification: what each takes and gives. */
const OPERATIONS = [
  ...[96, 100, 104, 108, 112].flatMap((first) =>
    KINDS.map((kind, at) => [first + at, `${kind}${kind}>${kind}`] as const),
  ),
  ...KINDS.map((kind, at) => [116 + at, `${kind}>${kind}`] as const),
  ...'II>I JI>J II>I JI>J II>I JI>J II>I JJ>J II>I JJ>J II>I JJ>J'
    .split(' ')
    .map((types, at) => [120 + at, types] as const),
  ...'I>J I>F I>D J>I J>F J>D F>I F>J F>D D>I D>J D>F I>I I>I I>I JJ>I FF>I FF>I DD>I DD>I'
    .split(' ')
    .map((types, at) => [133 + at, types] as const),
];

/** From `dup`: how many slots each copies, and under how many others. */
const DUPLICATES = [1, 2].flatMap((copied) => [0, 1, 2].map((under) => ({ copied, under })));

const sizeOf = (kinds: readonly string[]) => kinds.join('').replaceAll(/[JD]/g, '..').length;

class Author {
  readonly writer: ClassWriter;
  private readonly code = new Code();
  private readonly random: Random;
  private readonly blocks: string[];
  private stack: Kind[] = [];

  constructor(seed: number) {
    this.random = seedRandom(seed);
    this.writer = new ClassWriter(`Random${seed}`);
    // One in thirty is too tangled for nested blocks.
    const count = seed % 30 === 0 ? 450 : 2 + randomBelow(this.random, 14);
    this.blocks = Array.from({ length: count }, (_, at) => `block${at}`);
    this.writeRun();
    this.writeOthers();
  }

  private below = (limit: number) => randomBelow(this.random, limit);
  private pick = <Item>(items: readonly Item[]) => randomItem(this.random, items);

  private writeRun(): void {
    const { code, writer, blocks } = this;
    code.op(9, 55, SUM, 3, 54, TURNS, 16, 5, 188, 10, 58, ARRAY);
    for (const kind of KINDS)
      for (const slot of LOCALS[kind]) this.constant(kind).local(54, kind, slot);
    this.stack = [];
    for (const block of blocks) {
      code
        .label(block)
        .op(132, TURNS, 1, 21, TURNS, 16, MOST_TURNS)
        .jump(163, 'end')
        .label(`${block}.body`);
      for (let left = this.below(blocks.length > 100 ? 3 : 25); left >= 0; left--) this.anything();
      while (this.stack.length > 0) this.consume();
      code.label(`${block}.tail`);
      this.leave();
      if (this.below(3) > 0) continue;
      const target = this.pick(blocks);
      const classIndex = writer.class(
        this.pick(['java/lang/ArithmeticException', 'java/lang/RuntimeException']),
      );
      code.handlers.push({
        from: `${block}.body`,
        to: `${block}.tail`,
        target: `${block}.handler`,
        classIndex,
      });
      code
        .jump(167, `${block}.on`)
        .label(`${block}.handler`)
        .op(87)
        .jump(167, target)
        .label(`${block}.on`);
    }
    code.label('end').op(22, SUM, 173);
    code.label('subroutine').op(58, RETURN_ADDRESS, 132, 5, 7, 169, RETURN_ADDRESS);
    code
      .label('escape')
      .op(87, 21, TURNS, 16, 15, 112)
      .switch(true, this.pick(blocks), blocks.slice(0, 15));
    code.handlers.push({ from: 'block0', to: 'end', target: 'escape', classIndex: 0 });
    writer.method('run', '()J', code);
  }

  private writeOthers(): void {
    const { writer } = this;
    const multiplier = writer.long(1_000_003n);
    writer.method('mix', '(JJ)J', new Code().op(32).with(20, multiplier).op(105, 30, 97, 173));
    const main = new Code()
      .with(178, writer.member('java/lang/System', 'out', 'Ljava/io/PrintStream;'))
      .with(184, writer.member(writer.name, 'run', '()J'))
      .with(182, writer.member('java/io/PrintStream', 'println', '(J)V'))
      .op(177);
    writer.method('main', '([Ljava/lang/String;)V', main);
  }

  private constant(kind: Kind): this {
    const { writer, code } = this;
    const value =
      this.below(2) === 0
        ? this.pick(EDGES)
        : (this.below(2 ** 31) - 2 ** 30) / this.pick([1, 7, 1e6]);
    const bits = BigInt(value | 0) << BigInt(this.pick([0, 0, 31, 40]));
    if (kind === 'I') code.with(19, writer.int(value | 0));
    if (kind === 'F') code.with(19, writer.float(value));
    if (kind === 'J') code.with(20, writer.long(bits + BigInt(this.below(3))));
    if (kind === 'D') code.with(20, writer.double(value));
    this.stack.push(kind);
    return this;
  }

  private local(first: number, kind: Kind, slot = this.pick(LOCALS[kind])): void {
    const opcode = first + KINDS.indexOf(kind);
    if (slot > 255) this.code.op(196).with(opcode, slot);
    else this.code.op(opcode, slot);
  }

  private supply(kind: Kind): void {
    if (this.below(3) === 0) return void this.constant(kind);
    this.local(21, kind);
    this.stack.push(kind);
  }

  /** Stores the top value, and mixes it into the sum. */
  private consume(): void {
    const { code, writer } = this;
    const kind = this.stack.pop() ?? 'I';
    code.op(sizeOf([kind]) === 2 ? 92 : 89);
    this.local(54, kind);
    if (kind === 'F') code.with(184, writer.member('java/lang/Float', 'floatToIntBits', '(F)I'));
    if (kind === 'D') code.with(184, writer.member('java/lang/Double', 'doubleToLongBits', '(D)J'));
    if (kind === 'I' || kind === 'F') code.op(133);
    code
      .op(22, SUM)
      .with(184, writer.member(writer.name, 'mix', '(JJ)J'))
      .op(55, SUM);
  }

  private anything(): void {
    const choice = this.below(10);
    if (sizeOf(this.stack) > 16 || (choice === 0 && this.stack.length > 0)) this.consume();
    else if (choice < 3) this.shuffle();
    else if (choice === 3) this.element();
    else this.operate();
  }

  private operate(): void {
    const [opcode, types] = this.pick(OPERATIONS);
    const [taken = [], given = []] = types
      .split('>')
      .map((list) => list.split('').flatMap((letter) => KINDS.filter((kind) => kind === letter)));
    for (const kind of this.stack.at(-1) === taken[0] ? taken.slice(1) : taken) this.supply(kind);
    this.stack.splice(-taken.length, taken.length, ...given);
    this.code.op(opcode);
  }

  /** Now and then out of bounds. */
  private element(): void {
    this.code.op(25, ARRAY, 21, 5, 16, 6, 112, 92, 21, 6, 79, 46);
    this.stack.push('I');
  }

  private shuffle(): void {
    const { stack, code } = this;
    const valuesIn = (slots: number) =>
      [0, 1, 2, 3, 4].find(
        (count) => count <= stack.length && sizeOf(stack.slice(stack.length - count)) === slots,
      );
    const place = this.below(DUPLICATES.length + 1);
    const { copied, under } = DUPLICATES[place] ?? { copied: 1, under: 1 };
    const [top, all] = [valuesIn(copied), valuesIn(copied + under)];
    if (!top || !all) return this.supply(this.pick(KINDS));
    code.op(89 + place);
    if (place === DUPLICATES.length) stack.push(...stack.splice(-2).reverse());
    else stack.splice(-all, 0, ...stack.slice(-top));
  }

  private leave(): void {
    const { code, blocks } = this;
    const way = this.below(7);
    const target = () => this.pick(blocks);
    if (way < 2) code.op(21, 5).jump(153 + this.below(6), target());
    if (way === 2) code.op(21, 5, 21, 6).jump(159 + this.below(6), target());
    if (way === 3)
      code
        .op(21, TURNS, 7, 112)
        .switch(this.below(2) === 0, target(), [target(), target(), target()]);
    if (way === 4) code.jump(200, target(), 4);
    if (way === 5) code.jump(168, 'subroutine');
  }
}

export function randomProgram(seed: number): { name: string; bytes: Uint8Array } {
  const { writer } = new Author(seed);
  return { name: writer.name, bytes: writer.finish() };
}

/** A program that runs the first so many, one after another. */
export function randomSuite(): Map<string, Uint8Array> {
  const programs = Array.from({ length: RANDOM_PROGRAMS }, (_, seed) => randomProgram(seed));
  const all = new ClassWriter('All');
  const main = new Code();
  for (const { name } of programs)
    main.op(42).with(184, all.member(name, 'main', '([Ljava/lang/String;)V'));
  const runner = {
    name: 'All',
    bytes: all.method('main', '([Ljava/lang/String;)V', main.op(177)).finish(),
  };
  return new Map([...programs, runner].map(({ name, bytes }) => [`${name}.class`, bytes]));
}
