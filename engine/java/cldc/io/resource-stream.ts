import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { MEMORY_STREAM_METHODS, MemoryStream, type InputStream } from './input-stream';

/** Saves looking the file up for every byte. */
const CONTENTS = new WeakMap<InputStream, Uint8Array>();

/** It holds no bytes, so that snapshots do not either. */
class ResourceStream extends MemoryStream {
  path = '';

  override get direct(): MemoryStream {
    return this;
  }

  protected bytes(vm: Vm): Uint8Array {
    const known = CONTENTS.get(this);
    if (known) return known;
    const bytes = vm.host.entry(this.path) ?? fail('IOException', `${this.path} cannot be read`);
    CONTENTS.set(this, bytes);
    return bytes;
  }
}

/** A stream over a file of the JAR, or null if there is none. */
export function openResource(vm: Vm, path: string): InputStream | null {
  const bytes = vm.host.entry(path);
  return bytes && Object.assign(vm.create(ResourceStream), { path, count: bytes.length });
}

export const RESOURCE_STREAM = libraryClass('candybar.io.ResourceStream', {
  kind: 'final',
  extends: 'InputStream',
  state: ResourceStream,
  methods: MEMORY_STREAM_METHODS,
});
