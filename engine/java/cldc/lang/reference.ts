import { libraryClass, slot, type Vm } from '../../vm/library';
import { WeakHolder } from '../../vm/model';

const WEAK_REFERENCES = slot('lang.weakReferences', () => ({ hasAny: false }));

/** Games ask for this every frame, and only one with weak references can tell whether it was done. */
export function collectGarbage(vm: Vm): void {
  if (!vm.state(WEAK_REFERENCES).hasAny) return;
  vm.requestCollection();
  vm.threads.park(null, vm.nowMs);
}

export const REFERENCE = libraryClass('java.lang.ref.Reference', {
  kind: 'abstract',
  state: WeakHolder,
  methods: {
    'Object get()': (_, self) => self.referent,
    'void clear()': (_, self) => void (self.referent = null),
  },
});

export const WEAK_REFERENCE = libraryClass('java.lang.ref.WeakReference', {
  extends: 'Reference',
  state: WeakHolder,
  methods: {
    'new(Object?)'(vm, self, referent) {
      self.referent = referent;
      vm.state(WEAK_REFERENCES).hasAny = true;
    },
  },
});
