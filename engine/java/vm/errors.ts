/** A Java exception that has no object yet. Making one needs no VM, and captures no stack. */
export class JavaError {
  constructor(
    /** A library class's simple name, such as `IOException`. */
    readonly name: string,
    readonly message: string | null,
  ) {}
}

export function fail(name: string, message: string | null = null): never {
  throw new JavaError(name, message);
}

/** Thrown through library code when its thread has to stop. Only the VM may swallow it. */
export const STOP = Symbol('stop');
