import type { Scene, Simulator } from '../../../simulator';
import { squareAt } from '../../../kit/squares';
import { FIELD } from '../rules/grid';
import { canBomb, isPhoneToMove, minesLeft } from '../rules/standing';
import type { DuelState } from '../rules/state';
import { digKnown, moveTo, playUntil } from './pilot';

function menuPage(downs: number): Scene {
  return (simulator) => {
    simulator.phone.openGame('mine-duel').showCover();
    simulator.tap('fire', ...Array.from({ length: downs }, () => 'down' as const), 'fire');
  };
}

function moment(
  options: Record<string, string>,
  isReached: (state: DuelState) => boolean,
  afterMs: number,
  then?: Scene,
): Scene {
  return (simulator) => {
    simulator.start('mine-duel', options, 7);
    playUntil(simulator, isReached);
    simulator.wait(afterMs);
    then?.(simulator);
  };
}

const isMidGame = (state: DuelState) => minesLeft(state) < 32 && state.turn === 1;
const hasBombReady = (state: DuelState) => isMidGame(state) && canBomb(state);
const never = () => false;
const WITH_BOMBS = { opponent: 'human', bombs: 'on' };

function bomb(simulator: Simulator): void {
  moveTo(simulator, squareAt({ x: 8, y: 8 }, FIELD));
  simulator.wait(500);
  simulator.tap('hash');
  simulator.wait(250);
}

function levelAt26(simulator: Simulator): void {
  simulator.start('mine-duel', WITH_BOMBS, 3);
  digKnown(simulator, 'mine', 26);
  digKnown(simulator, 'safe');
  digKnown(simulator, 'mine', 25);
  simulator.wait(1000);
}

export const SCENES: Record<string, Scene> = {
  opponents: menuPage(0),
  settings: menuPage(1),
  about: menuPage(4),
  'mid-game': moment({}, isMidGame, 2000),
  "phone's mine": moment(
    {},
    (state) => minesLeft(state) < 36 && isPhoneToMove(state) && state.effect?.kind === 'mine',
    150,
  ),
  opening: moment({}, ({ effect }) => (effect?.opened.length ?? 0) > 12, 110),
  'bomb ready': moment(WITH_BOMBS, hasBombReady, 2000),
  bomb: moment(WITH_BOMBS, hasBombReady, 0, bomb),
  'last mine': levelAt26,
  winning: moment({ opponent: 'easy' }, never, 600),
  won: moment({ opponent: 'easy' }, never, 2000),
  lost: moment({ opponent: 'expert' }, never, 2000),
  drawn(simulator) {
    levelAt26(simulator);
    digKnown(simulator, 'mine');
    simulator.wait(2000);
  },
};
