import { libraryClass } from '../../vm/library';
import { Throwable } from '../../vm/model';
import { throwableClass } from '../lang/throwables';

class InterruptedTransfer extends Throwable {
  bytesTransferred = 0;
}

export const IO_EXCEPTIONS = [
  throwableClass('java.io.IOException', 'Exception'),
  throwableClass('java.io.EOFException', 'IOException'),
  throwableClass('java.io.UnsupportedEncodingException', 'IOException'),
  throwableClass('java.io.UTFDataFormatException', 'IOException'),
  libraryClass('java.io.InterruptedIOException', {
    extends: 'IOException',
    state: InterruptedTransfer,
    fields: ['int bytesTransferred'],
    methods: {
      'new()': () => {},
      'new(StringRef?)': (_, self, message) => void (self.message = message),
    },
  }),
];
