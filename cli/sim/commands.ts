import { requireHandset } from '../../common/handsets';
import { isPhoneKey, PHONE_KEYS, type PhoneKey } from '../../common/keys';
import { parseSeed } from '../../common/seed';

const MAX_WAIT_MS = 24 * 60 * 60 * 1000;

const VERBS = ['tap', 'down', 'up', 'wait', 'skin', 'png', 'new', 'reload'];
const JAVA_VERBS = ['restart', 'rewind', 'press', 'drag', 'lift', 'type', 'wav'];

export type JavaCommand =
  | { verb: 'restart' | 'lift' }
  | { verb: 'rewind'; ms: number }
  | { verb: 'press' | 'drag'; x: number; y: number }
  | { verb: 'type'; text: string }
  | { verb: 'wav'; file: string };

export type Command =
  | JavaCommand
  | { verb: 'tap' | 'down' | 'up'; key: PhoneKey }
  | { verb: 'wait'; ms: number }
  | { verb: 'skin'; id: string }
  | { verb: 'png'; file: string }
  | { verb: 'new'; seed: number }
  | { verb: 'reload' };

function parseKey(name: string): PhoneKey {
  if (isPhoneKey(name)) return name;
  throw new Error(`There is no key "${name}". The keys are: ${PHONE_KEYS.join(', ')}.`);
}

function parseTime(verb: string, text: string): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) <= MAX_WAIT_MS) return Number(text);
  throw new Error(`A ${verb} is from 0 to ${MAX_WAIT_MS} milliseconds (a day), not "${text}".`);
}

function parsePlace(verb: string, text: string): { x: number; y: number } {
  const [, x, y] = /^(\d+)\s+(\d+)$/.exec(text) ?? [];
  if (x === undefined) throw new Error(`"${verb}" takes X and Y in whole pixels, not "${text}".`);
  return { x: Number(x), y: Number(y) };
}

function parseCommand(text: string, isJava: boolean): Command {
  const [verb = ''] = text.split(/\s/, 1);
  const argument = text.slice(verb.length).trim();
  if (!isJava && JAVA_VERBS.includes(verb)) throw new Error(`"${verb}" is only for Java games.`);
  switch (verb) {
    case 'tap':
    case 'down':
    case 'up':
      return { verb, key: parseKey(argument) };
    case 'wait':
    case 'rewind':
      return { verb, ms: parseTime(verb, argument) };
    case 'press':
    case 'drag':
      return { verb, ...parsePlace(verb, argument) };
    case 'type':
      if (argument === '') throw new Error('"type" needs some text.');
      return { verb, text: argument };
    case 'skin':
      return { verb, id: requireHandset(argument).id };
    case 'new':
      return { verb, seed: parseSeed(argument) };
    case 'png':
    case 'wav':
      if (argument === '') throw new Error(`"${verb}" needs a file name.`);
      return { verb, file: argument };
    case 'reload':
    case 'restart':
    case 'lift':
      if (argument !== '') throw new Error(`"${verb}" takes nothing, not "${argument}".`);
      return { verb };
    default: {
      const verbs = isJava ? [...VERBS, ...JAVA_VERBS] : VERBS;
      throw new Error(`There is no command "${verb}". The commands are: ${verbs.join(', ')}.`);
    }
  }
}

/** Reads a whole line before any of it runs, so that a mistake changes nothing. */
export function parseLine(line: string, isJava = false): Command[] {
  return line
    .split(';')
    .map((text) => text.trim())
    .filter((text) => text !== '')
    .map((text) => parseCommand(text, isJava));
}
