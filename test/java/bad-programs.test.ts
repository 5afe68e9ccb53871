import { describe, expect, test } from 'vitest';
import { ClassWriter, Code } from './assembler';
import { startMidlet } from './midlet-rig';
import { runProgram } from './rig';

const MAIN = ['main', '([Ljava/lang/String;)V'];
const OUT_OF_MEMORY = 'java.lang.OutOfMemoryError 30000000\n';
const STACK_OVERFLOW = 'java.lang.StackOverflowError 30000000\n';

test.each([
  ['an endless loop', '0', ''],
  ['endless recursion', '1', STACK_OVERFLOW],
  ['endless large objects', '2', OUT_OF_MEMORY],
  ['a thread bomb', '3', OUT_OF_MEMORY],
  ['one huge array', '4', OUT_OF_MEMORY],
  ['a text that doubles', '5', OUT_OF_MEMORY],
  ['recursion in the library', '6', STACK_OVERFLOW],
  ['endless small objects', '7', OUT_OF_MEMORY],
  ['more garbage than the heap holds', '8', 'garbage is free\n'],
  ['endless exceptions', '9', ''],
])('%s is contained, and keys are still answered', (_, key, output) => {
  const { machine, tap, wait } = startMidlet('Hostile');
  tap(key);
  wait(output ? 3000 : 300);
  tap('star');
  expect(machine.takeNews()).toEqual({ output: `${output}alive\n`, uncaught: [] });
});

function outputOf(write, ...others) {
  const writer = new ClassWriter('Bad');
  writer.method(...MAIN, write(new Code(), writer), { stack: 4, locals: 4 });
  const files = [writer, ...others].map((other) => [`${other.name}.class`, other.finish()]);
  return runProgram(new Map(files), 'Bad').output;
}

describe('the verifier refuses', () => {
  const length = (writer) => writer.member('java/lang/String', 'length', '()I');
  test.each([
    ['an int as an object', (code) => code.op(3, 191)],
    ['an object as an int', (code) => code.op(42, 42, 96, 177)],
    ['an array as a String', (code, writer) => code.op(42).with(182, length(writer)).op(177)],
    ['objects as ints', (code) => code.op(42, 3, 46, 177)],
    ['half of a long', (code) => code.op(9, 87, 177)],
    ['a long that was half overwritten', (code) => code.op(9, 64, 3, 61, 31, 177)],
    ['an empty stack', (code) => code.op(87, 177)],
    ['a stack that overflows', (code) => code.op(3, 3, 3, 3, 3, 177)],
    ['a stack that grows in a loop', (code) => code.label('top').op(3).jump(167, 'top')],
    ['a local that was never set', (code) => code.op(27, 177)],
    ['a local that is not there', (code) => code.op(3, 54, 9, 177)],
    [
      'a local of two types',
      (code) => code.op(3, 60, 3).jump(153, 'on').op(1, 76).label('on').op(27, 177),
    ],
    ['running off the end', (code) => code.op(0)],
    ['a jump into an instruction', (code) => code.op(17, 0, 0, 167, 255, 254)],
    ['the wrong return', (code) => code.op(3, 172)],
    ['an unknown opcode', (code) => code.op(254)],
    ['a return address that is an int', (code) => code.op(3, 60, 169, 1)],
    [
      'an unconstructed object',
      (code, writer) =>
        code.with(187, writer.class('java/lang/String')).with(182, length(writer)).op(177),
    ],
    [
      'a second constructor call',
      (code, writer) =>
        code
          .with(19, writer.string('a'))
          .with(183, writer.member('java/lang/String', '<init>', '()V'))
          .op(177),
    ],
    ['a constant of the wrong kind', (code, writer) => code.with(187, writer.int(1)).op(177)],
  ])('%s', (_, write) => {
    expect(outputOf(write)).toMatch(/^Uncaught java\.lang\.VerifyError: /);
  });
});

describe('a class', () => {
  const making = (name) => (code, writer) => code.with(187, writer.class(name)).op(177);

  test('that is missing hurts only once it is used', () => {
    const skipping = (code, writer) =>
      making('Gone')(code.op(4).jump(153, 'use').op(177).label('use'), writer);
    expect(outputOf(skipping)).toBe('');
    expect(outputOf(making('Gone'))).toBe('Uncaught java.lang.NoClassDefFoundError: Gone\n');
  });

  test.each([
    ['Loop', 'ClassCircularityError'],
    ['java/lang/String', 'IncompatibleClassChangeError'],
    ['[I', 'IncompatibleClassChangeError'],
  ])('that extends %s is refused', (superName, error) => {
    expect(outputOf(making('Loop'), new ClassWriter('Loop', superName))).toContain(
      `java.lang.${error}`,
    );
  });

  test("cannot replace one of the library's", () => {
    const fake = new ClassWriter('java/lang/Math').method('abs', '(I)I', new Code().op(1, 191));
    const call = (code, writer) =>
      code
        .op(3)
        .with(184, writer.member('java/lang/Math', 'abs', '(I)I'))
        .op(177);
    expect(outputOf(call, fake)).toBe('');
  });

  test.each(['__proto__', 'constructor', '");throw 1//', '#1 $a ${1}'])(
    'called %s stays text',
    (name) => {
      const other = new ClassWriter(name);
      const print = new Code()
        .with(178, other.member('java/lang/System', 'out', 'Ljava/io/PrintStream;'))
        .with(19, other.string(name))
        .with(182, other.member('java/io/PrintStream', 'print', '(Ljava/lang/String;)V'))
        .op(177);
      const call = (code, writer) => code.with(184, writer.member(name, name, '()V')).op(177);
      expect(outputOf(call, other.method(name, '()V', print))).toBe(name);
    },
  );
});
