import { fail } from '../../vm/errors';
import { libraryClass, routine } from '../../vm/library';
import type { JavaObject } from '../../vm/model';
import { notify, waitOn } from './waiting';

const MAX_NANOSECONDS = 999_999;

const describe = routine('Object.toString', (vm, { object }: { object: JavaObject }) => {
  const hash = vm.call(object, 'int hashCode()');
  return `${object.type.javaName}@${(hash >>> 0).toString(16)}`;
});

export const OBJECT = libraryClass('java.lang.Object', {
  methods: {
    'new()': () => {},
    'Class getClass()': (vm, self) => vm.classObjectOf(self.type),
    'int hashCode()': (vm, self) => vm.identityOf(self),
    'boolean equals(Object?)': (_, self, other) => self === other,
    'String toString()': (vm, object) => describe(vm, { object }),
    'void notify()': (vm, self) => notify(vm, self, 1),
    'void notifyAll()': (vm, self) => notify(vm, self, Infinity),
    'void wait()': (vm, self) => waitOn(vm, self, 0),
    'void wait(long)': (vm, self, ms) => waitOn(vm, self, Number(ms)),
    'void wait(long, int)'(vm, self, ms, nanoseconds) {
      if (ms < 0n || nanoseconds < 0 || nanoseconds > MAX_NANOSECONDS)
        fail('IllegalArgumentException');
      waitOn(vm, self, Number(ms) + nanoseconds / (MAX_NANOSECONDS + 1));
    },
  },
});
