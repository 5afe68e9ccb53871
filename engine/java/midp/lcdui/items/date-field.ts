import type { PhoneKey } from '../../../../../common/keys';
import { catalogueInUse, listed, Phrase, t } from '../../../../../common/language/words';
import type { Point, Rect } from '../../../../base/geometry';
import { wrapIndex } from '../../../../ui/navigation';
import { currentTimeMs } from '../../../cldc/host';
import { makeDate } from '../../../cldc/util/date';
import { DAY_MS, fieldsOfTime, timeOfFields } from '../../../cldc/util/date-fields';
import type { DateFields } from '../../../cldc/util/date-fields';
import { localOffsetMs, twoDigits } from '../../../cldc/util/time-zone';
import { fail } from '../../../vm/errors';
import { libraryClass, routine, type Vm } from '../../../vm/library';
import type { JavaObject, JavaString } from '../../../vm/model';
import { intsOf } from '../command';
import { SIDEWAYS, stepperKeyAt, stepperRow } from '../page/controls';
import type { Look } from '../page/look';
import { inWords } from '../spoken';
import { Item, type Part } from './item';

const MODES = { DATE: 1, TIME: 2, DATE_TIME: 3 };
const ROWS = {
  day: (value: string) => t('date field|Day {value}', { value }),
  month: (value: string) => t('date field|Month {value}', { value }),
  year: (value: string) => t('date field|Year {value}', { value }),
  hour: (value: string) => t('date field|Hour {value}', { value }),
  minute: (value: string) => t('date field|Minute {value}', { value }),
};
const UNSET = '--';
const COUNTS = { month: 12, hour: 24, minute: 60 };
const EPOCH_DAY = { year: 1970, month: 0, day: 1 };

type Unit = keyof typeof ROWS;

/** By the bare tag, since British English would make one month longer than the rest: "Sept". */
function nameOfMonth(month: number): string {
  const first = new Date(Date.UTC(EPOCH_DAY.year, month));
  return first.toLocaleDateString(catalogueInUse().tag, { month: 'short', timeZone: 'UTC' });
}

const daysIn = (fields: DateFields) =>
  fieldsOfTime(timeOfFields({ ...fields, month: fields.month + 1, day: 0 }, 0), 0).day;

function stepped(fields: DateFields, unit: Unit, step: 1 | -1): DateFields {
  if (unit === 'day')
    return { ...fields, day: wrapIndex(fields.day - 1, step, daysIn(fields)) + 1 };
  const value = unit === 'year' ? fields.year + step : wrapIndex(fields[unit], step, COUNTS[unit]);
  const moved = { ...fields, [unit]: value };
  return { ...moved, day: Math.min(moved.day, daysIn(moved)) };
}

/** A row for each unit, which left and right step through. */
class DateField extends Item {
  mode = MODES.DATE;
  offsetMs = 0;
  timeMs: number | null = null;
  cursor = 0;

  private get units(): Unit[] {
    const date: Unit[] = this.mode & MODES.DATE ? ['day', 'month', 'year'] : [];
    return this.mode & MODES.TIME ? [...date, 'hour', 'minute'] : date;
  }

  get fields(): DateFields | null {
    return this.timeMs === null ? null : fieldsOfTime(this.timeMs, this.offsetMs);
  }

  /** Keeps only what its mode has. */
  keep(fields: DateFields | null): void {
    const day = this.mode & MODES.DATE ? {} : EPOCH_DAY;
    const time = this.mode & MODES.TIME ? {} : { hour: 0, minute: 0 };
    const rest = { ...day, ...time, second: 0, millisecond: 0 };
    this.timeMs = fields && timeOfFields({ ...fields, ...rest }, this.offsetMs);
  }

  override get partCount(): number {
    return this.units.length;
  }

  override get focusedPart(): number {
    return Math.min(this.cursor, this.partCount - 1);
  }

  override focusPart(part: number): void {
    this.cursor = part;
  }

  override get isFocusable(): boolean {
    return true;
  }

  override part(look: Look, part: number): Part {
    return stepperRow(look, new Phrase(() => this.textOf(part)));
  }

  override words(_: Vm, isFocused: boolean): string {
    const all = listed(this.units.map((_unit, part) => this.textOf(part)));
    return inWords(
      all,
      isFocused && t('date field|On {row}', { row: this.textOf(this.focusedPart) }),
    );
  }

  /** One that has no date yet begins at the present. */
  override use(vm: Vm, key: PhoneKey): boolean {
    const [step, unit, { fields }] = [SIDEWAYS[key], this.units[this.focusedPart], this];
    if (!step || !unit) return false;
    this.keep(
      fields ? stepped(fields, unit, step) : fieldsOfTime(currentTimeMs(vm), this.offsetMs),
    );
    this.tellChanged(vm);
    return true;
  }

  override tap(vm: Vm, point: Point, area: Rect): boolean {
    return this.use(vm, stepperKeyAt(point, area));
  }

  private textOf(part: number): string {
    const [unit = 'day', { fields }] = [this.units[part], this];
    if (!fields) return ROWS[unit](UNSET);
    return ROWS[unit](unit === 'month' ? nameOfMonth(fields.month) : twoDigits(fields[unit]));
  }
}

function setMode(_: Vm, self: DateField, mode: number): void {
  self.mode = Object.values(MODES).includes(mode) ? mode : fail('IllegalArgumentException');
  self.keep(self.fields);
}

function initialise(vm: Vm, self: DateField, label: JavaString | null, mode: number): void {
  setMode(vm, self, mode);
  Object.assign(self, { label, offsetMs: localOffsetMs(vm) });
}

const takeZone = routine(
  'DateField.takeZone',
  (vm, { field, zone }: { field: DateField; zone: JavaObject }): void => {
    field.offsetMs = vm.call(zone, 'int getRawOffset()');
  },
);

export const DATE_FIELD = libraryClass('javax.microedition.lcdui.DateField', {
  extends: 'Item',
  state: DateField,
  statics: intsOf(MODES),
  methods: {
    'new(StringRef?, int)': initialise,
    'new(StringRef?, int, TimeZone?)'(vm, field, label, mode, zone) {
      initialise(vm, field, label, mode);
      if (zone) takeZone(vm, { field, zone });
    },
    'Date getDate()': (vm, { timeMs }) =>
      timeMs === null ? null : makeDate(vm, BigInt.asIntN(64, BigInt(Math.trunc(timeMs)))),
    'void setDate(Date?)'(_, self, date) {
      const timeMs = Number(date?.time);
      // A time of day is given as one on the first day of 1970, and any other leaves it empty.
      const isUsable = date && (self.mode !== MODES.TIME || Math.abs(timeMs) < 2 * DAY_MS);
      self.keep(isUsable ? fieldsOfTime(timeMs, self.offsetMs) : null);
    },
    'int getInputMode()': (_, self) => self.mode,
    'void setInputMode(int)': setMode,
  },
});
