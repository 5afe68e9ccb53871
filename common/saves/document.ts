import * as z from 'zod/mini';
import { parseJson } from '../json';
import { listed, Phrase, phrase, t, type Words } from '../language/words';
import { passage, wordsOf } from '../worded-error';
import { fileNameOf, type Copies, type Copy, type CopyName, type DocumentWrite } from './copies';

/** The version of every game's file. */
export const GAME_SAVE_VERSION = 1;

const MAX_PARTS_NAMED = 3;

/** Checks one part of a document. A bad part is noted by its label, and gives way to `fallback`. */
export type ReadPart = <Part>(
  label: Words,
  schema: z.ZodMiniType<Part>,
  stored: unknown,
  fallback: Part,
) => Part;

/** How one kind of document is stored. */
export interface Format<Value> {
  name: string;
  version: number;
  empty: Value;
  /** Reads part by part, so that one bad part does not cost the others. */
  read(stored: Record<string, unknown>, lastGood: Value, part: ReadPart): Value;
  /** Leaves out the indentation, for a document that is large and that people do not edit. */
  compact?: boolean;
}

type Reading<Value> = { value: Value } & (
  { verdict: 'good' | 'missing' | 'newer' } | { verdict: 'damaged' | 'unread'; cause: Words }
);

export const jsonObjectSchema = z.record(z.string(), z.unknown());

function parseObject(text: string): { stored: Record<string, unknown> } | { cause: Words } {
  try {
    const stored = jsonObjectSchema.safeParse(parseJson(text)).data;
    return stored ? { stored } : { cause: phrase('It is not a JSON object.') };
  } catch (error) {
    return { cause: wordsOf(error) };
  }
}

/** The version that a copy states, if it is whole enough to state one and is no backup. */
export function versionOf(copy: Copy<Words>): number | undefined {
  if (copy.kind !== 'text') return undefined;
  const parsed = parseObject(copy.text);
  if ('cause' in parsed || 'format' in parsed.stored) return undefined;
  const { version } = parsed.stored;
  return typeof version === 'number' ? version : undefined;
}

export function textOf<Value>({ version, compact }: Format<Value>, value: Value): string {
  return `${JSON.stringify({ version, ...value }, null, compact ? 0 : 2)}\n`;
}

function readCopy<Value>(
  format: Format<Value>,
  copy: Copy<Words>,
  lastGood: Value,
): Reading<Value> {
  if (copy.kind === 'missing') return { verdict: 'missing', value: lastGood };
  if (copy.kind === 'unread') return { verdict: 'unread', cause: copy.cause, value: lastGood };
  if (copy.kind === 'unfit') return { verdict: 'damaged', cause: copy.cause, value: lastGood };

  const parsed = parseObject(copy.text);
  if ('cause' in parsed) return { verdict: 'damaged', cause: parsed.cause, value: lastGood };
  const { stored } = parsed;
  if (typeof stored.version === 'number' && stored.version > format.version) {
    return { verdict: 'newer', value: format.empty };
  }

  const hasVersion = stored.version === format.version;
  const badParts: Words[] = hasVersion ? [] : ['version'];
  // What a file with no version lacks was lost, not left out on purpose.
  const whole = hasVersion ? stored : { ...lastGood, ...stored };
  const value = format.read(whole, lastGood, (label, schema, part, fallback) => {
    const result = schema.safeParse(part);
    if (!result.success) badParts.push(label);
    return result.success ? result.data : fallback;
  });
  if (badParts.length === 0) return { verdict: 'good', value };
  const parts = new Phrase(() => listed(badParts.slice(0, MAX_PARTS_NAMED)));
  return { verdict: 'damaged', cause: phrase('The fault is in {parts}.', { parts }), value };
}

/** Reads one text with nothing to fall back on. `problem` is a sentence on why it is not whole, or null. */
export function readWhole<Value>(format: Format<Value>, text: string) {
  const reading = readCopy(format, { kind: 'text', text }, format.empty);
  const newer = reading.verdict === 'newer' ? t('It is from a newer Candybar.') : null;
  return {
    value: reading.value,
    problem: reading.verdict === 'damaged' ? String(reading.cause) : newer,
  };
}

/** Why the document may not be written, if it may not. */
function barTo(name: string, current: Reading<unknown>, previous: Reading<unknown>) {
  // A write replaces both copies, so either one being newer forbids it.
  if (current.verdict === 'newer' || previous.verdict === 'newer') {
    const file = fileNameOf(name, current.verdict === 'newer' ? 'current' : 'previous');
    return phrase(
      '{file} is from a newer Candybar and is left untouched. Changes to it are not saved.',
      { file },
    );
  }
  if (current.verdict === 'good') return undefined;
  const [copy, reading] =
    current.verdict === 'unread'
      ? (['current', current] as const)
      : (['previous', previous] as const);
  if (reading.verdict !== 'unread') return undefined;
  return phrase(
    '{file} could not be read and is left untouched. {cause} Changes to it are not saved: start Candybar again.',
    { file: fileNameOf(name, copy), cause: reading.cause },
  );
}

function recoveryOf(name: string, current: Reading<unknown>, previous: Reading<unknown>) {
  const file = fileNameOf(name, 'current');
  const remedy =
    previous.verdict === 'good'
      ? phrase('The last good copy stands in for what was lost.')
      : phrase('There is no good copy, so what was lost starts afresh.');
  if (current.verdict === 'damaged') {
    return passage(phrase('{file} was damaged and is set aside.', { file }), current.cause, remedy);
  }
  const isLost = current.verdict === 'missing' && previous.verdict !== 'missing';
  return isLost ? passage(phrase('{file} is missing.', { file }), remedy) : undefined;
}

/** One stored document: validated and recovered on opening, and written only where that is safe. */
export class SavedDocument<Value extends object> {
  /** What the player must be told about how the document was found. */
  readonly notice: Words | undefined;
  private readonly isBarred: boolean;
  private held: Value;

  constructor(
    private readonly format: Format<Value>,
    copies: Copies<Words>,
    private readonly send: (write: DocumentWrite) => void,
  ) {
    const previous = readCopy(format, copies.previous, format.empty);
    const current = readCopy(format, copies.current, previous.value);
    this.held = current.value;
    const bar = barTo(format.name, current, previous);
    this.isBarred = bar !== undefined;
    this.notice = bar ?? recoveryOf(format.name, current, previous);

    const damaged: CopyName[] = [];
    if (current.verdict === 'damaged') damaged.push('current');
    if (previous.verdict === 'damaged') damaged.push('previous');
    if (this.notice || damaged.length > 0) this.write('now', damaged);
  }

  get value(): Value {
    return this.held;
  }

  update(change: Partial<Value>, when: DocumentWrite['when'] = 'now'): void {
    this.held = { ...this.held, ...change };
    this.write(when, []);
  }

  private write(when: DocumentWrite['when'], damaged: CopyName[]): void {
    if (this.isBarred) return;
    this.send({ name: this.format.name, text: textOf(this.format, this.held), damaged, when });
  }
}
