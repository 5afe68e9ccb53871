import * as z from 'zod/mini';
import type { Words } from '../../common/language/words';
import { messageOf } from '../../common/errors';
import type { Choice } from '../ui/choice';

export type OptionValues = Record<string, string>;

export interface OptionSpec<Value extends string = string> {
  label: Words;
  choices: readonly Choice<Value>[];
  initial: Value;
  /**
   * For an option that takes other values too, from a script: throws the cause if it cannot take
   * this one. A run with such a value has no number, and sets no record.
   */
  checkOther?: (value: string) => void;
}

export type OptionTable<Options extends OptionValues = OptionValues> = {
  [Name in keyof Options]: OptionSpec<Options[Name]>;
};

export function mapOptions<Result>(
  table: OptionTable,
  map: (spec: OptionSpec, name: string) => Result,
): Record<string, Result> {
  return Object.fromEntries(Object.entries(table).map(([name, spec]) => [name, map(spec, name)]));
}

export function isChoice({ choices }: OptionSpec, value: string | undefined): boolean {
  return choices.some((choice) => choice.value === value);
}

/** Why an option cannot take a value, or null if it can. */
export function refusalOf(spec: OptionSpec, value: string): string | null {
  if (isChoice(spec, value)) return null;
  if (!spec.checkOther)
    return `It can be: ${spec.choices.map((choice) => choice.value).join(', ')}.`;
  try {
    spec.checkOther(value);
    return null;
  } catch (cause) {
    return messageOf(cause);
  }
}

/** An option that is absent takes its initial value, so a game can gain one and keep its saves. */
export function optionSchema(spec: OptionSpec): z.ZodMiniType<string> {
  const isTaken = (value: string) => refusalOf(spec, value) === null;
  return z._default(z.string().check(z.refine(isTaken)), spec.initial);
}

export function labelOf(table: OptionTable, name: string, options: OptionValues): Words {
  const { choices } = requireOption(table, name);
  return choices.find(({ value }) => value === options[name])?.label ?? '';
}

export function changed(options: OptionValues, change: Partial<OptionValues>): OptionValues {
  return Object.fromEntries(
    Object.entries(options).map(([name, old]) => [name, change[name] ?? old]),
  );
}

/** The option of that name, or an error that lists the game's options. */
export function requireOption(table: OptionTable, name: string): OptionSpec {
  const spec = Object.hasOwn(table, name) ? table[name] : undefined;
  if (spec) return spec;
  throw new Error(
    `There is no option "${name}". The options are: ${Object.keys(table).join(', ')}.`,
  );
}
