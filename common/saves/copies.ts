import * as z from 'zod/mini';
import type { Words } from '../language/words';

/** Far above any real save: the largest maze in mid-run is under 100 kB. */
export const MAX_DOCUMENT_BYTES = 4 * 1024 * 1024;

export const COPY_NAMES = ['current', 'previous'] as const;
export type CopyName = (typeof COPY_NAMES)[number];

/** What storage holds under one file name. A cause is a whole sentence. */
export type Copy<Cause extends Words = string> =
  | { kind: 'missing' }
  | { kind: 'text'; text: string }
  /** It was seen, and cannot be a document: this is damage. */
  | { kind: 'unfit'; cause: Cause }
  /** The read failed, so the file may well be good. Nothing may be written over it. */
  | { kind: 'unread'; cause: Cause };

/** A document as it was found: its file, and the good copy from before the last write. */
export type Copies<Cause extends Words = string> = Record<CopyName, Copy<Cause>>;

export const NO_COPIES: Copies = { current: { kind: 'missing' }, previous: { kind: 'missing' } };

/** With its cause in the language in use, so that it can go to another process. */
export function portable(copy: Copy<Words>): Copy {
  return 'cause' in copy ? { kind: copy.kind, cause: String(copy.cause) } : copy;
}

export const documentWriteSchema = z.object({
  /** Becomes a file name, so it can hold no dot or separator. */
  name: z.string().check(z.regex(/^[a-z][a-z0-9-]{0,39}$/)),
  text: z.string().check(z.maxLength(MAX_DOCUMENT_BYTES)),
  /** Copies that were found damaged. They are set aside before anything is written. */
  damaged: z.array(z.enum(COPY_NAMES)),
  /** `soon` is for a run in play, which changes too often to write every time. */
  when: z.enum(['now', 'soon']),
});

export type DocumentWrite = z.infer<typeof documentWriteSchema>;

export function fileNameOf(name: string, copy: CopyName): string {
  return copy === 'current' ? `${name}.json` : `${name}.previous.json`;
}

/** The document that a file is a copy of, if it is one. */
export function documentNameOf(fileName: string): string | undefined {
  return /^([a-z][a-z0-9-]{0,39})(?:\.previous)?\.json$/.exec(fileName)?.[1];
}

export function setAsideNameOf(name: string, copy: CopyName, when: Date): string {
  const stamp = when.toISOString().replaceAll(/[:.]/g, '-');
  return fileNameOf(name, copy).replace(/\.json$/, `.damaged-${stamp}.json`);
}
