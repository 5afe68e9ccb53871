import { clamp } from '../../../base/geometry';
import { CONTENT_TYPES, TONE_SEQUENCE_TYPE } from '../../../sound/formats';
import { hertzOf } from '../../../sound/formats/score';
import { MAX_VOLUME } from '../../../sound/formats/tone-sequence';
import type { InputStream } from '../../cldc/io/input-stream';
import { readRest } from '../../cldc/io/read-rest';
import { throwableClass } from '../../cldc/lang/throwables';
import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { connect } from '../io/connector';
import { stringArray } from '../string-array';
import { clipOfBeeps, noTones, readClip } from './clip';
import { MEDIA_PACKAGE, type Player } from './playback';
import { createPlayer } from './player';
import { startSound } from './speaker';

const TONE_DEVICE = 'device://tone';
const MIDI_DEVICE = 'device://midi';
const HIGHEST_NOTE = 127;
/** Many phones play a file of the JAR by such a locator. */
const RESOURCE = /^resource:\/*/;
const TYPES_BY_PROTOCOL = new Map([
  ['device', [TONE_SEQUENCE_TYPE]],
  ['resource', CONTENT_TYPES],
]);

function playerOfBytes(vm: Vm, bytes: Uint8Array, type: string | null, api: string): Player {
  const clip = readClip(vm, bytes, type);
  if (!clip) fail(`${api}.MediaException`, 'Not a sound that this phone can play');
  return createPlayer(vm, clip, api);
}

const playerOfStream = routine(
  'Manager.createPlayer',
  (vm, { stream, type, api }: { stream: InputStream; type: string | null; api: string }) =>
    playerOfBytes(vm, readRest(vm, stream), type, api),
);

function playerOfLocator(vm: Vm, locator: string | null, api: string): Player {
  if (locator === null) fail('IllegalArgumentException', 'No locator is given');
  if (locator === TONE_DEVICE) return createPlayer(vm, noTones(), api);
  if (locator === MIDI_DEVICE) {
    const player = createPlayer(vm, { ...noTones(), contentType: 'audio/midi' }, api);
    player.controls.push(vm.create(JavaObject, 'LiveMidi'));
    return player;
  }
  if (/^https?:/i.test(locator)) return connect(vm, locator);
  if (!RESOURCE.test(locator))
    fail(`${api}.MediaException`, 'Not a locator that this phone can play');
  const bytes = vm.host.entry(locator.replace(RESOURCE, '')) ?? fail('IOException', 'No such file');
  return playerOfBytes(vm, bytes, null, api);
}

export const MEDIA_EXCEPTION = throwableClass(
  'javax.microedition.media.MediaException',
  'Exception',
);

/** Its players are those of the package that is named. */
export const managerIn = (api: string) =>
  libraryClass(`${api}.Manager`, {
    kind: 'final',
    statics: {
      'String TONE_DEVICE_LOCATOR': TONE_DEVICE,
      'String MIDI_DEVICE_LOCATOR': MIDI_DEVICE,
    },
    methods: {
      'static Player createPlayer(String?)': (vm, locator) => playerOfLocator(vm, locator, api),
      'static Player createPlayer(InputStream?, String?)'(vm, stream, type) {
        if (!stream) fail('IllegalArgumentException', 'No stream is given');
        return playerOfStream(vm, { stream, type, api });
      },
      'static TimeBase getSystemTimeBase()': (vm) => vm.create(JavaObject, `${api}.SystemTime`),
      'static void playTone(int, int, int)'(vm, note, lengthMs, level) {
        if (note < 0 || note > HIGHEST_NOTE || lengthMs <= 0) fail('IllegalArgumentException');
        const clip = clipOfBeeps(vm, [{ hertz: hertzOf(note), lengthMs }]);
        startSound(vm, {
          clip,
          fromMs: vm.nowMs,
          plays: 1,
          volume: clamp(level / MAX_VOLUME, 0, 1),
        });
      },
      'static String[] getSupportedContentTypes(String?)': (vm, protocol) =>
        stringArray(
          vm,
          protocol === null ? CONTENT_TYPES : (TYPES_BY_PROTOCOL.get(protocol) ?? []),
        ),
      'static String[] getSupportedProtocols(String?)'(vm, type) {
        const found = [...TYPES_BY_PROTOCOL].filter(
          ([, types]) => type === null || types.includes(type),
        );
        return stringArray(
          vm,
          found.map(([protocol]) => protocol),
        );
      },
    },
  });

export const MANAGER = managerIn(MEDIA_PACKAGE);
