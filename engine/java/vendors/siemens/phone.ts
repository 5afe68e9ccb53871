// The light, the motor, and the ways out of a phone that has no signal.
import { throwableClass } from '../../cldc/lang/throwables';
import { vibrate } from '../../midp/lcdui/buzz';
import { LIFE } from '../../midp/midlet';
import { stringArray } from '../../midp/string-array';
import { fail } from '../../vm/errors';
import { libraryClass } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { doNothing, interfaceOf } from '../declaring';

/** For a motor that is turned on with no end given. */
const BUZZ_MS = 400;

const noSignal = () => fail('IOException', 'No signal');

export const LIGHT = libraryClass('com.siemens.mp.game.Light', {
  methods: {
    'new()': doNothing,
    'static void setLightOn()': doNothing,
    'static void setLightOff()': doNothing,
  },
});

export const LED_CONTROL = libraryClass('com.siemens.mp.m55.Ledcontrol', {
  methods: {
    'static void switchON(int)': doNothing,
    'static void switchOFF(int)': doNothing,
    'static void playPattern(int)': doNothing,
    'static void stopPattern()': doNothing,
  },
});

export const VIBRATOR = libraryClass('com.siemens.mp.game.Vibrator', {
  methods: {
    'new()': doNothing,
    'static void triggerVibrator(int)': (vm, ms) => vibrate(vm, Math.max(0, ms)),
    'static void startVibrator()': (vm) => vibrate(vm, BUZZ_MS),
    'static void stopVibrator()': doNothing,
  },
});

export const NOT_ALLOWED = throwableClass('com.siemens.mp.NotAllowedException', 'Exception');

export const SMS = libraryClass('com.siemens.mp.gsm.SMS', {
  methods: {
    'static int send(String, String)': noSignal,
    'static int send(String, byte[])': noSignal,
  },
});

export const CALL = libraryClass('com.siemens.mp.gsm.Call', {
  methods: { 'new()': doNothing, 'static void start(String)': noSignal },
});

export const PHONE_BOOK = libraryClass('com.siemens.mp.gsm.PhoneBook', {
  methods: { 'new()': doNothing, 'static String[] getMDN()': (vm) => stringArray(vm, []) },
});

class Link extends JavaObject {
  listener: JavaObject | null = null;
}

export const CONNECTION = libraryClass('com.siemens.mp.io.Connection', {
  state: Link,
  methods: {
    'new(String)': doNothing,
    'void send(byte[])': noSignal,
    'void setListener(ConnectionListener?)': (_, self, listener) => void (self.listener = listener),
    'ConnectionListener getListener()': (_, self) => self.listener,
  },
});

export const CONNECTION_LISTENER = interfaceOf('com.siemens.mp.io.ConnectionListener', [
  'void receiveData(byte[])',
]);

export const MIDLET = libraryClass('com.siemens.mp.MIDlet', {
  methods: {
    'new()': doNothing,
    'static void notifyDestroyed()': (vm) => void (vm.state(LIFE).hasEnded = true),
    'static void notifyPaused()': (vm) => void (vm.state(LIFE).isPaused = true),
    'static String getAppProperty(String)': (vm, name) => vm.host.appProperty(name),
    'static boolean platformRequest(String)': () =>
      fail('ConnectionNotFoundException', 'No signal'),
    'static String[] getSupportedProtocols()': (vm) => stringArray(vm, []),
  },
});
