import { hertzOf } from '../../../sound/formats/score';
import { partOfBytes } from '../../midp/graphics/checks';
import { vibrate } from '../../midp/lcdui/buzz';
import { clipOfBeeps } from '../../midp/media/clip';
import { stop, type Player } from '../../midp/media/playback';
import { fail } from '../../vm/errors';
import { libraryClass, slot, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { doNothing } from '../declaring';
import {
  playAlone,
  playClipAlone,
  playerOfData,
  playerOfResource,
  resumeIfHalted,
  setLevel,
  withPlayer,
} from '../sounds';

const LOUDEST = 5;
const VIBRATION_LEVELS = 3;
/** Its beeps run in semitones from the A of the fourth octave to that of the seventh. */
const BEEPS = { lowest: 69, count: 37 };

const LIGHT = slot('lg.light', () => ({ colour: 0xffffff }));

class MediaPlayer extends JavaObject {
  player: Player | null = null;
  isLooping = false;
  level = LOUDEST;
}

function load(vm: Vm, self: MediaPlayer, player: Player): void {
  if (self.player) stop(vm, self.player);
  self.player = player;
  setLevel(player, self.level, LOUDEST);
}

export const MEDIA_PLAYER = libraryClass('mmpp.media.MediaPlayer', {
  state: MediaPlayer,
  methods: {
    'new()': doNothing,
    'void setMediaLocation(String)': (vm, self, name) => load(vm, self, playerOfResource(vm, name)),
    'void setMediaSource(byte[])': (vm, self, { data }) => load(vm, self, playerOfData(vm, data)),
    'void setMediaSource(byte[], int, int)': (vm, self, { data }, offset, length) =>
      load(vm, self, playerOfData(vm, partOfBytes(data, offset, length))),
    'boolean isPlayBackLoop()': (_, self) => self.isLooping,
    'void setPlayBackLoop(boolean)': (_, self, isLooping) => void (self.isLooping = isLooping),
    'String getVolumeLevel()': (_, self) => String(self.level),
    'void setVolumeLevel(String)'(_, self, text) {
      if (/^\d$/.test(text)) self.level = Number(text);
      if (self.player) setLevel(self.player, self.level, LOUDEST);
    },
    'void start()'(vm, { player, isLooping }) {
      if (player) playAlone(vm, player, isLooping ? Infinity : 1);
    },
    'void stop()'(vm, { player }) {
      if (!player) return;
      stop(vm, player);
      player.positionMs = 0;
    },
    'void pause()': withPlayer(stop),
    'void resume()': withPlayer(resumeIfHalted),
  },
});

export const BEEP = libraryClass('mmpp.media.Beep', {
  kind: 'final',
  methods: {
    'new()': doNothing,
    'static void playBeep(int, int)'(vm, tone, lengthMs) {
      const hertz = hertzOf(BEEPS.lowest + (tone % BEEPS.count));
      playClipAlone(vm, clipOfBeeps(vm, [{ hertz, lengthMs }]));
    },
  },
});

export const VIBRATION = libraryClass('mmpp.media.Vibration', {
  kind: 'final',
  methods: {
    'static int getLevelNum()': () => VIBRATION_LEVELS,
    'static void start(int, int)': (vm, level, ms) => vibrate(vm, level > 0 ? ms : 0),
    'static void stop()': doNothing,
  },
});

export const BACK_LIGHT = libraryClass('mmpp.media.BackLight', {
  kind: 'final',
  methods: {
    'static void on(int)': doNothing,
    'static void off()': doNothing,
    'static int numColors()': () => 1,
    'static void setColor(int)': (vm, colour) => void (vm.state(LIGHT).colour = colour),
    'static int getColor()': (vm) => vm.state(LIGHT).colour,
  },
});

export const LED = libraryClass('mmpp.media.LED', {
  kind: 'final',
  methods: {
    'static int getNumber()': () => 0,
    'static int getColorDepth()': () => 0,
    'static int getColor(int)': () => 0,
    'static void setColor(int, int)': doNothing,
  },
});

export const PHONE = libraryClass('mmpp.phone.Phone', {
  kind: 'final',
  methods: {
    'new()': doNothing,
    'static String getProperty(String)': (vm, name) => vm.host.property(name),
    'static void placeCall(String?)': () => fail('IOException', 'No signal'),
    'static void invokeWAPBrowser(String?)': doNothing,
    'static int getNID()': () => 0,
    'static int getSID()': () => 0,
    'static int getBASEID()': () => 0,
    'static int getBASELAT()': () => 0,
    'static int getBASELONG()': () => 0,
  },
});
