import { flashBacklight, vibrate } from '../../midp/lcdui/buzz';
import { Canvas } from '../../midp/lcdui/canvas';
import { fail } from '../../vm/errors';
import { libraryClass } from '../../vm/library';
import { doNothing, intConstants } from '../declaring';

const FULL = 100;

function requirePercent(value: number): void {
  if (value < 0 || value > FULL) fail('IllegalArgumentException');
}

const refuseCommands = () => fail('IllegalStateException', 'A FullCanvas has no commands');

export const FULL_CANVAS = libraryClass('com.nokia.mid.ui.FullCanvas', {
  kind: 'abstract',
  extends: 'Canvas',
  state: Canvas,
  statics: intConstants({
    KEY_UP_ARROW: -1,
    KEY_DOWN_ARROW: -2,
    KEY_LEFT_ARROW: -3,
    KEY_RIGHT_ARROW: -4,
    KEY_SOFTKEY3: -5,
    KEY_SOFTKEY1: -6,
    KEY_SOFTKEY2: -7,
    KEY_SEND: -10,
    KEY_END: -11,
  }),
  methods: {
    'protected new()': (_, self) => void (self.isFullScreen = true),
    'void addCommand(Command?)': refuseCommands,
    'void setCommandListener(CommandListener?)': refuseCommands,
  },
});

export const DEVICE_CONTROL = libraryClass('com.nokia.mid.ui.DeviceControl', {
  methods: {
    'static void setLights(int, int)': (_, _light, level) => requirePercent(level),
    'static void flashLights(long)': (vm, ms) => flashBacklight(vm, Number(ms)),
    'static void startVibra(int, long)'(vm, strength, ms) {
      requirePercent(strength);
      if (strength > 0) vibrate(vm, Number(ms));
    },
    'static void stopVibra()': doNothing,
  },
});
