// A phone with no signal: nothing is ever reached.
import { throwableClass } from '../../cldc/lang/throwables';
import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';

const MODE = { read: 1, write: 2, both: 3 };
/** Failing takes a moment, so that a game which retries for ever leaves the computer idle. */
const SEARCH_MS = 100;

const searchForSignal = routine('Connector.open', (vm, { untilMs }: { untilMs: number }): never => {
  if (vm.nowMs < untilMs) vm.threads.park(null, untilMs);
  return fail('ConnectionNotFoundException', 'No signal');
});

export function connect(vm: Vm, address: string | null, mode = MODE.both): never {
  if (address === null || address.indexOf(':') < 1)
    fail('IllegalArgumentException', 'The address names no protocol');
  if (!Object.values(MODE).includes(mode)) fail('IllegalArgumentException', 'No such mode');
  return searchForSignal(vm, { untilMs: vm.nowMs + SEARCH_MS });
}

export const CONNECTION_NOT_FOUND = throwableClass(
  'javax.microedition.io.ConnectionNotFoundException',
  'IOException',
);

export const CONNECTOR = libraryClass('javax.microedition.io.Connector', {
  statics: { 'int READ': MODE.read, 'int WRITE': MODE.write, 'int READ_WRITE': MODE.both },
  methods: {
    'static Connection open(String?)': connect,
    'static Connection open(String?, int)': connect,
    'static Connection open(String?, int, boolean)': connect,
    'static InputStream openInputStream(String?)': connect,
    'static OutputStream openOutputStream(String?)': connect,
    'static DataInputStream openDataInputStream(String?)': connect,
    'static DataOutputStream openDataOutputStream(String?)': connect,
  },
});
