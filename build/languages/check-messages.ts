// What can be wrong with a message, or with its translation.
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { messageOf } from '../../common/errors';
import { ENGLISH, withoutContext, type Catalogue } from '../../common/language/words';
import type { Use } from './extract';

/** A plural needs each form that these counts take. Spanish has one more, but only for millions. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

function flattened(elements: MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.tag) return [element, ...flattened(element.children)];
    if (element.type !== TYPE.plural && element.type !== TYPE.select) return [element];
    return [element, ...Object.values(element.options).flatMap(({ value }) => flattened(value))];
  });
}

function namesIn(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) =>
    element.type === TYPE.literal || element.type === TYPE.pound ? [] : element.value,
  );
}

function missingForms(elements: MessageFormatElement[], tag: string): string[] {
  return elements.flatMap((element) => {
    if (element.type !== TYPE.plural) return [];
    const rules = new Intl.PluralRules(tag, { type: element.pluralType });
    const forms = new Set(COUNTS.map((count) => rules.select(count)));
    return [...forms].filter((form) => !(form in element.options));
  });
}

function faultsIn(text: string, values: readonly string[], tag: string): string[] {
  try {
    const elements = flattened(parse(text));
    const names = namesIn(elements);
    return [
      ...names.filter((name) => !values.includes(name)).map((name) => `is given no {${name}}`),
      ...values.filter((name) => !names.includes(name)).map((name) => `leaves out {${name}}`),
      ...missingForms(elements, tag).map((form) => `lacks the plural form "${form}"`),
    ];
  } catch (error) {
    return [`is not in ICU's syntax (${messageOf(error)})`];
  }
}

export function englishFaults(uses: readonly Use[]): string[] {
  return uses.flatMap(({ message, file, values }) => {
    const text = withoutContext(message);
    const unfilled = /\{\w+[,}]/.test(text) ? ['is given no values'] : [];
    const faults = values ? faultsIn(text, values, ENGLISH.tag) : unfilled;
    return faults.map((fault) => `${file}: "${message}" ${fault}.`);
  });
}

export function translationFaults(uses: readonly Use[], { tag, messages }: Catalogue): string[] {
  const valuesByMessage = new Map(uses.map(({ message, values }) => [message, values]));
  const faults = [...valuesByMessage].flatMap(([message, values]) => {
    const text = messages[message];
    if (!text?.trim()) return `"${message}" is missing.`;
    return values ? faultsIn(text, values, tag).map((fault) => `"${message}" ${fault}.`) : [];
  });
  const unused = Object.keys(messages).filter((message) => !valuesByMessage.has(message));
  return [...faults, ...unused.map((message) => `"${message}" is not used.`)];
}
