import { t } from '../../../../common/language/words';
import { BLACK, hex, WHITE, withOpacity } from '../../../gfx/colour';
import {
  centreIn,
  easeOut,
  inset,
  lerp,
  rect,
  splitBottom,
  type Rect,
} from '../../../base/geometry';
import { fittedLogo } from '../../../gfx/fitted-logo';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { cached, drawCentred, outlined, pixelArt } from '../../../gfx/sprite';
import type { Cover } from '../../../kit/game';
import { seedRandom } from '../../../base/random';
import { figure } from './figures';
import { carve } from '../rules/grid';
import { drawHedges, hedgeThickness } from './hedges';
import { SOUNDS } from '../rules/sounds';

const SLIDE_MS = 450;
const BOB_MS = 440;
const DRIFT_ROOMS_PER_SECOND = 0.5;
const NIGHT = hex('#08210f');

const garden = cached((size: number) => carve(size, seedRandom(2004)));
const logo = fittedLogo({ fill: [hex('#fff7c4'), hex('#ffb020')], outline: NIGHT });

const MONO_RIVALS = {
  human: `.....######..... ...##########... ..############.. .##############. .###############
          ################ .#oooooooooooo#. .#ooo##oo##ooo#. .#ooo##oo##ooo#. .#oooooooooooo#.
          .#oo#oooooo#oo#. ..#oo######oo#.. ...##oooooo##... .....######.....`,
  robot: `.......##....... .......##....... ..############.. .#oooooooooooo#. .#o##########o#.
          ##o#oo####oo#o## ##o#oo####oo#o## ##o##########o## .#oooooooooooo#. .#oo#o#oo#o#oo#.
          .#oo#o#oo#o#oo#. .#oooooooooooo#. ..############.. ....########....`,
};
const monoRival = cached((name: 'human' | 'robot') =>
  outlined(outlined(pixelArt(MONO_RIVALS[name]), WHITE), WHITE),
);

function drawGarden(screen: Screen, elapsedMs: number): void {
  const pitch = screen.isTall ? 40 : screen.pick({ mono: 6, small: 17, medium: 23, large: 30 });
  const drift = -Math.round((elapsedMs / 1000) * DRIFT_ROOMS_PER_SECOND * pitch);
  const plan = { x: drift, y: drift, pitch, hedge: hedgeThickness(pitch, screen.isMono) };
  drawHedges(screen, garden(21), plan, screen.bounds);
}

/** The two come in from either side, and bob in turn. */
function drawRivals(screen: Screen, band: Rect, elapsedMs: number): void {
  const size = screen.pick({ mono: 18, small: 42, medium: 58, large: 84 });
  const apart = lerp(screen.width, size * 0.85, easeOut(elapsedMs / SLIDE_MS));
  for (const [name, side] of [
    ['human', -1],
    ['robot', 1],
  ] as const) {
    const bob = Math.max(0, side * Math.sin((Math.PI * elapsedMs) / BOB_MS)) * size * 0.1;
    const place = rect(
      band.x + Math.round(side * apart),
      band.y - Math.round(bob),
      band.width,
      band.height,
    );
    const facing = side < 0 ? 'right' : 'left';
    drawCentred(screen, screen.isMono ? monoRival(name) : figure(name, size, false, facing), place);
  }
  screen.text(t('maze|vs'), band, {
    font: screen.fonts.title,
    colour: screen.isMono ? BLACK : WHITE,
    align: 'centre',
  });
}

export const cover: Cover = {
  ms: 3000,
  tune: SOUNDS.cover,
  draw(screen, elapsedMs) {
    drawGarden(screen, elapsedMs);
    const title = logo(t('MAZE'), screen.size, screen.width);
    const card = centreIn(
      screen.bounds,
      screen.pick({
        mono: { width: Math.max(66, title.width + 2), height: 47 },
        small: { width: screen.width, height: 100 },
        medium: { width: screen.width, height: 136 },
        large: { width: screen.width, height: 180 },
      }),
    );
    if (screen.isMono) {
      fillBox(screen, inset(card, -1), BLACK, 3);
      fillBox(screen, card, WHITE, 2);
    } else {
      screen.fillRect(inset(card, 0, -2), withOpacity(NIGHT, 0.5));
      fillBox(screen, card, [hex('#1d6a35'), NIGHT]);
    }
    const [top, band] = splitBottom(card, Math.round(card.height * 0.55));
    drawCentred(screen, title, inset(top, 0, 1));
    drawRivals(screen, band, elapsedMs);
  },
};
