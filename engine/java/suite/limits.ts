// What a suite may hold. Each is far above what any phone could install.
const MEGABYTE = 1024 * 1024;

export const MAX_JAR_BYTES = 64 * MEGABYTE;
/** Once unpacked. */
export const MAX_ENTRY_BYTES = 64 * MEGABYTE;
export const MAX_TOTAL_BYTES = 256 * MEGABYTE;
export const MAX_ENTRIES = 50_000;
/** A manifest or a JAD. */
export const MAX_ATTRIBUTES_BYTES = 4 * MEGABYTE;

export function requireAtMost(limit: number, bytes: number, subject: string): void {
  if (bytes > limit)
    throw new Error(`${subject} is too large: the limit is ${limit / MEGABYTE} MB.`);
}
