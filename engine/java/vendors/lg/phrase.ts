// LG's tracks of short sounds, which play over one another.
import { noTones, type Clip } from '../../midp/media/clip';
import {
  EVENT,
  followPosition,
  mediaMsOf,
  settle,
  STAGE,
  start,
  stop,
  type Player,
} from '../../midp/media/playback';
import { createPlayer } from '../../midp/media/player';
import { fail } from '../../vm/errors';
import { libraryClass, slot, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { doNothing, intConstants, interfaceOf } from '../declaring';
import { isHalted, isPlaying, playerOfData, playerOfResource, setLevel } from '../sounds';

const PACKAGE = 'mmpp.media.phrase';
const TRACKS = 4;
const LOUDEST = 127;
const USUAL = { DEFAULT_VOLUME: 100, DEFAULT_PANPOT: 64 };
const STATE = { NO_DATA: 1, READY: 2, PLAY: 3, ENDING: 4, PAUSE: 5 };
const ROLE = { MASTER: 0, SLAVE: 1 };
const NEWS = { ended: -1, looped: -2 };

class Phrase extends JavaObject {
  clip: Clip = noTones();
}

class Track extends JavaObject {
  number = 0;
  phrase: Phrase | null = null;
  player: Player | null = null;
  master: Track | null = null;
  listener: JavaObject | null = null;
  volume = USUAL.DEFAULT_VOLUME;
  pan = USUAL.DEFAULT_PANPOT;
  isMuted = false;
}

declare module '../../vm/signature' {
  interface JavaTypes {
    PhraseData: Phrase;
    PhraseTrack: Track;
  }
}

const DECK = slot<{ player: JavaObject | null; tracks: Track[] }>('lg.phrases', () => ({
  player: null,
  tracks: [],
}));

function followLevel({ player, volume, isMuted }: Track): void {
  if (player) setLevel(player, isMuted ? 0 : volume, LOUDEST);
}

function load(vm: Vm, self: Track, phrase: Phrase | null): void {
  if (self.player) stop(vm, self.player);
  self.phrase = phrase;
  self.player = phrase && createPlayer(vm, phrase.clip);
  self.player?.listeners.add(self);
  followLevel(self);
}

/** A master's slaves do as it does. */
const together = (act: (vm: Vm, player: Player) => void) => (vm: Vm, self: Track) => {
  for (const track of vm.state(DECK).tracks)
    if (track.player && (track === self || track.master === self)) act(vm, track.player);
};

function rewind(vm: Vm, player: Player): void {
  stop(vm, player);
  player.positionMs = 0;
}

function resume(vm: Vm, player: Player): void {
  if (isHalted(player)) start(vm, player);
}

const playing = (times: number) =>
  together((vm, player) => {
    rewind(vm, player);
    player.playsLeft = player.loopCount = times > 0 ? times : Infinity;
    start(vm, player);
  });

function close(vm: Vm, closed: readonly Track[]): void {
  const deck = vm.state(DECK);
  for (const track of closed) load(vm, track, null);
  deck.tracks = deck.tracks.filter((track) => !closed.includes(track));
}

const onEveryTrack = (act: (vm: Vm, player: Player) => void) => (vm: Vm) => {
  for (const { player } of vm.state(DECK).tracks) if (player) act(vm, player);
};

export const PHRASE_DATA = libraryClass(`${PACKAGE}.PhraseData`, {
  state: Phrase,
  methods: {
    'new(byte[])': (vm, self, { data }) => void (self.clip = playerOfData(vm, data).clip),
    'new(String)': (vm, self, name) => void (self.clip = playerOfResource(vm, name).clip),
    'int getSize()': (_, self) => self.clip.bytes.length,
    'int getUseTracks()': () => 1,
  },
});

export const PHRASE_TRACK = libraryClass(`${PACKAGE}.PhraseTrack`, {
  state: Track,
  implements: ['PlayerListener'],
  statics: intConstants({ ...USUAL, ...STATE, ...ROLE }),
  methods: {
    'void setPhraseData(PhraseData)': load,
    'PhraseData getPhraseData()': (_, self) => self.phrase,
    'void removePhraseData()': (vm, self) => load(vm, self, null),
    'void setMaster(PhraseTrack?)': (_, self, master) => void (self.master = master),
    'PhraseTrack getMaster()': (_, self) => self.master,
    'int getIsMaster()': (_, self) => (self.master ? ROLE.SLAVE : ROLE.MASTER),
    'void setPhraseTrackListener(PhraseTrackListener?)': (_, self, listener) =>
      void (self.listener = listener),
    'int getNumber()': (_, self) => self.number,
    'int getPanpot()': (_, self) => self.pan,
    'void setPanpot(int)': (_, self, pan) => void (self.pan = pan),
    'int getVolume()': (_, self) => self.volume,
    'void setVolume(int)'(_, self, volume) {
      self.volume = volume < 0 ? USUAL.DEFAULT_VOLUME : volume;
      followLevel(self);
    },
    'boolean getMute()': (_, self) => self.isMuted,
    'void setMute(boolean)'(_, self, isMuted) {
      self.isMuted = isMuted;
      followLevel(self);
    },
    'int getState()'(vm, { player }) {
      if (!player) return STATE.NO_DATA;
      if (isPlaying(vm, player)) return STATE.PLAY;
      return isHalted(player) ? STATE.PAUSE : STATE.READY;
    },
    'void play()': playing(1),
    'void play(int)': (vm, self, times) => playing(times)(vm, self),
    'void pause()': together(stop),
    'void resume()': together(resume),
    'void stop()': together(rewind),
    'int getPlayingTime()': (_, { player }) => player?.clip.durationMs ?? 0,
    'int getPosition()'(vm, { player }) {
      if (player) settle(vm, player);
      return player ? mediaMsOf(player) : 0;
    },
    'void seek(int)'(vm, { player }, ms) {
      if (!player) return;
      settle(vm, player);
      player.positionMs = Math.max(0, ms);
      followPosition(vm, player);
    },
    'void playerUpdate(Player, String, Object?)'(vm, { listener, number }, player, event) {
      const news = player.stage === STAGE.started ? NEWS.looped : NEWS.ended;
      if (listener && event === EVENT.endOfMedia)
        vm.call(listener, 'void eventNotify(int, int)', number, news);
    },
  },
});

export const PHRASE_PLAYER = libraryClass(`${PACKAGE}.PhrasePlayer`, {
  methods: {
    'static PhrasePlayer getPlayer()': (vm) =>
      (vm.state(DECK).player ??= vm.create(JavaObject, 'PhrasePlayer')),
    'int getTrackCount()': () => TRACKS,
    'PhraseTrack getTrack()'(vm) {
      const { tracks } = vm.state(DECK);
      if (tracks.length >= TRACKS) fail('IllegalStateException', 'Every track is taken');
      const track = vm.create(Track);
      while (tracks.some(({ number }) => number === track.number)) track.number++;
      tracks.push(track);
      return track;
    },
    'void closeTrack(PhraseTrack)': (vm, _, track) => close(vm, [track]),
    'void closePlayer()': (vm) => close(vm, vm.state(DECK).tracks),
    'void kill()': onEveryTrack(rewind),
    'void pause()': onEveryTrack(stop),
    'void resume()': onEveryTrack(resume),
    'static void handleEvent(int, int)': doNothing,
  },
});

export const PHRASE_LISTENER = interfaceOf(`${PACKAGE}.PhraseTrackListener`, [
  'void eventNotify(int, int)',
]);
