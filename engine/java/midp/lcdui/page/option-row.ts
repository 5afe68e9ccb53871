// A row of a list or a menu.
import type { Words } from '../../../../../common/language/words';
import { inset, splitLeft, type Rect, type Size } from '../../../../base/geometry';
import type { Colour } from '../../../../gfx/colour';
import type { FontRole } from '../../../../gfx/screen';
import { fillBox } from '../../../../gfx/shapes';
import { drawHighlight } from '../../../../ui/chrome';
import type { Font } from '../../graphics/font';
import type { Look } from './look';
import { drawPicture, placeIn, sizeWithin, type Picture } from './pictures';
import type { Row } from './scroller';
import { ALIGN, labelIn } from './text';

/** An element's picture takes no more than this share of a row's width, either way. */
const PICTURE_SHARE = 1 / 3;

export interface Option {
  text: Words;
  role: FontRole;
  picture?: Picture | null;
  font?: Font | null;
  mark?: { isRound: boolean; isOn: boolean } | null;
}

/** The side of a picture that makes its row no taller. */
export const bestIconSide = ({ screen }: Look): number =>
  screen.pick({ mono: 9, small: 12, medium: 16, large: 24 });

export const inkOf = ({ screen: { theme } }: Look, isFocused: boolean): Colour =>
  isFocused ? theme.accentText : theme.text;

function drawMark(look: Look, mark: NonNullable<Option['mark']>, area: Rect, isFocused: boolean) {
  const { screen } = look;
  const ink = inkOf(look, isFocused);
  const paper = isFocused ? screen.theme.accent : screen.theme.backgroundTop;
  const ring = (by: number, colour: Colour) =>
    fillBox(screen, inset(area, by), colour, mark.isRound ? (area.width >> 1) - by : 0);
  ring(0, ink);
  ring(1, paper);
  if (!mark.isOn) return;
  // Three pixels make no circle.
  if (screen.isMono) screen.fillRect(inset(area, 2), ink);
  else ring(area.width >> 2, ink);
}

export function optionRow(look: Look, { text, role, picture, font, mark }: Option): Row {
  const { screen, gap, margin } = look;
  const side = screen.pick({ mono: 7, small: 9, medium: 11, large: 15 });
  const most = Math.floor(look.width * PICTURE_SHARE);
  const icon: Size = picture ? sizeWithin(picture.image, most, most) : { width: 0, height: 0 };
  const markWidth = mark ? side + margin : 0;
  const iconWidth = picture ? icon.width + gap + 1 : 0;
  const words = labelIn(look, role, text, look.width - 2 * margin - markWidth - iconWidth, font);
  const padding = screen.pick({ mono: 0, small: 4, medium: 6, large: 8 });
  return {
    height: Math.max(Math.max(words.height, side + 2) + padding, icon.height + gap),
    isFocusable: true,
    draw(area, clip, isFocused) {
      if (isFocused) drawHighlight(screen, area);
      const [markArea, rest] = splitLeft(inset(area, margin, 0), markWidth);
      const [iconArea, textArea] = splitLeft(rest, iconWidth);
      const square = { width: side, height: side };
      if (mark) drawMark(look, mark, placeIn(markArea, square, ALIGN.left), isFocused);
      if (picture) drawPicture(look, picture, placeIn(iconArea, icon, ALIGN.left));
      words.draw(textArea, clip, inkOf(look, isFocused));
    },
  };
}
