// What a program may use. Each is far above what any phone had.
export const MAX_HEAP_BYTES = 64 * 1024 * 1024;
export const MAX_THREADS = 1000;
/** On one thread's stack, and on all stacks together. */
export const MAX_FRAMES = { ofThread: 10_000, inAll: 100_000 };
/** A method's locals and operand stack together. */
export const MAX_METHOD_SLOTS = 2048;
/** Superclasses and interfaces, one above another. */
export const MAX_HIERARCHY_DEPTH = 200;
export const BYTECODES_PER_MS = 200_000;
