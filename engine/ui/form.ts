import type { PhoneKey } from '../../common/keys';
import { phrase, t, type Words } from '../../common/language/words';
import { withOpacity } from '../gfx/colour';
import { centreIn, centreOf, inset, rect, rightOf, splitTop, type Rect } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { drawArrow } from '../gfx/shapes';
import { CUES } from '../sound/cues';
import type { StageContext } from '../stage/stage';
import { chosenIndex, type Field } from './choice';
import { METRICS } from './chrome';
import { isSelectKey, wrapIndex } from './navigation';
import { RowPage, type RowColours } from './rows';

/** Of a row's width, at either end. */
const ARROW_SHARE = 0.3;

interface FormSpec {
  title: Words;
  fields: readonly Field[];
  onBack: () => void;
}

function choiceOf(field: Field) {
  return field.choices[chosenIndex(field)];
}

/** A mark for each choice, with the one in force lit. */
function drawPips(screen: Screen, field: Field, area: Rect, colours: RowColours): void {
  const size = screen.pick({ mono: 0, small: 2, medium: 3, large: 4 });
  const pitch = Math.min(4 * size, Math.floor(area.width / field.choices.length));
  const strip = centreIn(area, { width: field.choices.length * pitch - size, height: size });
  field.choices.forEach((_, index) => {
    const colour = withOpacity(colours.text, index === chosenIndex(field) ? 1 : 0.25);
    screen.fillRect(rect(strip.x + index * pitch, strip.y, pitch - size, size), colour);
  });
}

/** Several fields, each changed in place with left and right. A change applies at once. */
export class OptionsForm extends RowPage<Field> {
  constructor(context: StageContext, { fields, ...page }: FormSpec) {
    super(context, { ...page, rows: fields, selectLabel: phrase('soft key|Change') });
  }

  protected rowHeights(screen: Screen): readonly [number, number] {
    return screen.pick({
      mono: [22, 22],
      small: [31, 42],
      medium: [41, 56],
      large: [62, 84],
      tall: [76, 110],
    });
  }

  protected keyOfClick(share: number): PhoneKey {
    if (share < ARROW_SHARE) return 'left';
    return share > 1 - ARROW_SHARE ? 'right' : 'fire';
  }

  protected press(field: Field, key: PhoneKey): void {
    if (key !== 'left' && key !== 'right' && !isSelectKey(key)) return;
    const { choices } = field;
    const index = chosenIndex(field);
    // The arrows stop at the ends, so that one press too many cannot turn silence into full volume.
    const next = isSelectKey(key)
      ? wrapIndex(index, 1, choices.length)
      : index + (key === 'left' ? -1 : 1);
    const choice = choices[next];
    if (choice) field.change(choice.value);
    this.context.play(choice ? CUES.choose : CUES.refuse);
  }

  protected describeRow(field: Field): string {
    return t('{label}: {value}.', { label: field.label, value: choiceOf(field)?.label ?? '' });
  }

  protected drawRow(screen: Screen, field: Field, area: Rect, colours: RowColours): void {
    const { caption, item } = screen.fonts;
    const inner = inset(area, 2 * screen.pick(METRICS).margin, area.height >> 3);
    const [labelLine, rest] = splitTop(inner, caption.lineHeight);
    const [valueLine, pipLine] = splitTop(
      rest,
      screen.isMono ? rest.height : (rest.height * 3) >> 2,
    );
    const length = (item.capHeight + 1) >> 1;
    screen.fittedText(field.label, labelLine, {
      font: caption,
      colour: colours.faint,
      align: 'centre',
    });
    screen.fittedText(choiceOf(field)?.label ?? '', inset(valueLine, length + 1, 0), {
      font: item,
      colour: colours.text,
      align: 'centre',
    });
    drawPips(screen, field, pipLine, colours);

    const index = chosenIndex(field);
    const { y } = centreOf(valueLine);
    if (index > 0) drawArrow(screen, { x: inner.x, y }, 'left', length, colours.text);
    if (index < field.choices.length - 1) {
      drawArrow(screen, { x: rightOf(inner) - 1, y }, 'right', length, colours.text);
    }
  }
}
