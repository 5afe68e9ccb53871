import { fail } from '../../vm/errors';
import { libraryClass } from '../../vm/library';
import { currentTimeMs } from '../host';
import { openConsole } from '../io/print-stream';
import { copyArray } from './array-copy';
import { collectGarbage } from './reference';
import { refuseExit } from './runtime';

/** So that a loop which only watches the clock costs the computer little. */
const CLOCK_READING_MS = 0.02;

export const SYSTEM = libraryClass('java.lang.System', {
  kind: 'final',
  statics: { 'PrintStream out': openConsole, 'PrintStream err': openConsole },
  methods: {
    'static long currentTimeMillis()'(vm) {
      vm.spendMs(CLOCK_READING_MS);
      return BigInt(currentTimeMs(vm));
    },
    'static void arraycopy(Object, int, Object, int, int)': copyArray,
    'static int identityHashCode(Object?)': (vm, object) => (object ? vm.identityOf(object) : 0),
    'static String getProperty(String)': (vm, key) =>
      key === '' ? fail('IllegalArgumentException', 'The key is empty') : vm.host.property(key),
    'static void exit(int)': refuseExit,
    'static void gc()': collectGarbage,
  },
});
