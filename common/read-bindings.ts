// Reads the bindings of a settings file one by one, so that a bad one costs no other.
import * as z from 'zod/mini';
import { CONTROLS, type Control } from './keys';
import { phrase } from './language/words';
import type { ReadPart } from './saves/document';
import { respelled } from './spelling';

const MAX_QUOTED_CHARACTERS = 24;

type Changes = Record<string, Control | null>;

const controlSchema = z.nullable(
  z.pipe(
    z.pipe(
      z.union([z.string(), z.int()]),
      z.transform((typed) => respelled(String(typed), CONTROLS)),
    ),
    z.enum(CONTROLS),
  ),
);

const quoted = (value: unknown) => JSON.stringify(value).slice(0, MAX_QUOTED_CHARACTERS);

export function buttonNumberOf(typed: string): string | undefined {
  return /^\d{1,3}$/.test(typed.trim()) ? String(Number(typed)) : undefined;
}

/** `inputOf` gives the proper name of a key or button, if there is such a one. */
export function readBindings(
  field: string,
  stored: Record<string, unknown>,
  inputOf: (typed: string) => string | undefined,
  lastGood: Changes,
  part: ReadPart,
): Changes {
  const changes: Changes = {};
  for (const [typed, value] of Object.entries(stored)) {
    const inputLabel = phrase('{field}: nothing is called {name}', { field, name: quoted(typed) });
    const input = part<string | undefined>(inputLabel, z.string(), inputOf(typed), undefined);
    if (input === undefined) continue;
    const keyLabel = phrase('{field}: the phone has no key {name}', { field, name: quoted(value) });
    const key = part(keyLabel, controlSchema, value, lastGood[input]);
    if (key !== undefined) changes[input] = key;
  }
  return changes;
}
