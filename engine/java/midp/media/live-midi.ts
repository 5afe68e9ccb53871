// MMAPI's MIDI device. Each note is a tiny tune of its own, which is stopped when the note ends.
import { dataBytesOf, DRUM_CHANNEL, midiOfNote, STATUS } from '../../../sound/formats/midi';
import { fail } from '../../vm/errors';
import { libraryClass, slot, type Vm } from '../../vm/library';
import { partOfBytes } from '../graphics/checks';
import { noTones, readClip } from './clip';
import { startSound, stopSound, type Sound } from './speaker';

const CHANNELS = 16;
const HIGHEST = 127;
const USUAL_VOLUME = 100;
const CONTROLLER = { volume: 7, firstToSilence: 120 };
const HELD_MS = { drum: 250, other: 16_000 };

interface Channel {
  program: number;
  volume: number;
  notes: Map<number, Sound>;
}

const DEVICE = slot('media.midi', () =>
  Array.from({ length: CHANNELS }, (): Channel => ({
    program: 0,
    volume: USUAL_VOLUME,
    notes: new Map(),
  })),
);

const channelOf = (vm: Vm, number: number) =>
  vm.state(DEVICE)[number] ?? fail('IllegalArgumentException', 'No such channel');

function endNote(vm: Vm, { notes }: Channel, key: number): void {
  stopSound(vm, notes.get(key) ?? null);
  notes.delete(key);
}

function startNote(vm: Vm, number: number, key: number, velocity: number): void {
  const { program, volume, notes } = channelOf(vm, number);
  const lengthMs = number === DRUM_CHANNEL ? HELD_MS.drum : HELD_MS.other;
  const clip =
    readClip(vm, midiOfNote({ channel: number, program, key, velocity, lengthMs })) ?? noTones();
  const sound = startSound(vm, { clip, fromMs: vm.nowMs, plays: 1, volume: volume / HIGHEST });
  if (number !== DRUM_CHANNEL) notes.set(key, sound);
}

function send(vm: Vm, status: number, first: number, second: number): void {
  if (status < STATUS.noteOff || status > STATUS.meta || (first | second) & ~HIGHEST)
    fail('IllegalArgumentException', 'Not a MIDI message');
  const [kind, number] = [status & 0xf0, status & 0xf];
  const channel = channelOf(vm, number);
  if (kind <= STATUS.noteOn) endNote(vm, channel, first);
  if (kind === STATUS.noteOn && second > 0) startNote(vm, number, first, second);
  if (kind === STATUS.program) channel.program = first;
  if (kind !== STATUS.controller) return;
  if (first === CONTROLLER.volume) channel.volume = second;
  if (first >= CONTROLLER.firstToSilence)
    for (const key of channel.notes.keys()) endNote(vm, channel, key);
}

const noBanks = () => fail('MediaException', 'The banks cannot be listed');

export const LIVE_MIDI = libraryClass('javax.microedition.media.LiveMidi', {
  kind: 'final',
  implements: ['MIDIControl'],
  methods: {
    'void shortMidiEvent(int, int, int)': (vm, _, status, first, second) =>
      send(vm, status, first, second),
    'int longMidiEvent(byte[], int, int)'(vm, _, { data }, offset, length) {
      const bytes = partOfBytes(data, offset, length);
      vm.spend(length);
      bytes.forEach((status, at) => {
        if (status < STATUS.noteOff || status >= STATUS.system) return;
        const [first = 0, second = 0] = bytes.subarray(at + 1, at + 1 + dataBytesOf(status));
        send(vm, status, first, second);
      });
      return length;
    },
    'void setProgram(int, int, int)'(vm, _, channel, _bank, program) {
      if (program & ~HIGHEST) fail('IllegalArgumentException', 'No such program');
      channelOf(vm, channel).program = program;
    },
    'void setChannelVolume(int, int)'(vm, _, channel, volume) {
      if (volume & ~HIGHEST) fail('IllegalArgumentException', 'No such volume');
      channelOf(vm, channel).volume = volume;
    },
    'int getChannelVolume(int)': (vm, _, channel) => channelOf(vm, channel).volume,
    'boolean isBankQuerySupported()': () => false,
    'int[] getProgram(int)': noBanks,
    'int[] getBankList(boolean)': noBanks,
    'int[] getProgramList(int)': noBanks,
    'String getProgramName(int, int)': noBanks,
    'String getKeyName(int, int, int)': noBanks,
  },
});

export const MIDI_CONTROL = libraryClass('javax.microedition.media.control.MIDIControl', {
  kind: 'interface',
  implements: ['Control'],
  statics: { 'int NOTE_ON': STATUS.noteOn, 'int CONTROL_CHANGE': STATUS.controller },
  methods: LIVE_MIDI.signatures,
});
