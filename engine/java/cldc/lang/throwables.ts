import { libraryClass, routine, type LibraryClass } from '../../vm/library';
import { Throwable } from '../../vm/model';
import { printToHost } from '../console';

/** A class that adds nothing to its superclass but its name. */
export function throwableClass(name: string, superclass: string): LibraryClass {
  return libraryClass(name, {
    extends: superclass,
    state: Throwable,
    methods: {
      'new()': () => {},
      'new(StringRef?)': (_, self, message) => void (self.message = message),
    },
  });
}

const describe = routine('Throwable.toString', (vm, { error }: { error: Throwable }) => {
  const message = vm.call(error, 'String getMessage()');
  return message === null ? error.type.javaName : `${error.type.javaName}: ${message}`;
});

const print = routine('Throwable.printStackTrace', (vm, { error }: { error: Throwable }) => {
  const line = `${vm.call(error, 'String toString()')}\n`;
  printToHost(vm, line);
});

export const THROWABLE = libraryClass('java.lang.Throwable', {
  state: Throwable,
  methods: {
    'new()': () => {},
    'new(StringRef?)': (_, self, message) => void (self.message = message),
    'String getMessage()': (_, self) => self.message,
    'String toString()': (vm, error) => describe(vm, { error }),
    'void printStackTrace()': (vm, error) => print(vm, { error }),
    'void printStackTrace(PrintStream)': (vm, error, stream) =>
      vm.call(stream, 'void println(Object)', error),
  },
});

/** By superclass. CLDC leaves most errors out, but the VM has a use for them. */
const FAMILIES = {
  Throwable: ['Exception', 'Error'],
  Exception: [
    'RuntimeException',
    'ClassNotFoundException',
    'IllegalAccessException',
    'InstantiationException',
    'InterruptedException',
  ],
  RuntimeException: [
    'ArithmeticException',
    'ArrayStoreException',
    'ClassCastException',
    'IllegalArgumentException',
    'IllegalMonitorStateException',
    'IllegalStateException',
    'IndexOutOfBoundsException',
    'NegativeArraySizeException',
    'NullPointerException',
    'SecurityException',
    'UnsupportedOperationException',
  ],
  IllegalArgumentException: ['IllegalThreadStateException', 'NumberFormatException'],
  Error: ['VirtualMachineError', 'NoClassDefFoundError', 'LinkageError'],
  VirtualMachineError: ['OutOfMemoryError', 'StackOverflowError'],
  LinkageError: [
    'ClassFormatError',
    'ClassCircularityError',
    'ExceptionInInitializerError',
    'IncompatibleClassChangeError',
    'VerifyError',
  ],
  ClassFormatError: ['UnsupportedClassVersionError'],
  IncompatibleClassChangeError: [
    'AbstractMethodError',
    'InstantiationError',
    'NoSuchFieldError',
    'NoSuchMethodError',
  ],
};

export const THROWABLES = Object.entries(FAMILIES).flatMap(([superclass, names]) =>
  names.map((name) => throwableClass(`java.lang.${name}`, superclass)),
);

export const INDEX_EXCEPTIONS = ['Array', 'String'].map((kind) =>
  libraryClass(`java.lang.${kind}IndexOutOfBoundsException`, {
    extends: 'IndexOutOfBoundsException',
    state: Throwable,
    methods: {
      'new()': () => {},
      'new(StringRef?)': (_, self, message) => void (self.message = message),
      'new(int)': (vm, self, index) =>
        void (self.message = vm.string(`${kind} index out of range: ${index}`)),
    },
  }),
);
