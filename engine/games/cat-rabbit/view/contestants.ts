// What the header and mono's panel both show of each player.
import { shift, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { drawCentred } from '../../../gfx/sprite';
import { fall, hop } from '../../../base/motion';
import type { Player } from '../../../kit/players';
import { portrait } from './portraits';
import { moodOf } from './words';
import { animalOf, YOU, type CatRabbitState } from '../rules/state';

const VICTORY_HOPS = 4;
/** As a share of the portrait's height. */
const DUCK_DEPTH = 0.09;
/** There is room for two digits. The result's page has the whole number. */
const MOST_SHOWN = 99;

const shown = (count: number) => String(Math.min(count, MOST_SHOWN));

export function drawsOf({ tally }: CatRabbitState): string {
  return `=${shown(tally.draw)}`;
}

export function winsOf({ tally }: CatRabbitState, player: Player): string {
  return shown(player === YOU ? tally.won : tally.lost);
}

/** The winner bounces, and whoever has just moved ducks with the effort. */
function duckOf(state: CatRabbitState, player: Player, turnMs: number): number {
  if (moodOf(state, player) === 'delighted') return hop(turnMs, VICTORY_HOPS);
  return state.lastSquare !== null && player !== state.turn ? fall(turnMs) : 0;
}

export function drawAnimal(
  screen: Screen,
  state: CatRabbitState,
  player: Player,
  place: Rect,
  turnMs: number,
): void {
  const facing = player === YOU && !screen.isMono ? 'right' : 'left';
  const pose = { animal: animalOf(state, player), mood: moodOf(state, player), facing } as const;
  const duck = Math.round(duckOf(state, player, turnMs) * place.height * DUCK_DEPTH);
  drawCentred(screen, portrait(screen, pose, place.height), shift(place, 0, duck));
}
