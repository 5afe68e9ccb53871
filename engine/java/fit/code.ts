// What a game's classes give away without being run.
import type { Maker } from '../../../common/library/game-options';
import type { Suite } from '../suite';
import { parseClassFile, type Bytecode } from '../vm/class-file';
import { decode } from '../vm/compiler/decode';
import type { MemberName } from '../vm/constant-pool';

/** More than any game's code. The rest is not read, so that a guess is always quick. */
const MOST_READ_BYTES = 1_500_000;

const OPCODE = {
  minusOne: 2,
  byte: 16,
  short: 17,
  ifEqual: 159,
  ifUnequal: 160,
  table: 170,
  lookup: 171,
};

const DECODERS = [
  'java/lang/String([B)V',
  'java/lang/String([BII)V',
  'java/io/InputStreamReader(Ljava/io/InputStream;)V',
];

const PACKAGES: readonly (readonly [Maker, string])[] = [
  ['nokia', 'com/nokia/mid/ui/FullCanvas'],
  ['siemens', 'com/siemens/'],
  ['samsung', 'com/samsung/'],
  ['lg', 'mmpp/'],
  ['motorola', 'com/motorola/'],
  ['nokia', 'com/nokia/'],
];

/** The soft keys that are one maker's alone, the most usual first. Siemens' are too common, so it has its pad. */
const TELLING_CODES: readonly (readonly [Maker, readonly number[]])[] = [
  ['nokia', [-6, -7]],
  ['motorola', [-21, -22]],
  ['motorola', [-20, -21]],
  ['siemens', [-59, -60]],
  ['lg', [-202, -203]],
];
const SIEMENS_SOFT_KEYS = [-1, -4];
/** With those, these would be the usual pad. */
const REST_OF_PAD = [-2, -3];

export interface CodeClues {
  /** The makers whose own classes it names, the most telling first. */
  makers: Maker[];
  /** The numbers that it compares something with. */
  compared: Set<number>;
  script: 'chinese' | 'cyrillic' | null;
  /** It makes text of bytes without naming their encoding. */
  decodesText: boolean;
}

function* comparedIn({ bytes }: Bytecode): Generator<number> {
  const instructions = decode(bytes);
  const isComparison = (pc = -1) => bytes[pc] === OPCODE.ifEqual || bytes[pc] === OPCODE.ifUnequal;
  for (const { pc, next, operands, targets } of instructions.values()) {
    const opcode = bytes[pc];
    if (opcode === OPCODE.table || opcode === OPCODE.lookup)
      yield* operands.filter((_, place) => targets[place + 1] !== targets[0]);
    const isNumber =
      opcode === OPCODE.byte || opcode === OPCODE.short || opcode === OPCODE.minusOne;
    if (isNumber && (isComparison(next) || isComparison(instructions.get(next)?.next)))
      yield operands[0] ?? -1;
  }
}

function isDecoder({ className, name, descriptor }: MemberName): boolean {
  return name === '<init>' && DECODERS.includes(className + descriptor);
}

/** Returns whether it decodes text. */
function readClass(file: Uint8Array, compared: Set<number>, texts: string[]): boolean {
  try {
    const { methods, pool } = parseClassFile(file);
    texts.push(pool.texts().join(' '));
    for (const { bytecode } of methods)
      for (const code of bytecode ? comparedIn(bytecode) : []) compared.add(code);
    return pool.methods().some(isDecoder);
  } catch {
    // A damaged class tells nothing. If it is ever used, the game will hear of it.
    return false;
  }
}

export function cluesInCode(suite: Suite): CodeClues {
  const [compared, texts]: [Set<number>, string[]] = [new Set(), []];
  let bytesLeft = MOST_READ_BYTES;
  let decodesText = false;
  for (const path of suite.paths) {
    const file = bytesLeft > 0 && path.endsWith('.class') ? suite.entry(path) : null;
    bytesLeft -= file?.length ?? 0;
    if (file && bytesLeft > 0 && readClass(file, compared, texts)) decodesText = true;
  }
  const text = texts.join(' ');
  const makers = PACKAGES.flatMap(([maker, name]) => (text.includes(name) ? maker : []));
  const cyrillic = /\p{Script=Cyrillic}{3}/u.test(text) ? 'cyrillic' : null;
  return {
    makers: [...new Set(makers)],
    compared,
    script: /\p{Script=Han}{2}/u.test(text) ? 'chinese' : cyrillic,
    decodesText: decodesText || bytesLeft <= 0,
  };
}

/** One maker's classes settle it. A game for many phones gets the first whose codes it knows. */
export function keysOf({ makers, compared }: CodeClues, named: Maker | undefined): Maker {
  const knows = (codes: readonly number[]) => codes.every((code) => compared.has(code));
  const [first, second] = makers;
  const known = TELLING_CODES.find(([, codes]) => knows(codes))?.[0];
  // Other makers copied Nokia's classes, and not always its codes.
  if (first && first !== 'nokia' && !second && (first === 'siemens' || !known)) return first;
  if (known === 'nokia')
    return [first, named].find((maker) => maker === 'samsung' || maker === 'sony') ?? known;
  const isSiemens = knows(SIEMENS_SOFT_KEYS) && !knows(REST_OF_PAD);
  return known ?? first ?? named ?? (isSiemens ? 'siemens' : 'nokia');
}
