import type { Words } from '../../common/language/words';
import { contains, intersect, rect, type Point, type Rect } from '../../engine/base/geometry';
import { unbreakablePieces } from '../../engine/base/line-breaks';
import { Font } from '../../engine/gfx/font';
import { Screen, type TextStyle } from '../../engine/gfx/screen';
import { Surface } from '../../engine/gfx/surface';
import type { Phone } from '../../engine/phone/phone';
import { inLanguage, PACKS } from './languages';
import { leftInEnglish } from './left-in-english';

const MARGIN = 8;
/** Java's can be longer than any line. */
const CLASS_NAME = /^\w+\.\w+\./;

interface Written {
  text: string;
  colour: number;
  box: Rect;
  ink: Point[];
  /** The pixels under `ink`, as they were once it was drawn. */
  shades: number[];
}

const inks = new Map<Font, Map<string, Point[]>>();

function traced(text: string, font: Font): Point[] {
  const sheet = new Surface(font.widthOf(text) + 2 * MARGIN, font.lineHeight + 2 * MARGIN);
  font.draw(sheet, text, MARGIN, MARGIN, -1);
  const ink: Point[] = [];
  sheet.pixels.forEach((pixel, at) => {
    if (pixel === 0) return;
    ink.push({ x: (at % sheet.width) - MARGIN, y: Math.floor(at / sheet.width) - MARGIN });
  });
  return ink;
}

/** The same words come up in frame after frame, so each is traced once. */
function inkOf(text: string, left: number, top: number, { font }: TextStyle): Point[] {
  const known = inks.get(font) ?? new Map<string, Point[]>();
  const ink = known.get(text) ?? traced(text, font);
  inks.set(font, known.set(text, ink));
  return ink.map(({ x, y }) => ({ x: left + x, y: top + y }));
}

/** A screen that notes text which is cut off, lacks a glyph, or lands on other text. */
class AuditedScreen extends Screen {
  readonly faults: string[] = [];
  readonly written: Written[] = [];
  readonly spills: string[] = [];
  /** With only two colours, a stroke that lies on its own is lost. */
  readonly merged: string[] = [];

  /** Text that has since lost some of its ink, or all. */
  get covered(): string[] {
    const isCovered = ({ ink, shades }: Written) =>
      ink.some(({ x, y }, at) => this.pixelAt(x, y) !== shades[at]);
    return this.written.filter(isCovered).map(({ text }) => text);
  }

  override text(words: Words, box: Rect, style: TextStyle): void {
    const spill = style.font.widthOf(words) - box.width;
    if (spill > 0 && /\p{L}/u.test(String(words)))
      this.spills.push(`"${String(words)}" is ${spill} too wide for its box`);
    super.text(words, box, style);
  }

  protected override textAt(text: string, x: number, y: number, style: TextStyle): void {
    const { font, colour } = style;
    const box = rect(x, y, font.widthOf(text), font.capHeight);
    const ink = inkOf(text, x, y, style);
    if (!Number.isInteger(x) || !Number.isInteger(y))
      this.faults.push(`"${text}" is between pixels`);
    if (!ink.every((pixel) => contains(this.clip, pixel))) this.faults.push(`"${text}" is clipped`);
    if (!Array.from(text).every((character) => font.has(character)))
      this.faults.push(`"${text}" lacks a glyph`);
    for (const other of this.written.filter((earlier) => this.stillShowsIn(box, earlier))) {
      this.faults.push(`"${text}" overlaps "${other.text}"`);
    }
    if (this.isMono && ink.some((pixel) => this.pixelAt(pixel.x, pixel.y) === colour))
      this.merged.push(`"${text}" runs off its ground`);
    super.textAt(text, x, y, style);
    const shades = ink.map((pixel) => this.pixelAt(pixel.x, pixel.y));
    this.written.push({ text, colour, box, ink, shades });
  }

  /** Text under a panel, such as the pause sign, is covered rather than overlapped. */
  private stillShowsIn(box: Rect, earlier: Written): boolean {
    const shared = intersect(box, earlier.box);
    if (shared.width <= 0 || shared.height <= 0) return false;
    const ink = earlier.ink.filter((pixel) => contains(shared, pixel));
    const isInked = (x: number, y: number) => this.pixelAt(x, y) === earlier.colour;
    const inkedCount = Array.from({ length: shared.width * shared.height }).filter((_, at) =>
      isInked(shared.x + (at % shared.width), shared.y + Math.floor(at / shared.width)),
    ).length;
    return ink.length > 0 && inkedCount === ink.length && ink.every(({ x, y }) => isInked(x, y));
  }
}

/** Draws what the phone shows now, on a screen that has noted its text. */
export function audited(phone: Phone, spec = phone.screen.spec): AuditedScreen {
  const screen = new AuditedScreen(spec);
  screen.keyNames = phone.screen.keyNames;
  phone.drawOn(screen);
  return screen;
}

/** Draws what the phone shows now, and lists what is wrong with its text. */
export function textFaults(phone: Phone): string[] {
  return audited(phone).faults;
}

/** Also lists the words that had to be broken, being longer than their line. */
function notingBrokenWords<Result>(draw: () => Result): [Result, string[]] {
  const broken: string[] = [];
  // oxlint-disable-next-line typescript/unbound-method -- It is called with its `this`.
  const { wrap } = Font.prototype;
  Font.prototype.wrap = function (this: Font, words, width) {
    const tooLong = unbreakablePieces(String(words)).filter(
      (piece) => this.widthOf(piece.trim()) > width && !CLASS_NAME.test(piece),
    );
    broken.push(...tooLong.map((word) => `"${word.trim()}" is broken in two`));
    return wrap.call(this, words, width);
  };
  try {
    return [draw(), broken];
  } finally {
    Font.prototype.wrap = wrap;
  }
}

/** Switches to each other language, as a player may at any moment, and lists what is then wrong. */
export function languageFaults(phone: Phone, specs = [phone.screen.spec]): string[] {
  return PACKS.slice(1).flatMap(({ tag }) =>
    inLanguage(tag, () => {
      const drawn = specs.flatMap((spec) => {
        const [{ faults, spills, merged, written }, broken] = notingBrokenWords(() =>
          audited(phone, spec),
        );
        const english = written.flatMap(({ text }) => leftInEnglish(text));
        const all = [...faults, ...spills, ...merged, ...broken, ...english];
        return all.map((fault) => `${tag} ${spec.width}×${spec.height}: ${fault}`);
      });
      const spoken = leftInEnglish(phone.describe()).map((fault) => `${tag} spoken: ${fault}`);
      return [...drawn, ...spoken];
    }),
  );
}
