// What CLDC needs of the world round the VM.
import type { Vm } from '../vm/library';

export interface CldcHost {
  /** The date at which the VM began, in milliseconds since 1970. */
  readonly startMs: number;
  /** Minutes east of UTC. */
  readonly utcOffset: number;
  /** What `String` and the readers use when no encoding is named. */
  readonly encoding: string;
  /** For `System.getProperty`. */
  property(name: string): string | null;
  /** What `System.out` and `System.err` are given. */
  print(text: string): void;
}

declare module '../vm/library' {
  interface Host extends CldcHost {}
}

/** The date by the VM's own clock. */
export function currentTimeMs(vm: Vm): number {
  return vm.host.startMs + Math.floor(vm.nowMs);
}
