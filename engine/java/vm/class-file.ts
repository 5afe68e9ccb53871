import { ByteReader } from './byte-reader';
import { ConstantPool, type Constant } from './constant-pool';
import { parseMethodType, requireFieldType } from './descriptor';
import { fail } from './errors';

const MAGIC = 0xcafebabe;
const VERSIONS = { oldest: 45, newest: 50 };
const MAX_CODE_LENGTH = 0xffff;

export const ACCESS = {
  public: 0x1,
  private: 0x2,
  static: 0x8,
  synchronized: 0x20,
  interface: 0x200,
  abstract: 0x400,
} as const;

export interface Handler {
  from: number;
  to: number;
  target: number;
  /** Null catches all. */
  className: string | null;
}

export interface Bytecode {
  maxStack: number;
  maxLocals: number;
  bytes: Uint8Array;
  handlers: Handler[];
  pool: ConstantPool;
}

export interface Member {
  access: number;
  name: string;
  descriptor: string;
}

export interface ClassFile {
  pool: ConstantPool;
  access: number;
  name: string;
  superName: string;
  interfaceNames: string[];
  fields: (Member & { constant: Constant | undefined })[];
  methods: (Member & { bytecode: Bytecode | undefined })[];
}

/** Reads a member, and finds the one of its attributes that matters. */
function readMember(reader: ByteReader, pool: ConstantPool, wanted: string) {
  const member = {
    access: reader.u2(),
    name: pool.text(reader.u2()),
    descriptor: pool.text(reader.u2()),
  };
  const attributes = reader.list(() => ({
    name: pool.text(reader.u2()),
    bytes: reader.take(reader.u4()),
  }));
  const bytes = attributes.find(({ name }) => name === wanted)?.bytes;
  return { member, attribute: bytes && new ByteReader(bytes) };
}

function readBytecode(reader: ByteReader, pool: ConstantPool): Bytecode {
  const [maxStack, maxLocals] = [reader.u2(), reader.u2()];
  const bytes = reader.take(reader.u4());
  if (bytes.length === 0 || bytes.length > MAX_CODE_LENGTH) {
    fail('ClassFormatError', 'A method has no code, or too much');
  }
  const handlers = reader.list(() => {
    const [from, to, target, caught] = [reader.u2(), reader.u2(), reader.u2(), reader.u2()];
    return { from, to, target, className: caught === 0 ? null : pool.className(caught) };
  });
  return { maxStack, maxLocals, bytes, handlers, pool };
}

function readHeader(reader: ByteReader): void {
  if (reader.u4() !== MAGIC) fail('ClassFormatError', 'It is not a class file');
  const [, version] = [reader.u2(), reader.u2()];
  if (version < VERSIONS.oldest || version > VERSIONS.newest) {
    fail('UnsupportedClassVersionError', `Class version ${version} is not one that phones ran`);
  }
}

/** Throws a `ClassFormatError` if the bytes are damaged. Code is checked later, a method at a time. */
export function parseClassFile(bytes: Uint8Array): ClassFile {
  const reader = new ByteReader(bytes);
  readHeader(reader);
  const pool = new ConstantPool(reader);
  const readClassName = () => pool.className(reader.u2());
  return {
    access: reader.u2(),
    name: readClassName(),
    superName: readClassName(),
    interfaceNames: reader.list(readClassName),
    fields: reader.list(() => {
      const { member, attribute } = readMember(reader, pool, 'ConstantValue');
      requireFieldType(member.descriptor);
      return { ...member, constant: attribute && pool.constant(attribute.u2()) };
    }),
    pool,
    methods: reader.list(() => {
      const { member, attribute } = readMember(reader, pool, 'Code');
      parseMethodType(member.descriptor);
      return { ...member, bytecode: attribute && readBytecode(attribute, pool) };
    }),
  };
}
