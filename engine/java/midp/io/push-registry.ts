import { fail } from '../../vm/errors';
import { libraryClass } from '../../vm/library';

function refuse(midlet: string | null): never {
  if (midlet === null) fail('ClassNotFoundException');
  return fail('ConnectionNotFoundException', 'Only the player starts a MIDlet');
}

export const PUSH_REGISTRY = libraryClass('javax.microedition.io.PushRegistry', {
  methods: {
    'static void registerConnection(String?, String?, String?)'(_, connection, midlet, filter) {
      if (connection === null || filter === null) fail('IllegalArgumentException');
      refuse(midlet);
    },
    'static long registerAlarm(String?, long)': (_, midlet) => refuse(midlet),
    'static boolean unregisterConnection(String?)': () => false,
    'static String[] listConnections(boolean)': (vm) => vm.newArray('String', 0),
    'static String getMIDlet(String?)': () => null,
    'static String getFilter(String?)': () => null,
  },
});
