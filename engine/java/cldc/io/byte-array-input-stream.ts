import { fail } from '../../vm/errors';
import { libraryClass } from '../../vm/library';
import { MEMORY_STREAM_METHODS, MemoryStream } from './input-stream';
import type { Bytes } from './ranges';

class ByteArrayInputStream extends MemoryStream {
  buf: Bytes | null = null;

  override get direct(): MemoryStream | null {
    return this.type.name === BYTE_ARRAY_INPUT_STREAM.name ? this : null;
  }

  protected bytes(): Int8Array {
    return this.buf?.data ?? fail('NullPointerException');
  }

  open(buf: Bytes, offset: number, length: number): void {
    this.buf = buf;
    this.pos = this.mark = offset;
    this.count = Math.min((offset + length) | 0, buf.data.length);
  }
}

export const BYTE_ARRAY_INPUT_STREAM = libraryClass('java.io.ByteArrayInputStream', {
  extends: 'InputStream',
  state: ByteArrayInputStream,
  fields: [
    'protected byte[] buf',
    'protected int pos',
    'protected int mark',
    'protected int count',
  ],
  methods: {
    'new(byte[])': (_, self, buf) => self.open(buf, 0, buf.data.length),
    'new(byte[], int, int)': (_, self, buf, offset, length) => self.open(buf, offset, length),
    ...MEMORY_STREAM_METHODS,
  },
});
