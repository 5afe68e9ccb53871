// Every zone of ours is a fixed distance from UTC, with no daylight saving.
import { fail } from '../../vm/errors';
import { libraryClass, slot, type Vm } from '../../vm/library';
import { JavaObject, type JavaString } from '../../vm/model';
import { DAY_MS, fieldsOfTime, MINUTE_MS } from './date-fields';

const UNIVERSAL_IDS = ['GMT', 'UTC'];
const OFFSET_ID = /^GMT([+-])([01]?\d|2[0-3])(?::?([0-5]\d))?$/;
const COMMON_ERA = 1;

export class TimeZone extends JavaObject {
  id: JavaString | null = null;
}

class FixedZone extends TimeZone {
  offsetMs = 0;
}

declare module '../../vm/signature' {
  interface JavaTypes {
    TimeZone: TimeZone;
  }
}

/** By id. A zone has no `equals` of its own, so each is made only once. */
const ZONES = slot('util.zones', () => new Map<string, FixedZone>());

/** How far the phone's clock is ahead of UTC. */
export const localOffsetMs = (vm: Vm): number => vm.host.utcOffset * MINUTE_MS;

export const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function idOfOffset(minutes: number): string {
  if (minutes === 0) return 'GMT';
  const size = Math.abs(minutes);
  return `GMT${minutes < 0 ? '-' : '+'}${twoDigits(Math.floor(size / 60))}:${twoDigits(size % 60)}`;
}

function zoneOf(vm: Vm, minutes: number, id = idOfOffset(minutes)): FixedZone {
  const zones = vm.state(ZONES);
  const zone =
    zones.get(id) ??
    Object.assign(vm.create(FixedZone), { id: vm.intern(id), offsetMs: minutes * MINUTE_MS });
  zones.set(id, zone);
  return zone;
}

export const defaultZone = (vm: Vm): TimeZone => zoneOf(vm, vm.host.utcOffset);

function zoneNamed(vm: Vm, id: string): TimeZone {
  if (UNIVERSAL_IDS.includes(id)) return zoneOf(vm, 0, id);
  const [, sign, hours = 0, minutes = 0] = OFFSET_ID.exec(id) ?? [];
  const size = 60 * Number(hours) + Number(minutes);
  return zoneOf(vm, sign === '-' ? -size : size);
}

export function areSameZone(a: TimeZone | null, b: TimeZone | null): boolean {
  return a === b || (a instanceof FixedZone && b instanceof FixedZone && a.offsetMs === b.offsetMs);
}

// A program may have zones of its own, so the thread may stop in these two.

export function rawOffsetOf(vm: Vm, zone: TimeZone): number {
  return zone instanceof FixedZone ? zone.offsetMs : vm.call(zone, 'int getRawOffset()');
}

/** `standardMs` is the time in that zone, without daylight saving. */
export function offsetAt(vm: Vm, zone: TimeZone, standardMs: number): number {
  if (zone instanceof FixedZone) return zone.offsetMs;
  const { year, month, day, weekday } = fieldsOfTime(standardMs, 0);
  const timeOfDayMs = ((standardMs % DAY_MS) + DAY_MS) % DAY_MS;
  const signature = 'int getOffset(int, int, int, int, int, int)';
  return vm.call(zone, signature, COMMON_ERA, year | 0, month, day, weekday + 1, timeOfDayMs | 0);
}

const isWithin = (value: number, least: number, most: number) => value >= least && value <= most;

export const TIME_ZONE = libraryClass('java.util.TimeZone', {
  kind: 'abstract',
  state: TimeZone,
  methods: {
    'new()': () => {},
    'int getOffset(int, int, int, int, int, int)': null,
    'int getRawOffset()': null,
    'boolean useDaylightTime()': null,
    'String getID()': (_, self) => self.id,
    'static TimeZone getTimeZone(String)': zoneNamed,
    'static TimeZone getDefault()': defaultZone,
    'static String[] getAvailableIDs()'(vm) {
      const ids = [...new Set([...UNIVERSAL_IDS, idOfOffset(vm.host.utcOffset)])];
      const array = vm.newArray('String', ids.length);
      for (const [at, id] of ids.entries()) array.data[at] = vm.intern(id);
      return array;
    },
  },
});

export const FIXED_ZONE = libraryClass('candybar.util.FixedZone', {
  kind: 'final',
  extends: 'TimeZone',
  state: FixedZone,
  methods: {
    'int getOffset(int, int, int, int, int, int)'(_, self, era, _year, month, day, weekday, ms) {
      const isDate = isWithin(era, 0, COMMON_ERA) && isWithin(month, 0, 11) && isWithin(day, 1, 31);
      if (!isDate || !isWithin(weekday, 1, 7) || !isWithin(ms, 0, DAY_MS - 1))
        fail('IllegalArgumentException');
      return self.offsetMs;
    },
    'int getRawOffset()': (_, self) => self.offsetMs,
    'boolean useDaylightTime()': () => false,
  },
});
