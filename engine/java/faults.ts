// What a player is told when a MIDlet throws.
import { paragraph, type Block } from '../ui/blocks';

/** A game that throws on every frame must still be playable. */
const MOST_SHOWN = 3;
const LONGEST_SHOWN = 300;
const MISSING_CLASS = /(?:NoClassDefFoundError|ClassNotFoundException): (\S+)/;

/** By the start of a class's name. The first that fits counts. */
const NEEDS: readonly (readonly [RegExp, string])[] = [
  [
    /^(javax\.microedition\.(m3g|khronos)|com\.mascotcapsule|com\.nokia\.mid\.m3d)\./,
    '3D graphics',
  ],
  [/^com\.(motorola\.graphics|jblend\.graphics|vodafone\.v10\.graphics)\.j3d\./, '3D graphics'],
  [/^javax\.(microedition\.m2g|microedition\.svg)\.|^org\.w3c\.dom\.svg\./, 'vector graphics'],
  [/^javax\.(bluetooth|obex)\./, 'Bluetooth'],
  [/^javax\.microedition\.io\.file\./, "the phone's files"],
  [/^javax\.wireless\.messaging\./, 'SMS'],
  [/^javax\.microedition\.pim\./, 'the phone book'],
  [/^javax\.microedition\.location\./, 'GPS'],
  [/^javax\.microedition\.sensor\./, 'motion sensors'],
  [/^javax\.microedition\.(amms|media)\./, 'more sound and video'],
  [/^com\.nokia\./, "more of Nokia's own API"],
  [/^com\.siemens\./, "more of Siemens's own API"],
  [/^com\.samsung\./, "more of Samsung's own API"],
  [/^com\.(motorola|mot)\./, "more of Motorola's own API"],
  [/^com\.sonyericsson\./, "Sony Ericsson's own API"],
  [/^(mmpp|com\.lg)\./, "more of LG's own API"],
  [/^com\.vodafone\./, "Vodafone's own API"],
  [/^com\.nttdocomo\./, "DoCoMo's own API"],
  [/^net\.rim\./, "BlackBerry's own API"],
];

/** The API, in plain words, for want of which this was thrown. */
export function needOf(thrown: string): string | undefined {
  const name = MISSING_CLASS.exec(thrown)?.[1]?.replaceAll('/', '.') ?? '';
  return NEEDS.find(([pattern]) => pattern.test(name))?.[1];
}

/** `otherwise` says what happened, unless an API is missing. */
export function faultBlocks(title: string, otherwise: string, thrown: string): Block[] {
  const need = needOf(thrown);
  return [
    paragraph(need ? `${title} needs ${need}, which this phone lacks.` : `${title} ${otherwise}.`),
    paragraph(thrown.length > LONGEST_SHOWN ? `${thrown.slice(0, LONGEST_SHOWN)}...` : thrown),
  ];
}

/** Picks out the uncaught exceptions that are worth stopping for. */
export class FaultFilter {
  private readonly seen = new Set<string>();

  /** The first of each class, since messages may differ by a mere index; and of each missing API. */
  pick(uncaught: readonly string[]): string[] {
    return uncaught.filter((thrown) => {
      const need = needOf(thrown);
      const kind = need ?? thrown.split(':', 1).join();
      if (this.seen.has(kind) || this.seen.size >= MOST_SHOWN) return false;
      this.seen.add(kind);
      return true;
    });
  }
}
