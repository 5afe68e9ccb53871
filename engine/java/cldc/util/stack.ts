import { fail } from '../../vm/errors';
import { libraryClass, routine } from '../../vm/library';
import type { JavaObject } from '../../vm/model';
import { lockingRoutine } from './locking';
import { lastIndexOf, removeElementAt, USUAL_CAPACITY, Vector } from './vector';

interface Operands {
  self: Vector;
  element: JavaObject | null;
}

const peek = (self: Vector) =>
  self.elementCount === 0 ? fail('EmptyStackException') : self.at(self.elementCount - 1);

const pushByCall = routine('Stack.push', (vm, { self, element }: Operands) => {
  vm.call(self, 'void addElement(Object)', element);
  return element;
});

const pop = lockingRoutine('Stack.pop', (vm, state: Operands & { index: number | null }) => {
  if (state.index === null) {
    state.element = peek(state.self);
    state.index = state.self.elementCount - 1;
  }
  removeElementAt(vm, state.self, state.index);
  return state.element;
});

const search = lockingRoutine('Stack.search', (vm, { self, element }: Operands) => {
  const index = lastIndexOf(vm, self, element);
  return index < 0 ? index : self.elementCount - index;
});

export const STACK = libraryClass('java.util.Stack', {
  extends: 'Vector',
  state: Vector,
  methods: {
    'new()': (vm, self) => void (self.elementData = vm.newArray('Object', USUAL_CAPACITY)),
    'synchronized Object push(Object?)'(vm, self, element) {
      if (!self.isPlain) return pushByCall(vm, { self, element });
      self.insert(vm, self.elementCount, element);
      return element;
    },
    'Object pop()': (vm, self) => pop(vm, { self, element: null, index: null }),
    'synchronized Object peek()': (_, self) => peek(self),
    'boolean empty()': (_, self) => self.elementCount === 0,
    'int search(Object?)': (vm, self, element) => search(vm, { self, element }),
  },
});
