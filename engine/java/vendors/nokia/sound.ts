import { clipOfBeeps } from '../../midp/media/clip';
import { EVENT, stop, type Player } from '../../midp/media/playback';
import { createPlayer } from '../../midp/media/player';
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject, type JavaArray } from '../../vm/model';
import { intConstants, interfaceOf } from '../declaring';
import {
  isPlaying,
  playAlone,
  playerOfData,
  resumeIfHalted,
  setLevel,
  withPlayer,
} from '../sounds';

const FORMAT = { FORMAT_TONE: 1, FORMAT_WAV: 5 };
const STATE = { SOUND_PLAYING: 0, SOUND_STOPPED: 1, SOUND_UNINITIALIZED: 3 };
const LOUDEST = 255;
const FOR_EVER = 0;

class Sound extends JavaObject {
  /** Null once it is released. */
  player: Player | null = null;
  gain = LOUDEST;
  listener: JavaObject | null = null;
}

/** Hears a player for a sound's listener. */
class Watcher extends JavaObject {
  sound: Sound | null = null;
}

function watch(vm: Vm, sound: Sound): void {
  if (sound.listener && sound.player?.listeners.size === 0)
    sound.player.listeners.add(Object.assign(vm.create(Watcher), { sound }));
}

function load(vm: Vm, sound: Sound, player: Player | null): void {
  if (sound.player) stop(vm, sound.player);
  sound.player = player;
  if (player) setLevel(player, sound.gain, LOUDEST);
  watch(vm, sound);
}

function loadData(vm: Vm, sound: Sound, { data }: JavaArray<Int8Array>): void {
  load(vm, sound, playerOfData(vm, data));
}

function loadTone(vm: Vm, sound: Sound, hertz: number, ms: bigint): void {
  if (hertz < 0 || ms <= 0) fail('IllegalArgumentException');
  load(vm, sound, createPlayer(vm, clipOfBeeps(vm, [{ hertz, lengthMs: Number(ms) }])));
}

export const SOUND = libraryClass('com.nokia.mid.sound.Sound', {
  state: Sound,
  statics: intConstants({ ...FORMAT, ...STATE }),
  methods: {
    'new(byte[], int)': loadData,
    'new(int, long)': loadTone,
    'void init(byte[], int)': loadData,
    'void init(int, long)': loadTone,
    'void play(int)'(vm, { player }, loops) {
      if (loops < 0) fail('IllegalArgumentException');
      if (player) playAlone(vm, player, loops === FOR_EVER ? Infinity : loops);
    },
    'void stop()': withPlayer(stop),
    'void resume()': withPlayer(resumeIfHalted),
    'void release()': (vm, self) => load(vm, self, null),
    'int getState()'(vm, { player }) {
      if (!player) return STATE.SOUND_UNINITIALIZED;
      return isPlaying(vm, player) ? STATE.SOUND_PLAYING : STATE.SOUND_STOPPED;
    },
    'void setGain(int)'(_, self, gain) {
      self.gain = Math.max(0, Math.min(LOUDEST, gain));
      if (self.player) setLevel(self.player, self.gain, LOUDEST);
    },
    'int getGain()': (_, self) => self.gain,
    'void setSoundListener(SoundListener?)'(vm, self, listener) {
      self.listener = listener;
      watch(vm, self);
    },
    'static int getConcurrentSoundCount(int)': (_, type) =>
      Object.values(FORMAT).includes(type) ? 1 : fail('IllegalArgumentException'),
    'static int[] getSupportedFormats()': (vm) =>
      vm.arrayOf(Int32Array.from(Object.values(FORMAT))),
  },
});

export const SOUND_LISTENER = interfaceOf('com.nokia.mid.sound.SoundListener', [
  'void soundStateChanged(com.nokia.mid.sound.Sound, int)',
]);

export const WATCHER = libraryClass('com.nokia.mid.sound.Watcher', {
  kind: 'final',
  implements: ['PlayerListener'],
  state: Watcher,
  methods: {
    'void playerUpdate(Player, String, Object?)'(vm, { sound }, player, event) {
      const isLooping = event === EVENT.endOfMedia && isPlaying(vm, player);
      if (!sound?.listener || isLooping) return;
      const state = event === EVENT.started ? STATE.SOUND_PLAYING : STATE.SOUND_STOPPED;
      vm.call(
        sound.listener,
        'void soundStateChanged(com.nokia.mid.sound.Sound, int)',
        sound,
        state,
      );
    },
  },
});
