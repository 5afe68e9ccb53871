// Signs lie over a game that is still in view, so each view must leave room for them.
import { t } from '../../common/language/words';
import { describe, expect, test } from 'vitest';
import { HANDSETS, requireHandset } from '../../common/handsets';
import { inLanguage, PACKS } from '../../test/support/languages';
import { centreOf, contains, rect, type Point, type Rect } from '../base/geometry';
import { Screen, type TextStyle } from '../gfx/screen';
import { Simulator } from '../simulator';
import { areaOfView, drawView } from '../player/draw-run';
import { GameMachine } from '../session/game-machine';
import type { Game } from '../kit/game';
import { drawPlaque } from '../ui/plaque';
import { GAMES } from '.';
import { snake } from './snake';
import { SKIN } from './snake/view/art';
import { FIELD } from './snake/rules/grid';

class NotingScreen extends Screen {
  readonly written: { text: string; box: Rect }[] = [];

  protected override textAt(text: string, x: number, y: number, style: TextStyle): void {
    this.written.push({ text, box: rect(x, y, style.font.widthOf(text), style.font.capHeight) });
    super.textAt(text, x, y, style);
  }
}

function firstStateOf({ id }: Game) {
  const simulator = new Simulator();
  simulator.start(id, {}, 1);
  return simulator.report().state;
}

function drawPaused(screen: Screen, game: Game, state: unknown): Rect {
  const machine = new GameMachine(game, {}, { held: [], state });
  const area = areaOfView(screen, machine);
  return drawView(screen, machine, { area, ambientMs: 0, isPaused: true, endedMs: null });
}

function coveredBy(text: string, room: Rect, { spec }: Screen): Point[] {
  const blank = new Screen(spec);
  drawPlaque(blank, room, text);
  return Array.from(blank.pixels).flatMap((pixel, at) =>
    pixel === 0 ? [] : { x: at % blank.width, y: Math.floor(at / blank.width) },
  );
}

function hiddenBySigns(screen: NotingScreen, game: Game) {
  const room = drawPaused(screen, game, firstStateOf(game));
  const covered = [t('Paused'), t('New best!')].flatMap((text) => coveredBy(text, room, screen));
  const isOnSquare = (box: Rect) => screen.targetAt(centreOf(box))?.index !== undefined;
  expect(covered.length).toBeGreaterThan(0);
  return screen.written.filter(
    ({ box }) => !isOnSquare(box) && covered.some((pixel) => contains(box, pixel)),
  );
}

describe.each(GAMES)('$id', (game) => {
  test.each(HANDSETS)('on $id no sign covers a word or a figure', (handset) => {
    for (const { tag } of PACKS) {
      const hidden = inLanguage(tag, () => hiddenBySigns(new NotingScreen(handset.screen), game));
      expect(hidden, tag).toEqual([]);
    }
  });
});

test.each(['pebble', 'ruby'])('on %s the count-in shows a snake in any row', (id) => {
  for (let y = 0; y < FIELD.height; y++) {
    const screen = new Screen(requireHandset(id).screen);
    const body = [12, 11, 10, 9].map((x) => y * FIELD.width + x);
    const room = drawPaused(screen, snake, { ...firstStateOf(snake), body });
    const skin = () => screen.pixels.filter((pixel) => pixel === SKIN).length;
    const before = skin();
    drawPlaque(screen, room, '3');
    expect(before).toBeGreaterThan(0);
    expect(skin(), `row ${y}`).toBe(before);
  }
});
