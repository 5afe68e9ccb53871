// Writes class files by hand, for programs that no compiler would make.
const VERSION = 49;
const PUBLIC_STATIC = 0x9;

const u2 = (value: number) => [(value >> 8) & 0xff, value & 0xff];
const u4 = (value: number) => [...u2(value >> 16), ...u2(value)];

function bytesOf(write: (view: DataView) => void, length: number): number[] {
  const view = new DataView(new ArrayBuffer(length));
  write(view);
  return [...new Uint8Array(view.buffer)];
}

export class Code {
  readonly bytes: number[] = [];
  readonly handlers: { from: string; to: string; target: string; classIndex: number }[] = [];
  private readonly labels = new Map<string, number>();
  private readonly patches: { at: number; from: number; label: string; width: number }[] = [];

  op(...bytes: number[]): this {
    this.bytes.push(...bytes);
    return this;
  }

  /** An opcode with a two-byte operand. */
  with(opcode: number, operand: number): this {
    return this.op(opcode, ...u2(operand));
  }

  label(name: string): this {
    this.labels.set(name, this.bytes.length);
    return this;
  }

  jump(opcode: number, label: string, width = 2): this {
    const from = this.bytes.length;
    return this.op(opcode).offset(from, label, width);
  }

  /** On the keys from 0, as a table or by look-up. */
  switch(isTable: boolean, otherwise: string, labels: readonly string[]): this {
    const from = this.bytes.length;
    this.op(isTable ? 170 : 171);
    while (this.bytes.length % 4 !== 0) this.op(0);
    this.offset(from, otherwise, 4).op(
      ...(isTable ? [...u4(0), ...u4(labels.length - 1)] : u4(labels.length)),
    );
    labels.forEach((label, key) => this.op(...(isTable ? [] : u4(key))).offset(from, label, 4));
    return this;
  }

  finish(): number[] {
    const pcOf = (label: string) => this.labels.get(label) ?? 0;
    for (const { at, from, label, width } of this.patches) {
      this.bytes.splice(at, width, ...u4(pcOf(label) - from).slice(-width));
    }
    const table = this.handlers.flatMap(({ from, to, target, classIndex }) =>
      [pcOf(from), pcOf(to), pcOf(target), classIndex].flatMap(u2),
    );
    return [
      ...u4(this.bytes.length),
      ...this.bytes,
      ...u2(this.handlers.length),
      ...table,
      ...u2(0),
    ];
  }

  private offset(from: number, label: string, width: number): this {
    this.patches.push({ at: this.bytes.length, from, label, width });
    return this.op(...Array<number>(width).fill(0));
  }
}

export class ClassWriter {
  private readonly pool: number[] = [];
  private readonly places = new Map<string, number>();
  private nextPlace = 1;
  private readonly methods: number[][] = [];

  constructor(
    readonly name: string,
    private readonly superName = 'java/lang/Object',
  ) {}

  text(text: string): number {
    const bytes = Buffer.from(text);
    return this.add([1, ...u2(bytes.length), ...bytes]);
  }

  class = (name: string) => this.add([7, ...u2(this.text(name))]);
  string = (text: string) => this.add([8, ...u2(this.text(text))]);
  int = (value: number) => this.add([3, ...u4(value)]);
  float = (value: number) => this.add([4, ...bytesOf((view) => view.setFloat32(0, value), 4)]);
  long = (value: bigint) => this.add([5, ...bytesOf((view) => view.setBigInt64(0, value), 8)], 2);
  double = (value: number) => this.add([6, ...bytesOf((view) => view.setFloat64(0, value), 8)], 2);

  /** A field, or a method if the descriptor is one's. */
  member(owner: string, name: string, descriptor: string): number {
    const named = this.add([12, ...u2(this.text(name)), ...u2(this.text(descriptor))]);
    return this.add([descriptor.startsWith('(') ? 10 : 9, ...u2(this.class(owner)), ...u2(named)]);
  }

  /** A static one. */
  method(name: string, descriptor: string, code: Code, { stack = 40, locals = 300 } = {}): this {
    const body = [...u2(stack), ...u2(locals), ...code.finish()];
    const head = [PUBLIC_STATIC, this.text(name), this.text(descriptor), 1, this.text('Code')];
    this.methods.push([...head.flatMap(u2), ...u4(body.length), ...body]);
    return this;
  }

  finish(): Uint8Array {
    const head = [
      0x21,
      this.class(this.name),
      this.class(this.superName),
      0,
      0,
      this.methods.length,
    ];
    const start = [...u4(0xcafebabe), ...u4(VERSION), ...u2(this.nextPlace)];
    return Uint8Array.from([start, this.pool, head.flatMap(u2), ...this.methods, u2(0)].flat());
  }

  private add(entry: number[], places = 1): number {
    const known = this.places.get(entry.join());
    if (known) return known;
    this.pool.push(...entry);
    this.places.set(entry.join(), this.nextPlace);
    this.nextPlace += places;
    return this.nextPlace - places;
  }
}
