// What a player is told when a MIDlet throws.
import { phrase, type Words } from '../../common/language/words';
import { paragraph, type Block } from '../ui/blocks';

/** A game that throws on every frame must still be playable. */
const MOST_SHOWN = 3;
const LONGEST_SHOWN = 300;
const MISSING_CLASS = /(?:NoClassDefFoundError|ClassNotFoundException): (\S+)/;

const moreOf = (maker: string) => phrase("more of {maker}'s own API", { maker });
const allOf = (maker: string) => phrase("{maker}'s own API", { maker });

const PACKAGES_OF_3D = [
  /^(javax\.microedition\.(m3g|khronos)|com\.mascotcapsule|com\.nokia\.mid\.m3d)\./,
  /^com\.(motorola\.graphics|jblend\.graphics|vodafone\.v10\.graphics)\.j3d\./,
];

/** Each is a name, by the start of its classes' names. The first that fits counts. */
const NEEDS: readonly (readonly [Words, ...RegExp[]])[] = [
  [phrase('3D graphics'), ...PACKAGES_OF_3D],
  [phrase('vector graphics'), /^javax\.microedition\.(m2g|svg)\./, /^org\.w3c\.dom\.svg\./],
  [phrase('Bluetooth'), /^javax\.(bluetooth|obex)\./],
  [phrase("the phone's files"), /^javax\.microedition\.io\.file\./],
  [phrase('SMS'), /^javax\.wireless\.messaging\./],
  [phrase('the phone book'), /^javax\.microedition\.pim\./],
  ['GPS', /^javax\.microedition\.location\./],
  [phrase('motion sensors'), /^javax\.microedition\.sensor\./],
  [phrase('more sound and video'), /^javax\.microedition\.(amms|media)\./],
  [moreOf('Nokia'), /^com\.nokia\./],
  [moreOf('Siemens'), /^com\.siemens\./],
  [moreOf('Samsung'), /^com\.samsung\./],
  [moreOf('Motorola'), /^com\.(motorola|mot)\./],
  [allOf('Sony Ericsson'), /^com\.sonyericsson\./],
  [moreOf('LG'), /^(mmpp|com\.lg)\./],
  [allOf('Vodafone'), /^com\.vodafone\./],
  [allOf('DoCoMo'), /^com\.nttdocomo\./],
  [allOf('BlackBerry'), /^net\.rim\./],
];

function entryOf(thrown: string) {
  const name = MISSING_CLASS.exec(thrown)?.[1]?.replaceAll('/', '.') ?? '';
  return NEEDS.find(([, ...patterns]) => patterns.some((pattern) => pattern.test(name)));
}

/** The API, in plain words, for want of which this was thrown. */
export function needOf(thrown: string): Words | undefined {
  return entryOf(thrown)?.[0];
}

/** `otherwise` says what happened, unless an API is missing. */
export function faultBlocks(title: string, otherwise: Words, thrown: string): Block[] {
  const need = needOf(thrown);
  return [
    paragraph(
      need ? phrase('{title} needs {need}, which this phone lacks.', { title, need }) : otherwise,
    ),
    paragraph(thrown.length > LONGEST_SHOWN ? `${thrown.slice(0, LONGEST_SHOWN)}...` : thrown),
  ];
}

/** Picks out the uncaught exceptions that are worth stopping for. */
export class FaultFilter {
  private readonly seen = new Set<object | string>();

  /** The first of each class, since messages may differ by a mere index; and of each missing API. */
  pick(uncaught: readonly string[]): string[] {
    return uncaught.filter((thrown) => {
      const kind = entryOf(thrown) ?? thrown.split(':', 1).join();
      if (this.seen.has(kind) || this.seen.size >= MOST_SHOWN) return false;
      this.seen.add(kind);
      return true;
    });
  }
}
