import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { MEMORY_STREAM_METHODS, MemoryStream, type InputStream } from './input-stream';

/** It holds no bytes, so that snapshots do not either. */
class ResourceStream extends MemoryStream {
  path = '';

  override get direct(): MemoryStream {
    return this;
  }

  protected bytes(vm: Vm): Uint8Array {
    return vm.host.entry(this.path) ?? fail('IOException', `${this.path} cannot be read`);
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
