import type { Handset } from '../../common/skin';
import { rect, type Size } from '../base/geometry';
import { placeOf } from '../java/fit-picture';

/** What a picture is worth whose pixels are of unequal size, and one that has lost some. */
const WORTH = { uneven: 0.75, shrunk: 0.4 };

function scoreOf(picture: Size, lcd: Size): number {
  const place = placeOf(picture, rect(0, 0, lcd.width, lcd.height));
  const zoom = place.width / picture.width;
  const cover = (place.width * place.height) / (lcd.width * lcd.height);
  if (zoom < 1) return cover * zoom * WORTH.shrunk;
  return Number.isInteger(zoom) ? cover : cover * WORTH.uneven;
}

/** The colour handset whose LCD a game's screen fills most sharply. Of equals, the one in use stays. */
export function bestHandset(
  picture: Size,
  handsets: readonly Handset[],
  current: Handset,
): Handset {
  const inColour = [current, ...handsets].filter(({ screen }) => screen.depth > 1);
  const scores = inColour.map(({ screen }) => scoreOf(picture, screen));
  return inColour[scores.indexOf(Math.max(...scores))] ?? current;
}
