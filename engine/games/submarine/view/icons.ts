import { WHITE, withOpacity } from '../../../gfx/colour';
import { box, ellipse, placed, type Layer } from '../../../gfx/painter';
import { icon, type Icon } from '../../../ui/icon';
import type { Goal, Mission } from '../rules/missions';
import { BOATS, INK, playerLayers } from './boat-art';
import { diverLayers, mineLayers } from './thing-art';
import { WATERS, type Water } from './waters';

function onWater({ sea }: Water, layers: Layer[]): Layer[] {
  const bubbles = [ellipse(24, 24, 5), ellipse(36, 15, 3), ellipse(78, 82, 3.5)];
  return [
    [box(5, 5, 90, 90, 20), sea, INK],
    ...bubbles.map((bubble): Layer => [bubble, withOpacity(WHITE, 0.45)]),
    ...layers,
  ];
}

const boat = (layers: Layer[]) => placed(layers, 8, 24, 0.84);

export const SUBMARINE_ICON = icon(
  onWater(WATERS.lagoon, boat(playerLayers(0))),
  `.#...#...#... #.#.#.#.#.#.# ...#...#...#. ............. ......##..... ......#...... .....###.....
   #..########.. .###########. ####o#o#o#### .###########. #..########.. .............`,
);

export const WRECK_ICON = icon(onWater(WATERS.abyss, boat(BOATS.hunter.layers(0))));

const EMBLEMS: Record<Goal, Layer[]> = {
  clear: boat(BOATS.patrol.layers(0)),
  reach: placed(mineLayers(false), 14, 14, 0.72),
  rescue: placed(diverLayers(0), 23, 13, 0.55),
  escort: boat(BOATS.ally.layers(0)),
  boss: boat(BOATS.openBoss.layers(0)),
  survive: boat(playerLayers(0)),
};

export function missionIcon({ water, goal }: Mission): Icon {
  return icon(
    onWater(
      WATERS[water],
      water === 'cave' ? placed(BOATS.silo.layers(), 18, 20, 0.64) : EMBLEMS[goal],
    ),
  );
}
