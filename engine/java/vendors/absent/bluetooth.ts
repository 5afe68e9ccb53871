// A phone whose Bluetooth is off, and stays so. What a game makes before it asks can still be made.
import { throwableClass } from '../../cldc/lang/throwables';
import { fail } from '../../vm/errors';
import { libraryClass } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { interfaceOf } from '../declaring';

const PACKAGE = 'javax.bluetooth';
/** What follows a short UUID's own 32 bits. */
const BASE_UUID = '00001000800000805F9B34FB';

class Uuid extends JavaObject {
  digits = '';
}

function setDigits(self: Uuid, digits: string, isShort: boolean): void {
  if (digits === '' || digits.length > (isShort ? 8 : 32)) fail('IllegalArgumentException');
  if (/[^\da-f]/i.test(digits)) fail('NumberFormatException');
  self.digits = (digits.toUpperCase() + (isShort ? BASE_UUID : '')).replace(/^0+(?=.)/, '');
}

export const UUID = libraryClass(`${PACKAGE}.UUID`, {
  state: Uuid,
  methods: {
    'new(long)': (_, self, value) => setDigits(self, value < 0 ? '' : value.toString(16), true),
    'new(String, boolean)': (_, self, digits, isShort) => setDigits(self, digits, isShort),
    'String toString()': (_, self) => self.digits,
    'boolean equals(Object?)': (_, self, other) =>
      other instanceof Uuid && other.digits === self.digits,
    'int hashCode()': (_, self) => Number.parseInt(self.digits.slice(0, 7), 16),
  },
});

export const LOCAL_DEVICE = libraryClass(`${PACKAGE}.LocalDevice`, {
  methods: {
    'static LocalDevice getLocalDevice()': () =>
      fail('BluetoothStateException', 'Bluetooth is off'),
    'static boolean isPowerOn()': () => false,
    'static String getProperty(String?)': () => null,
  },
});

export const BLUETOOTH = [
  ...['DataElement', 'DeviceClass', 'DiscoveryAgent', 'RemoteDevice'].map((name) =>
    libraryClass(`${PACKAGE}.${name}`, {}),
  ),
  ...[
    'BluetoothStateException',
    'BluetoothConnectionException',
    'ServiceRegistrationException',
  ].map((name) => throwableClass(`${PACKAGE}.${name}`, 'IOException')),
  interfaceOf(`${PACKAGE}.ServiceRecord`, []),
  interfaceOf(`${PACKAGE}.DiscoveryListener`, []),
  interfaceOf(`${PACKAGE}.L2CAPConnection`, [], 'Connection'),
  interfaceOf(`${PACKAGE}.L2CAPConnectionNotifier`, [], 'Connection'),
];
