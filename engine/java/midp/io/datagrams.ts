import { libraryClass } from '../../vm/library';

export const DATAGRAM = libraryClass('javax.microedition.io.Datagram', {
  kind: 'interface',
  implements: ['DataInput', 'DataOutput'],
  methods: {
    'String getAddress()': null,
    'byte[] getData()': null,
    'int getLength()': null,
    'int getOffset()': null,
    'void setAddress(String)': null,
    'void setAddress(Datagram)': null,
    'void setLength(int)': null,
    'void setData(byte[], int, int)': null,
    'void reset()': null,
  },
});

export const DATAGRAM_CONNECTION = libraryClass('javax.microedition.io.DatagramConnection', {
  kind: 'interface',
  implements: ['Connection'],
  methods: {
    'int getMaximumLength()': null,
    'int getNominalLength()': null,
    'void send(Datagram)': null,
    'void receive(Datagram)': null,
    'Datagram newDatagram(int)': null,
    'Datagram newDatagram(int, String)': null,
    'Datagram newDatagram(byte[], int)': null,
    'Datagram newDatagram(byte[], int, String)': null,
  },
});

export const UDP_DATAGRAM_CONNECTION = libraryClass('javax.microedition.io.UDPDatagramConnection', {
  kind: 'interface',
  implements: ['DatagramConnection'],
  methods: { 'String getLocalAddress()': null, 'int getLocalPort()': null },
});
