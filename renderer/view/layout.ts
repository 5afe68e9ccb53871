import type { Size } from '../../common/geometry';
import type { ScreenSpec } from '../../common/skin';
import {
  DESK_MARGIN,
  FLOATING_MARGINS,
  SOFT_KEYS_HEIGHT,
  TOOLBAR_HEIGHT,
  TOUCH_TOOLBAR_HEIGHT,
} from '../../common/window-layout';
import type { Magnification } from '../../engine/protocol';
import { boxAround, centreOf, scaleBox, type Box } from './box';

/** What a view keeps clear round the phone, in CSS pixels. */
export interface Margins {
  top: number;
  side: number;
  bottom: number;
  /** How much of each may go, where that makes room for a whole number. */
  give: number;
}

export const ON_DESK: Margins = {
  top: TOOLBAR_HEIGHT + DESK_MARGIN,
  side: DESK_MARGIN,
  bottom: DESK_MARGIN,
  give: 12,
};
export const AFLOAT: Margins = { ...FLOATING_MARGINS, give: 1 };
const CLOSE_UP: Margins = { top: TOOLBAR_HEIGHT, side: 0, bottom: SOFT_KEYS_HEIGHT, give: 0 };

const LEANING: Margins = { top: TOOLBAR_HEIGHT, side: 0, bottom: 0, give: 0 };
/** Of the LCD's shorter side. */
const RIM_SHARE = 0.05;
const WORTH_LEANING = { belowShare: 0.16, gain: 1.35 };

/** The most of its size that the phone gives up to get whole device pixels. */
export const MAX_SNAP_LOSS = 0.12;

/** The window, in CSS pixels. */
export interface Viewport extends Size {
  pixelRatio: number;
  /** It is worked mainly by a finger. */
  isTouch?: boolean;
}

/** Where things go, in CSS pixels. The phone's corner and the LCD's edges are on device pixels. */
export interface Layout {
  /** CSS pixels to each unit of the handset's picture. */
  scale: number;
  /** From the window's corner. */
  phone: Box;
  /** From the phone's corner. */
  lcd: Box;
  magnification: Magnification;
}

/** A picture with an LCD in it. */
export interface Subject extends Size {
  screen: Size & { box: Box };
}

export const toolbarHeightOf = ({ isTouch }: Viewport) =>
  isTouch ? TOUCH_TOOLBAR_HEIGHT : TOOLBAR_HEIGHT;

/** For margins that allow for the toolbar, which is taller under a finger. */
export function belowToolbar(margins: Margins, viewport: Viewport): Margins {
  return { ...margins, top: margins.top - TOOLBAR_HEIGHT + toolbarHeightOf(viewport) };
}

export function scaleToFit(content: Size, room: Size): number {
  return Math.min(room.width / content.width, room.height / content.height);
}

/** In device pixels. */
function roomIn(viewport: Viewport, { top, side, bottom }: Margins, give = 0): Box {
  const width = Math.max(0, viewport.width - 2 * (side - give));
  const height = Math.max(0, viewport.height - top - bottom + 2 * give);
  return scaleBox({ x: side - give, y: top - give, width, height }, viewport.pixelRatio);
}

function roundCorner(box: Box): Box {
  return { ...box, x: Math.round(box.x), y: Math.round(box.y) };
}

/** Fits a handset to the window, so that its LCD's pixels all look the same size. */
export function layOut(skin: Subject, viewport: Viewport, margins: Margins): Layout {
  const { pixelRatio } = viewport;
  const { screen } = skin;
  // Up to the last step, lengths are in device pixels and scales are to device pixels.
  const room = roomIn(viewport, margins);
  const tightRoom = roomIn(viewport, margins, margins.give);
  const unitsPerLcdPixel = scaleToFit(screen, screen.box);
  const fitted = scaleToFit(skin, room) * unitsPerLcdPixel;
  const whole = Math.floor(scaleToFit(skin, tightRoom) * unitsPerLcdPixel);
  const exact = whole >= 1 && whole >= fitted * (1 - MAX_SNAP_LOSS);
  const lcdScale = exact ? whole : fitted;
  const scale = lcdScale / unitsPerLcdPixel;

  const phone = boxAround(centreOf(room), {
    width: skin.width * scale,
    height: skin.height * scale,
  });
  const lcd = boxAround(centreOf(scaleBox(screen.box, scale)), {
    width: Math.round(screen.width * lcdScale),
    height: Math.round(screen.height * lcdScale),
  });
  return {
    scale: scale / pixelRatio,
    phone: scaleBox(roundCorner(phone), 1 / pixelRatio),
    lcd: scaleBox(roundCorner(lcd), 1 / pixelRatio),
    magnification: { zoom: Math.max(1, Math.ceil(lcdScale)), exact },
  };
}

/** As for a phone that is all screen. */
export function layOutCloseUp(
  { width, height }: ScreenSpec,
  viewport: Viewport,
  margins = CLOSE_UP,
): Layout {
  const screen = { width, height, box: { x: 0, y: 0, width, height } };
  return layOut({ width, height, screen }, viewport, belowToolbar(margins, viewport));
}

/** Fits the LCD and a rim of the body to the window. The rest of the handset lies beyond it. */
export function layOutLeaning(
  { width, height, screen }: Subject,
  viewport: Viewport,
  margins = LEANING,
): Layout {
  const { box } = screen;
  const rim = RIM_SHARE * Math.min(box.width, box.height);
  const part = {
    width: box.width + 2 * rim,
    height: box.height + 2 * rim,
    screen: { ...screen, box: { ...box, x: rim, y: rim } },
  };
  const { phone, lcd, scale, magnification } = layOut(
    part,
    viewport,
    belowToolbar(margins, viewport),
  );
  const onDevicePixel = (length: number) =>
    Math.round(length * viewport.pixelRatio) / viewport.pixelRatio;
  const [across, down] = [
    onDevicePixel((box.x - rim) * scale),
    onDevicePixel((box.y - rim) * scale),
  ];
  return {
    scale,
    magnification,
    phone: { x: phone.x - across, y: phone.y - down, width: width * scale, height: height * scale },
    lcd: { ...lcd, x: lcd.x + across, y: lcd.y + down },
  };
}

/** Whether an LCD is lost in its window, and would gain enough by leaning in. */
export function isWorthLeaning(far: Layout, near: Layout, { width, height }: Viewport): boolean {
  const share = (far.lcd.width * far.lcd.height) / (width * height);
  return share < WORTH_LEANING.belowShare && near.scale >= WORTH_LEANING.gain * far.scale;
}
