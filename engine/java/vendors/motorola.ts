import { throwableClass } from '../cldc/lang/throwables';
import { vibrate } from '../midp/lcdui/buzz';
import { libraryClass, type Vm } from '../vm/library';
import { JavaObject } from '../vm/model';
import { doNothing, interfaceOf } from './declaring';

/** For a motor that is turned on with no end given. */
const BUZZ_MS = 400;
/** What a request for the fun lights answers. */
const SUCCESS = 0;
const REGION_IDS = [1, 2, 3, 4];

export const LIGHTING = libraryClass('com.motorola.multimedia.Lighting', {
  methods: { 'static void backlightOn()': doNothing, 'static void backlightOff()': doNothing },
});

export const VIBRATOR = libraryClass('com.motorola.multimedia.Vibrator', {
  methods: {
    'static void vibrateFor(int)': vibrate,
    'static void vibratePeriodically(int)': vibrate,
    'static void vibratePeriodically(int, int)': vibrate,
    'static void vibratorOn()': (vm) => vibrate(vm, BUZZ_MS),
    'static void vibratorOff()': doNothing,
    'static void setVibrateTone(int)': doNothing,
  },
});

class Light extends JavaObject {
  id = 0;
  colour = 0;
}

const lightNumbered = (vm: Vm, id: number) => Object.assign(vm.create(Light), { id });

function setColour(self: Light, colour: number): number {
  self.colour = colour;
  return SUCCESS;
}

/** They keep their colours, and light nothing. */
export const LIGHT = libraryClass('com.motorola.funlight.Light', {
  kind: 'final',
  implements: ['Region'],
  state: Light,
  methods: {
    'int getID()': (_, self) => self.id,
    'int getColor()': (_, self) => self.colour,
    'int setColor(int)': (_, self, colour) => setColour(self, colour),
    'int setColor(byte, byte, byte)': (_, self, ...parts) =>
      setColour(
        self,
        parts.reduce((colour, part) => (colour << 8) | (part & 0xff), 0),
      ),
    'int getControl()': () => SUCCESS,
    'void releaseControl()': doNothing,
  },
});

export const REGION = interfaceOf('com.motorola.funlight.Region', Object.keys(LIGHT.signatures));

export const FUN_LIGHT = libraryClass('com.motorola.funlight.FunLight', {
  methods: {
    'static int getControl()': () => SUCCESS,
    'static void releaseControl()': doNothing,
    'static int setColor(int)': () => SUCCESS,
    'static int setColor(byte, byte, byte)': () => SUCCESS,
    'static Region getRegion(int)': lightNumbered,
    'static int[] getRegionsIDs()': (vm) => vm.arrayOf(Int32Array.from(REGION_IDS)),
    'static Region[] getRegions()'(vm) {
      const regions = vm.newArray('Region', REGION_IDS.length);
      for (const [at, id] of REGION_IDS.entries()) regions.data[at] = lightNumbered(vm, id);
      return regions;
    },
  },
});

export const FUN_LIGHT_EXCEPTION = throwableClass(
  'com.motorola.funlight.FunLightException',
  'RuntimeException',
);
