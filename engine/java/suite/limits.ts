// What a suite may hold. Each is far above what any phone could install.
import { t } from '../../../common/language/words';

const MEGABYTE = 1024 * 1024;

export const MAX_JAR_BYTES = 64 * MEGABYTE;
/** Once unpacked. */
export const MAX_ENTRY_BYTES = 64 * MEGABYTE;
export const MAX_TOTAL_BYTES = 256 * MEGABYTE;
export const MAX_ENTRIES = 50_000;
/** A manifest or a JAD. */
export const MAX_ATTRIBUTES_BYTES = 4 * MEGABYTE;

const REFUSALS = {
  file: (limit: number) => t('This file is too large: the limit is {limit} MB.', { limit }),
  jad: (limit: number) => t('This JAD is too large: the limit is {limit} MB.', { limit }),
  manifest: (limit: number) =>
    t('The manifest of this JAR is too large: the limit is {limit} MB.', { limit }),
  entry: (limit: number) =>
    t('A file in this JAR is too large: the limit is {limit} MB.', { limit }),
  unpacked: (limit: number) =>
    t('Unpacked, this JAR is too large: the limit is {limit} MB.', { limit }),
};

export function requireAtMost(limit: number, bytes: number, subject: keyof typeof REFUSALS): void {
  if (bytes > limit) throw new Error(REFUSALS[subject](limit / MEGABYTE));
}
