import { TONE_SEQUENCE_TYPE } from '../../../sound/formats';
import { MAX_VOLUME, TONE } from '../../../sound/formats/tone-sequence';
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { readClip } from './clip';
import { announce, EVENT, followVolume, STAGE, type Player } from './playback';

const MIDDLE_C = 60;

class PlayerControl extends JavaObject {
  player: Player | null = null;
}

const playerOf = ({ player }: PlayerControl) => player ?? fail('IllegalStateException');

export function controlsFor(vm: Vm, player: Player): JavaObject[] {
  const hasTones = player.clip.contentType === TONE_SEQUENCE_TYPE;
  return (hasTones ? ['PlayerTones', 'PlayerVolume'] : ['PlayerVolume']).map((name) =>
    Object.assign(vm.create(PlayerControl, `${player.api}.${name}`), { player }),
  );
}

function setVolume(vm: Vm, control: PlayerControl, volume: number, isMuted: boolean): void {
  const player = playerOf(control);
  if (volume === player.volume && isMuted === player.isMuted) return;
  Object.assign(player, { volume, isMuted });
  followVolume(player);
  announce(vm, player, EVENT.volumeChanged, control);
}

export const CONTROL = libraryClass('javax.microedition.media.Control', { kind: 'interface' });

export const CONTROLLABLE = libraryClass('javax.microedition.media.Controllable', {
  kind: 'interface',
  methods: { 'Control getControl(String)': null, 'Control[] getControls()': null },
});

export const VOLUME_CONTROL = libraryClass('javax.microedition.media.control.VolumeControl', {
  kind: 'interface',
  implements: ['Control'],
  methods: {
    'int getLevel()': null,
    'int setLevel(int)': null,
    'boolean isMuted()': null,
    'void setMute(boolean)': null,
  },
});

export const PLAYER_VOLUME = libraryClass('javax.microedition.media.PlayerVolume', {
  kind: 'final',
  implements: ['VolumeControl'],
  state: PlayerControl,
  methods: {
    'int getLevel()': (_, self) => playerOf(self).volume,
    'int setLevel(int)'(vm, self, level) {
      setVolume(vm, self, Math.max(0, Math.min(MAX_VOLUME, level)), playerOf(self).isMuted);
      return playerOf(self).volume;
    },
    'boolean isMuted()': (_, self) => playerOf(self).isMuted,
    'void setMute(boolean)': (vm, self, isMuted) =>
      setVolume(vm, self, playerOf(self).volume, isMuted),
  },
});

export const TONE_CONTROL = libraryClass('javax.microedition.media.control.ToneControl', {
  kind: 'interface',
  implements: ['Control'],
  statics: {
    'byte VERSION': TONE.version,
    'byte TEMPO': TONE.tempo,
    'byte RESOLUTION': TONE.resolution,
    'byte BLOCK_START': TONE.blockStart,
    'byte BLOCK_END': TONE.blockEnd,
    'byte PLAY_BLOCK': TONE.playBlock,
    'byte SET_VOLUME': TONE.setVolume,
    'byte REPEAT': TONE.repeat,
    'byte SILENCE': TONE.silence,
    'byte C4': MIDDLE_C,
  },
  methods: { 'void setSequence(byte[])': null },
});

export const PLAYER_TONES = libraryClass('javax.microedition.media.PlayerTones', {
  kind: 'final',
  implements: ['ToneControl'],
  state: PlayerControl,
  methods: {
    'void setSequence(byte[]?)'(vm, self, sequence) {
      const player = playerOf(self);
      if (player.stage >= STAGE.prefetched)
        fail('IllegalStateException', 'The player is prefetched');
      const clip = sequence && readClip(vm, sequence.data);
      if (clip?.contentType !== TONE_SEQUENCE_TYPE)
        fail('IllegalArgumentException', 'Not a tone sequence');
      Object.assign(player, { clip, positionMs: 0 });
    },
  },
});
