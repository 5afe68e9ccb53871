import type { ByteReader } from './byte-reader';
import { fail } from './errors';
import { decodeModifiedUtf8 } from './modified-utf8';

/** A value with the descriptor of its type. A string's or a class's is its text or its name. */
export type Constant =
  | { kind: 'I' | 'F' | 'D'; value: number }
  | { kind: 'J'; value: bigint }
  | { kind: 'string' | 'class'; value: string };

type Entry =
  | { kind: 'I' | 'F' | 'D'; value: number }
  | { kind: 'J'; value: bigint }
  | { kind: 'text'; text: string }
  | { kind: 'string' | 'class'; first: number }
  | { kind: 'field' | 'method' | 'nameAndType'; first: number; second: number };

export interface MemberName {
  className: string;
  name: string;
  descriptor: string;
}

const bad = (): never => fail('ClassFormatError', 'The constant pool is damaged');

const pair = (kind: 'field' | 'method' | 'nameAndType') => (reader: ByteReader) => ({
  kind,
  first: reader.u2(),
  second: reader.u2(),
});

/** By tag. */
const READERS: Partial<Record<number, (reader: ByteReader) => Entry>> = {
  1: (reader) => ({ kind: 'text', text: decodeModifiedUtf8(reader.take(reader.u2())) ?? bad() }),
  3: (reader) => ({ kind: 'I', value: reader.s4() }),
  4: (reader) => ({ kind: 'F', value: reader.f4() }),
  5: (reader) => ({ kind: 'J', value: reader.s8() }),
  6: (reader) => ({ kind: 'D', value: reader.f8() }),
  7: (reader) => ({ kind: 'class', first: reader.u2() }),
  8: (reader) => ({ kind: 'string', first: reader.u2() }),
  9: pair('field'),
  10: pair('method'),
  11: pair('method'),
  12: pair('nameAndType'),
};

export class ConstantPool {
  private readonly entries: (Entry | null)[] = [null];

  constructor(reader: ByteReader) {
    for (const count = reader.u2(); this.entries.length < count;) {
      const entry = READERS[reader.u1()]?.(reader) ?? bad();
      this.entries.push(entry);
      if (entry.kind === 'J' || entry.kind === 'D') this.entries.push(null);
    }
  }

  text(index: number): string {
    const entry = this.entries[index];
    return entry?.kind === 'text' ? entry.text : bad();
  }

  texts(): string[] {
    return this.entries.flatMap((entry) => (entry?.kind === 'text' ? entry.text : []));
  }

  methods(): MemberName[] {
    return this.entries.flatMap((entry, index) =>
      entry?.kind === 'method' ? this.member(index, 'method') : [],
    );
  }

  mentions(text: string): boolean {
    return this.entries.some((entry) => entry?.kind === 'text' && entry.text === text);
  }

  className(index: number): string {
    const entry = this.entries[index];
    return entry?.kind === 'class' ? this.text(entry.first) : bad();
  }

  member(index: number, kind: 'field' | 'method'): MemberName {
    const entry = this.entries[index];
    if (entry?.kind !== kind) return bad();
    const named = this.entries[entry.second];
    if (named?.kind !== 'nameAndType') return bad();
    const className = this.className(entry.first);
    return { className, name: this.text(named.first), descriptor: this.text(named.second) };
  }

  constant(index: number): Constant {
    const entry = this.entries[index] ?? bad();
    if ('value' in entry) return entry;
    if (entry.kind !== 'string' && entry.kind !== 'class') return bad();
    return { kind: entry.kind, value: this.text(entry.first) };
  }
}
