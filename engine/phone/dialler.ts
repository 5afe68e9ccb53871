import { DIGIT_KEYS, type PhoneKey } from '../../common/keys';
import { t } from '../../common/language/words';
import type { Shareable } from '../../common/sharing';
import type { RecordEntry } from '../kit/game';
import { withOpacity } from '../gfx/colour';
import { inset, rect, splitBottom } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { fillBox } from '../gfx/shapes';
import { CUES } from '../sound/cues';
import { formatNumber, NUMBER_LENGTH } from '../session/dial-code';
import type { KeyEvent, Repeat, Stage } from '../stage/stage';
import { ticksIn } from '../base/time';
import { drawPageFrame, METRICS, pageArea } from '../ui/chrome';
import { drawIcon } from '../ui/icon';
import { isSelectKey } from '../ui/navigation';
import { ring } from './calling';
import { PHONE_ICONS } from './icons';
import type { PhoneContext } from './phone-context';

/** One more than any number has, so that a digit too many shows and is not dropped unseen. */
const MOST_CHARACTERS = NUMBER_LENGTH + 1;
const FIRST_LINE_LENGTH = 8;
const CLEAR_REPEAT: Repeat = { delay: ticksIn(400), interval: ticksIn(70) };

/** What a key types, if it is one of the twelve. */
export function characterOf(key: PhoneKey): string | undefined {
  if (key === 'star') return '*';
  return key === 'hash' ? '#' : DIGIT_KEYS.find((digit) => digit === key);
}

/** A number being typed, which `call` rings. */
export class Dialler implements Stage {
  readonly usesDigits = true;
  readonly isForDialling = true;
  private typed: string;

  constructor(
    private readonly phone: PhoneContext,
    typed: string,
    private readonly onEmpty: () => void,
    private readonly sent?: { digits: string; toBeat: RecordEntry | undefined },
  ) {
    this.typed = typed.slice(0, MOST_CHARACTERS);
  }

  get shareable(): Shareable {
    return { text: this.number };
  }

  private get number(): string {
    return formatNumber(this.typed);
  }

  key({ key, action }: KeyEvent): void {
    if (action === 'release') return;
    const character = characterOf(key);
    if (character) this.type(key, character);
    else if (key === 'softRight') this.clearOne();
    else if (key === 'call' || isSelectKey(key)) this.call();
  }

  repeatOf(key: PhoneKey): Repeat | null {
    return key === 'softRight' ? CLEAR_REPEAT : null;
  }

  draw(screen: Screen): void {
    const { theme, fonts, isMono } = screen;
    const { margin, radius } = screen.pick(METRICS);
    drawPageFrame(screen, t('Dial a game'), { left: t('dialler|Call'), right: t('dialler|Clear') });
    const font = fonts.display;
    const page = inset(pageArea(screen), margin);
    const [above, box] = splitBottom(page, 2 * font.capHeight + 5 * margin + 4);
    if (!isMono) fillBox(screen, box, withOpacity(theme.text, 0.12), radius);
    const [picture, countLine] = splitBottom(
      above,
      Math.min(above.height, 2 * fonts.caption.lineHeight),
    );
    const { length } = this.typed;
    const count =
      length > NUMBER_LENGTH
        ? t('Too many digits')
        : t('{length} of {all} digits', { length, all: NUMBER_LENGTH });
    drawIcon(screen, PHONE_ICONS.call, inset(picture, picture.height >> 3));
    screen.text(count, countLine, { font: fonts.caption, colour: theme.text, align: 'centre' });

    const firstLine = formatNumber(this.typed.slice(0, FIRST_LINE_LENGTH));
    const lines = [firstLine, this.number.slice(firstLine.length).trim()];
    const { x, y, width, height } = inset(box, margin);
    lines.forEach((line, index) => {
      const place = rect(x, y + index * (height >> 1), width, height >> 1);
      screen.text(line, place, { font, colour: theme.text, align: 'right' });
    });
  }

  describe(): string {
    return t('Dialling {number}. Press Call.', { number: this.number });
  }

  private type(key: PhoneKey, character: string): void {
    if (this.typed.length === MOST_CHARACTERS) return this.phone.play(CUES.refuse);
    this.typed += character;
    this.phone.playTone(key);
  }

  private clearOne(): void {
    this.typed = this.typed.slice(0, -1);
    this.phone.play(CUES.move);
    if (this.typed === '') this.onEmpty();
  }

  private call(): void {
    const { phone, typed, sent } = this;
    ring(phone, typed, sent?.digits === typed ? sent.toBeat : undefined, () => phone.enter(this));
  }
}
