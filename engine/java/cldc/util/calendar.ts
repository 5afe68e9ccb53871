// A calendar has a time and fields, and works out whichever is stale when it is next asked for.
import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import { JavaObject, type JavaArray } from '../../vm/model';
import { currentTimeMs } from '../host';
import { makeDate } from './date';
import { DAY_MS, fieldsOfTime, timeOfFields } from './date-fields';
import { areSameZone, defaultZone, offsetAt, rawOffsetOf, type TimeZone } from './time-zone';

const FIELD = {
  year: 1,
  month: 2,
  day: 5,
  weekday: 7,
  halfOfDay: 9,
  hourOfHalf: 10,
  hour: 11,
  minute: 12,
  second: 13,
  millisecond: 14,
};
const FIELD_COUNT = 15;
const HOURS_IN_HALF = 12;
const SUNDAY = 1;

class Calendar extends JavaObject {
  fields: JavaArray<Int32Array> | null = null;
  isSet: JavaArray<Int8Array> | null = null;
  time = 0n;
  zone: TimeZone | null = null;
  stale: 'time' | 'fields' | null = 'fields';
  // Where two fields say the same thing, the one that was set last counts.
  goesByHalfOfDay = false;
  goesByWeekday = false;

  field(index: number): number {
    const { data } = this.fields ?? fail('NullPointerException');
    return data[index] ?? fail('ArrayIndexOutOfBoundsException', String(index));
  }

  setField(index: number, value: number): void {
    for (const array of [this.fields, this.isSet]) {
      const { data } = array ?? fail('NullPointerException');
      if (index < 0 || index >= data.length) fail('ArrayIndexOutOfBoundsException', String(index));
      data[index] = array === this.fields ? value : 1;
    }
  }

  /** What the fields say, as if they were in UTC. */
  get wallClockMs(): number {
    const hour = this.goesByHalfOfDay
      ? HOURS_IN_HALF * this.field(FIELD.halfOfDay) + this.field(FIELD.hourOfHalf)
      : this.field(FIELD.hour);
    const fields = {
      year: this.field(FIELD.year),
      month: this.field(FIELD.month),
      day: this.field(FIELD.day),
      hour,
      minute: this.field(FIELD.minute),
      second: this.field(FIELD.second),
      millisecond: this.field(FIELD.millisecond),
    };
    const ms = timeOfFields(fields, 0);
    if (!this.goesByWeekday) return ms;
    return ms + DAY_MS * (this.field(FIELD.weekday) - SUNDAY - fieldsOfTime(ms, 0).weekday);
  }

  showTime(offsetMs: number): void {
    const shown = fieldsOfTime(Number(this.time), offsetMs);
    for (const name of ['year', 'month', 'day', 'hour', 'minute', 'second', 'millisecond'] as const)
      this.setField(FIELD[name], shown[name]);
    this.setField(FIELD.weekday, SUNDAY + shown.weekday);
    this.setField(FIELD.halfOfDay, Math.floor(shown.hour / HOURS_IN_HALF));
    this.setField(FIELD.hourOfHalf, shown.hour % HOURS_IN_HALF);
    this.goesByHalfOfDay = this.goesByWeekday = false;
  }
}

declare module '../../vm/signature' {
  interface JavaTypes {
    Calendar: Calendar;
  }
}

function setUp(vm: Vm, self: Calendar, zone: TimeZone): Calendar {
  self.fields = vm.newArray('int', FIELD_COUNT);
  self.isSet = vm.newArray('boolean', FIELD_COUNT);
  self.time = BigInt(currentTimeMs(vm));
  self.zone = zone;
  return self;
}

const makeCalendar = (vm: Vm, zone: TimeZone) =>
  setUp(vm, vm.create(Calendar, 'GregorianCalendar'), zone);

/** It is marked fresh first, since a subclass may use `get` and `set` as it works. */
const refresh = routine(
  'Calendar.refresh',
  (vm, state: { self: Calendar; wanted: 'time' | 'fields'; working: Calendar['stale'] }) => {
    const { self, wanted } = state;
    if (state.working === null) {
      if (self.stale === null || (self.stale === 'fields' && wanted === 'time')) return;
      state.working = self.stale;
      self.stale = null;
    }
    if (state.working === 'time') {
      vm.call(self, 'void computeTime()');
      // The fields may be out of their ranges.
      state.working = 'fields';
      self.stale = wanted === 'time' ? 'fields' : null;
    }
    if (wanted === 'time') return;
    vm.call(self, 'void computeFields()');
    self.stale = null;
  },
);

const timeOf = routine('Calendar.getTimeInMillis', (vm, { self }: { self: Calendar }) => {
  refresh(vm, { self, wanted: 'time', working: null });
  return self.time;
});

const dateOf = routine('Calendar.getTime', (vm, { self }: { self: Calendar }) =>
  makeDate(vm, vm.call(self, 'long getTimeInMillis()')),
);

const get = routine('Calendar.get', (vm, { self, index }: { self: Calendar; index: number }) => {
  refresh(vm, { self, wanted: 'fields', working: null });
  return self.field(index);
});

const set = routine(
  'Calendar.set',
  (vm, state: { self: Calendar; index: number; value: number; mustRefresh: boolean }) => {
    const { self, index, value } = state;
    if (state.mustRefresh) refresh(vm, { self, wanted: 'fields', working: null });
    self.setField(index, value);
    self.stale = 'time';
    if (index === FIELD.hour) self.goesByHalfOfDay = false;
    if (index === FIELD.halfOfDay || index === FIELD.hourOfHalf) self.goesByHalfOfDay = true;
    if (index === FIELD.day) self.goesByWeekday = false;
    if (index === FIELD.weekday) self.goesByWeekday = true;
  },
);

const compare = routine(
  'Calendar.compare',
  (vm, state: { self: Calendar; other: Calendar; sign: number; time: bigint | null }) => {
    state.time ??= timeOf(vm, { self: state.self });
    return Math.sign(Number(state.time - timeOf(vm, { self: state.other }))) === state.sign;
  },
);

const hasOrder = (vm: Vm, self: Calendar, other: JavaObject | null, sign: number) =>
  other instanceof Calendar && compare(vm, { self, other, sign, time: null });

interface Conversion {
  self: Calendar;
  rawOffsetMs: number | null;
}

const zoneOf = ({ zone }: Calendar) => zone ?? fail('NullPointerException');

const computeFields = routine('Calendar.computeFields', (vm, state: Conversion) => {
  const { self } = state;
  state.rawOffsetMs ??= rawOffsetOf(vm, zoneOf(self));
  self.showTime(offsetAt(vm, zoneOf(self), Number(self.time) + state.rawOffsetMs));
});

const computeTime = routine('Calendar.computeTime', (vm, { self }: { self: Calendar }) => {
  const { wallClockMs } = self;
  self.time = BigInt.asIntN(64, BigInt(wallClockMs - offsetAt(vm, zoneOf(self), wallClockMs)));
});

export const CALENDAR = libraryClass('java.util.Calendar', {
  kind: 'abstract',
  state: Calendar,
  fields: ['protected int[] fields', 'protected boolean[] isSet', 'protected long time'],
  statics: {
    'int YEAR': FIELD.year,
    'int MONTH': FIELD.month,
    'int DATE': FIELD.day,
    'int DAY_OF_MONTH': FIELD.day,
    'int DAY_OF_WEEK': FIELD.weekday,
    'int AM_PM': FIELD.halfOfDay,
    'int HOUR': FIELD.hourOfHalf,
    'int HOUR_OF_DAY': FIELD.hour,
    'int MINUTE': FIELD.minute,
    'int SECOND': FIELD.second,
    'int MILLISECOND': FIELD.millisecond,
    'int SUNDAY': SUNDAY,
    'int MONDAY': 2,
    'int TUESDAY': 3,
    'int WEDNESDAY': 4,
    'int THURSDAY': 5,
    'int FRIDAY': 6,
    'int SATURDAY': 7,
    'int JANUARY': 0,
    'int FEBRUARY': 1,
    'int MARCH': 2,
    'int APRIL': 3,
    'int MAY': 4,
    'int JUNE': 5,
    'int JULY': 6,
    'int AUGUST': 7,
    'int SEPTEMBER': 8,
    'int OCTOBER': 9,
    'int NOVEMBER': 10,
    'int DECEMBER': 11,
    'int AM': 0,
    'int PM': 1,
  },
  methods: {
    'protected new()': (vm, self) => void setUp(vm, self, defaultZone(vm)),
    'static Calendar getInstance()': (vm) => makeCalendar(vm, defaultZone(vm)),
    'static Calendar getInstance(TimeZone)': makeCalendar,
    'Date getTime()': (vm, self) => dateOf(vm, { self }),
    'void setTime(Date)': (vm, self, { time }) => vm.call(self, 'void setTimeInMillis(long)', time),
    'protected long getTimeInMillis()': (vm, self) => timeOf(vm, { self }),
    'protected void setTimeInMillis(long)'(_, self, time) {
      self.time = time;
      self.stale = 'fields';
    },
    'int get(int)': (vm, self, index) => get(vm, { self, index }),
    'void set(int, int)': (vm, self, index, value) =>
      set(vm, { self, index, value, mustRefresh: self.stale === 'fields' }),
    'boolean equals(Object?)': (vm, self, other) =>
      other instanceof Calendar &&
      areSameZone(self.zone, other.zone) &&
      hasOrder(vm, self, other, 0),
    'boolean before(Object?)': (vm, self, other) => hasOrder(vm, self, other, -1),
    'boolean after(Object?)': (vm, self, other) => hasOrder(vm, self, other, 1),
    'TimeZone getTimeZone()': (_, self) => self.zone,
    'void setTimeZone(TimeZone)'(_, self, zone) {
      self.zone = zone;
      self.stale ??= 'fields';
    },
    'protected void computeFields()': null,
    'protected void computeTime()': null,
  },
});

export const GREGORIAN_CALENDAR = libraryClass('candybar.util.GregorianCalendar', {
  kind: 'final',
  extends: 'Calendar',
  state: Calendar,
  methods: {
    'protected void computeFields()': (vm, self) => computeFields(vm, { self, rawOffsetMs: null }),
    'protected void computeTime()': (vm, self) => computeTime(vm, { self }),
  },
});
