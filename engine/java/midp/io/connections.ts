// No connection ever opens, but games name these, and some implement them.
import { libraryClass } from '../../vm/library';

export const CONNECTION = libraryClass('javax.microedition.io.Connection', {
  kind: 'interface',
  methods: { 'void close()': null },
});

export const INPUT_CONNECTION = libraryClass('javax.microedition.io.InputConnection', {
  kind: 'interface',
  implements: ['Connection'],
  methods: { 'InputStream openInputStream()': null, 'DataInputStream openDataInputStream()': null },
});

export const OUTPUT_CONNECTION = libraryClass('javax.microedition.io.OutputConnection', {
  kind: 'interface',
  implements: ['Connection'],
  methods: {
    'OutputStream openOutputStream()': null,
    'DataOutputStream openDataOutputStream()': null,
  },
});

export const STREAM_CONNECTION = libraryClass('javax.microedition.io.StreamConnection', {
  kind: 'interface',
  implements: ['InputConnection', 'OutputConnection'],
});

export const CONTENT_CONNECTION = libraryClass('javax.microedition.io.ContentConnection', {
  kind: 'interface',
  implements: ['StreamConnection'],
  methods: { 'String getType()': null, 'String getEncoding()': null, 'long getLength()': null },
});

export const STREAM_CONNECTION_NOTIFIER = libraryClass(
  'javax.microedition.io.StreamConnectionNotifier',
  {
    kind: 'interface',
    implements: ['Connection'],
    methods: { 'StreamConnection acceptAndOpen()': null },
  },
);

export const COMM_CONNECTION = libraryClass('javax.microedition.io.CommConnection', {
  kind: 'interface',
  implements: ['StreamConnection'],
  methods: { 'int getBaudRate()': null, 'int setBaudRate(int)': null },
});

export const SOCKET_CONNECTION = libraryClass('javax.microedition.io.SocketConnection', {
  kind: 'interface',
  implements: ['StreamConnection'],
  statics: {
    'byte DELAY': 0,
    'byte LINGER': 1,
    'byte KEEPALIVE': 2,
    'byte RCVBUF': 3,
    'byte SNDBUF': 4,
  },
  methods: {
    'void setSocketOption(byte, int)': null,
    'int getSocketOption(byte)': null,
    'String getLocalAddress()': null,
    'int getLocalPort()': null,
    'String getAddress()': null,
    'int getPort()': null,
  },
});

export const SERVER_SOCKET_CONNECTION = libraryClass(
  'javax.microedition.io.ServerSocketConnection',
  {
    kind: 'interface',
    implements: ['StreamConnectionNotifier'],
    methods: { 'String getLocalAddress()': null, 'int getLocalPort()': null },
  },
);

export const SECURE_CONNECTION = libraryClass('javax.microedition.io.SecureConnection', {
  kind: 'interface',
  implements: ['SocketConnection'],
  methods: { 'SecurityInfo getSecurityInfo()': null },
});
