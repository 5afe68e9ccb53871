import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { currentTimeMs } from '../host';
import { hashOfLong } from '../lang/box';
import { fieldsOfTime } from './date-fields';
import { idOfOffset, localOffsetMs, twoDigits } from './time-zone';

const WEEKDAYS = 'Sun Mon Tue Wed Thu Fri Sat'.split(' ');
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export class JavaDate extends JavaObject {
  /** Milliseconds since 1970. */
  time = 0n;
}

declare module '../../vm/signature' {
  interface JavaTypes {
    Date: JavaDate;
  }
}

export const makeDate = (vm: Vm, time: bigint): JavaDate =>
  Object.assign(vm.create(JavaDate), { time });

function describe(vm: Vm, { time }: JavaDate): string {
  const fields = fieldsOfTime(Number(time), localOffsetMs(vm));
  const date = `${WEEKDAYS[fields.weekday]} ${MONTHS[fields.month]} ${twoDigits(fields.day)}`;
  const clock = [fields.hour, fields.minute, fields.second].map(twoDigits).join(':');
  return `${date} ${clock} ${idOfOffset(vm.host.utcOffset)} ${fields.year}`;
}

export const DATE = libraryClass('java.util.Date', {
  state: JavaDate,
  methods: {
    'new()': (vm, self) => void (self.time = BigInt(currentTimeMs(vm))),
    'new(long)': (_, self, time) => void (self.time = time),
    'long getTime()': (_, self) => self.time,
    'void setTime(long)': (_, self, time) => void (self.time = time),
    'boolean equals(Object?)': (_, self, other) =>
      other instanceof JavaDate && other.time === self.time,
    'int hashCode()': (_, { time }) => hashOfLong(time),
    'String toString()': describe,
  },
});
