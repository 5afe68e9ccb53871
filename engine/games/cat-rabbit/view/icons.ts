import { hex, WHITE } from '../../../gfx/colour';
import { box, ellipse, inside, polygon, stroke, type Layer } from '../../../gfx/painter';
import { icon, type Icon } from '../../../ui/icon';
import { tile } from '../../../ui/icons';
import type { Animal, Mood } from '../rules/cast';
import { INK } from './face';
import { PORTRAIT_LAYERS } from './portraits';

const MONO_HEADS: Record<Animal, string> = {
  cat: `##.........##
        ####.....##o#
        #########ooo#
        ######oooooo#
        ####oooooooo#
        #ooooooooooo#
        #oo##ooo##oo#
        #oo##ooo##oo#
        #ooooo#ooooo#
        ###o#o#o#o###
        .#ooo#o#ooo#.
        ..##ooooo##..
        ....#####....`,
  rabbit: `.####...##...
           #oooo#.#oo#..
           ###oo#.#oo#..
           ..#oo#.#oo#..
           ..#oo###oo#..
           .#ooooooooo#.
           .#oo#ooo#oo#.
           #ooo#ooo#ooo#
           #ooooo#ooooo#
           #oo#######oo#
           .#oo#o#o#oo#.
           ..#########..
           .............`,
};

export function animalIcon(animal: Animal, mood: Mood): Icon {
  return icon(PORTRAIT_LAYERS[animal](mood), MONO_HEADS[animal]);
}

/** The animal's half of a face that is split down the middle, as on a boxing poster. */
function halfFace(animal: Animal, left: number): Layer[] {
  const half = inside(box(left, 0, 50, 100), box(7, 0, 86, 93, 18));
  return PORTRAIT_LAYERS[animal]('waiting').map(([shape, ...colours]) => [
    inside(shape, half),
    ...colours,
  ]);
}

export const GAME_ICON = icon(
  [...tile('#8fdcff', '#5cc24e'), ...halfFace('cat', 0), ...halfFace('rabbit', 50)],
  `.........##..
   ##......#oo#.
   ####....#oo#.
   #######.#oo#.
   #########oo#.
   ###ooo#oooo#.
   #ooooo#ooooo#
   #oo##o#o##oo#
   #oo##o#o##oo#
   ###ooo#ooooo#
   #ooo######oo#
   .##ooo#o#o##.
   ...#######...`,
);

const DIE_SPOTS = [38, 50, 62].map((along): Layer => [ellipse(along, along, 5.5), INK]);

function bust(x: number): Layer[] {
  return [
    [ellipse(x, 38, 10), WHITE],
    [box(x - 14, 52, 28, 22, 10), WHITE],
  ];
}

export const OPPONENT_ICONS = {
  easy: icon([...tile('#5fd66b', '#1d8f3c'), [box(25, 25, 50, 50, 10), WHITE], ...DIE_SPOTS]),
  classic: icon([
    ...tile('#ffc04d', '#d97f0a'),
    ...[39, 61].flatMap((at): Layer[] => [
      [stroke(8, [at, 23], [at, 77]), WHITE],
      [stroke(8, [23, at], [77, at]), WHITE],
    ]),
  ]),
  perfect: icon([
    ...tile('#c77dff', '#6d2bc2'),
    [
      polygon(2, [28, 71], [22, 35], [38, 50], [50, 26], [62, 50], [78, 35], [72, 71]),
      hex('#ffe27a'),
    ],
  ]),
  human: icon([...tile('#57b4ff', '#1f5fd0'), ...bust(33), ...bust(67)]),
};
