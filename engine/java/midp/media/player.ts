import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import type { Clip } from './clip';
import { controlsFor } from './controls';
import {
  close,
  EVENT,
  followPosition,
  MEDIA_PACKAGE,
  mediaMsOf,
  microsecondsOf,
  Player,
  requireStage,
  setAlarm,
  settle,
  STAGE,
  start,
  stop,
} from './playback';

const FOR_EVER = -1;

export function createPlayer(vm: Vm, clip: Clip, api = MEDIA_PACKAGE): Player {
  const player = Object.assign(vm.create(Player, `${api}.ClipPlayer`), { clip, api });
  player.controls = controlsFor(vm, player);
  return player;
}

function advanceTo(vm: Vm, player: Player, stage: number): void {
  requireStage(vm, player);
  player.stage = Math.max(player.stage, stage);
}

export const PLAYER = libraryClass('javax.microedition.media.Player', {
  kind: 'interface',
  implements: ['Controllable'],
  statics: {
    'int CLOSED': STAGE.closed,
    'int UNREALIZED': STAGE.unrealized,
    'int REALIZED': STAGE.realized,
    'int PREFETCHED': STAGE.prefetched,
    'int STARTED': STAGE.started,
    'long TIME_UNKNOWN': -1n,
  },
  methods: {
    'void realize()': null,
    'void prefetch()': null,
    'void start()': null,
    'void stop()': null,
    'void deallocate()': null,
    'void close()': null,
    'int getState()': null,
    'long getDuration()': null,
    'long getMediaTime()': null,
    'long setMediaTime(long)': null,
    'String getContentType()': null,
    'TimeBase getTimeBase()': null,
    'void setTimeBase(TimeBase)': null,
    'void setLoopCount(int)': null,
    'void addPlayerListener(PlayerListener)': null,
    'void removePlayerListener(PlayerListener)': null,
  },
});

export const CLIP_PLAYER = libraryClass('javax.microedition.media.ClipPlayer', {
  kind: 'final',
  implements: ['Player'],
  state: Player,
  methods: {
    'void realize()': (vm, self) => advanceTo(vm, self, STAGE.realized),
    'void prefetch()': (vm, self) => advanceTo(vm, self, STAGE.prefetched),
    'void start()': start,
    'void stop()': stop,
    'void deallocate()'(vm, self) {
      stop(vm, self);
      self.stage = Math.min(self.stage, STAGE.realized);
    },
    'void close()': close,
    'int getState()'(vm, self) {
      settle(vm, self);
      return self.stage;
    },
    'long getDuration()'(vm, self) {
      requireStage(vm, self);
      return microsecondsOf(self.clip.durationMs);
    },
    'long getMediaTime()'(vm, self) {
      requireStage(vm, self);
      return microsecondsOf(mediaMsOf(self));
    },
    'long setMediaTime(long)'(vm, self, microseconds) {
      requireStage(vm, self, STAGE.realized);
      self.positionMs = Math.max(0, Math.min(self.clip.durationMs, Number(microseconds) / 1000));
      if (self.stage === STAGE.started) followPosition(vm, self);
      return microsecondsOf(self.positionMs);
    },
    'String getContentType()'(vm, self) {
      requireStage(vm, self, STAGE.realized);
      return vm.intern(self.clip.contentType);
    },
    'TimeBase getTimeBase()': (vm, self) => vm.create(JavaObject, `${self.api}.SystemTime`),
    // There is only one clock.
    'void setTimeBase(TimeBase?)': (vm, self) => requireStage(vm, self, STAGE.realized),
    'void setLoopCount(int)'(vm, self, count) {
      requireStage(vm, self);
      if (self.stage === STAGE.started) fail('IllegalStateException', 'The player is started');
      if (count < 1 && count !== FOR_EVER) fail('IllegalArgumentException', 'No such loop count');
      self.playsLeft = self.loopCount = count === FOR_EVER ? Infinity : count;
    },
    'void addPlayerListener(PlayerListener?)'(vm, self, listener) {
      requireStage(vm, self);
      if (listener) self.listeners.add(listener);
      setAlarm(vm, self);
    },
    'void removePlayerListener(PlayerListener?)'(vm, self, listener) {
      requireStage(vm, self);
      if (listener) self.listeners.delete(listener);
    },
    'Control getControl(String?)'(vm, self, name) {
      requireStage(vm, self, STAGE.realized);
      if (name === null) fail('IllegalArgumentException', 'No control is named');
      const fullName = name.includes('.') ? name : `${self.api}.control.${name}`;
      const control = self.controls.find(({ type }) =>
        type.interfaces.some(({ javaName }) => javaName === fullName),
      );
      return control ?? null;
    },
    'Control[] getControls()'(vm, self) {
      requireStage(vm, self, STAGE.realized);
      const controls = vm.newArray('Control', self.controls.length);
      for (const [at, control] of self.controls.entries()) controls.data[at] = control;
      return controls;
    },
  },
});

export const TIME_BASE = libraryClass('javax.microedition.media.TimeBase', {
  kind: 'interface',
  methods: { 'long getTime()': null },
});

export const SYSTEM_TIME = libraryClass('javax.microedition.media.SystemTime', {
  kind: 'final',
  implements: ['TimeBase'],
  methods: { 'long getTime()': (vm) => microsecondsOf(vm.nowMs) },
});

export const PLAYER_LISTENER = libraryClass('javax.microedition.media.PlayerListener', {
  kind: 'interface',
  statics: {
    'String STARTED': EVENT.started,
    'String STOPPED': EVENT.stopped,
    'String END_OF_MEDIA': EVENT.endOfMedia,
    'String VOLUME_CHANGED': EVENT.volumeChanged,
    'String CLOSED': EVENT.closed,
    'String DURATION_UPDATED': 'durationUpdated',
    'String DEVICE_AVAILABLE': 'deviceAvailable',
    'String DEVICE_UNAVAILABLE': 'deviceUnavailable',
    'String ERROR': 'error',
  },
  methods: { 'void playerUpdate(Player, String, Object)': null },
});
