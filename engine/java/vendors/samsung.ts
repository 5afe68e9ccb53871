import { partOfBytes } from '../midp/graphics/checks';
import { vibrate } from '../midp/lcdui/buzz';
import { stop, type Player } from '../midp/media/playback';
import { fail } from '../vm/errors';
import { libraryClass } from '../vm/library';
import { JavaObject } from '../vm/model';
import { doNothing, numbered } from './declaring';
import { playAlone, playerOfData, playerOfResource, resumeIfHalted, setLevel } from './sounds';

const MOST = { loops: 255, volume: 5 };
/** The documents say seconds, but games pass milliseconds too. */
const MOST_SECONDS = 10;

class AudioClip extends JavaObject {
  player: Player | null = null;
}

const playerOf = ({ player }: AudioClip) => player ?? fail('IllegalStateException');

export const AUDIO_CLIP = libraryClass('com.samsung.util.AudioClip', {
  state: AudioClip,
  statics: numbered(['TYPE_MMF', 'TYPE_MP3', 'TYPE_MIDI'], 1),
  methods: {
    'new(int, byte[], int, int)': (vm, self, _type, { data }, offset, length) =>
      void (self.player = playerOfData(vm, partOfBytes(data, offset, length))),
    'new(int, String)': (vm, self, _type, name) => void (self.player = playerOfResource(vm, name)),
    'void play(int, int)'(vm, self, loops, volume) {
      if (loops < 0 || loops > MOST.loops || volume < 0) fail('IllegalArgumentException');
      setLevel(playerOf(self), volume, MOST.volume);
      playAlone(vm, playerOf(self), Math.max(1, loops));
    },
    'void stop()'(vm, self) {
      stop(vm, playerOf(self));
      playerOf(self).positionMs = 0;
    },
    'void pause()': (vm, self) => stop(vm, playerOf(self)),
    'void resume()': (vm, self) => resumeIfHalted(vm, playerOf(self)),
    'static boolean isSupported()': () => true,
  },
});

export const LCD_LIGHT = libraryClass('com.samsung.util.LCDLight', {
  kind: 'final',
  methods: {
    'static boolean isSupported()': () => true,
    'static void on(int)': doNothing,
    'static void off()': doNothing,
  },
});

export const VIBRATION = libraryClass('com.samsung.util.Vibration', {
  kind: 'final',
  methods: {
    'static boolean isSupported()': () => true,
    'static void start(int, int)': (vm, time) =>
      vibrate(vm, time <= MOST_SECONDS ? 1000 * time : time),
    'static void stop()': doNothing,
  },
});

class ShortMessage extends JavaObject {
  to: string | null = null;
  from: string | null = null;
  text: string | null = null;
}

export const SHORT_MESSAGE = libraryClass('com.samsung.util.SM', {
  state: ShortMessage,
  methods: {
    'new()': doNothing,
    'new(String?, String?, String?)': (_, self, to, from, text) =>
      void Object.assign(self, { to, from, text }),
    'void setDestAddress(String?)': (_, self, to) => void (self.to = to),
    'void setCallbackAddress(String?)': (_, self, from) => void (self.from = from),
    'void setData(String?)': (_, self, text) => void (self.text = text),
    'String getDestAddress()': (_, self) => self.to,
    'String getCallbackAddress()': (_, self) => self.from,
    'String getData()': (_, self) => self.text,
  },
});

export const SMS = libraryClass('com.samsung.util.SMS', {
  methods: {
    'static boolean isSupported()': () => false,
    'static void send(SM)': () => fail('IllegalStateException', 'No signal'),
  },
});
