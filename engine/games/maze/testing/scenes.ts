import type { Scene, Simulator } from '../../../simulator';
import { play, PLAYERS, type Skill } from './pilot';

function race(level: string, round: number, skill: Skill, share: number, then?: Scene): Scene {
  return (simulator: Simulator) => {
    simulator.start('maze', { mode: 'race', level, round: String(round) }, 7);
    play(simulator, skill, share);
    then?.(simulator);
  };
}

const holdMap: Scene = ({ phone }) => phone.key('0', true);
const settle: Scene = (simulator) => simulator.wait(2000);

export const SCENES: Record<string, Scene> = {
  levels(simulator) {
    simulator.phone.openGame('maze').showCover();
    simulator.tap('fire', 'down', 'down', 'fire');
  },
  easy: race('easy', 1, PLAYERS.newcomer, 0.6),
  normal: race('normal', 1, PLAYERS.regular, 0.6),
  impossible: race('impossible', 1, PLAYERS.nearPerfect, 0.6),
  'impossible map': race('impossible', 1, PLAYERS.nearPerfect, 0.6, holdMap),
  largest: race('normal', 45, PLAYERS.regular, 0.8),
  'largest map': race('normal', 45, PLAYERS.regular, 0.8, holdMap),
  winning: race('normal', 1, PLAYERS.regular, 1),
  won: race('normal', 1, PLAYERS.regular, 1, settle),
  'won largest': race('impossible', 38, PLAYERS.nearPerfect, 1, settle),
  lost: race('easy', 1, PLAYERS.newcomer, 0.2, (simulator) => simulator.wait(60_000)),
  alone(simulator) {
    simulator.start('maze', { mode: 'solo', level: 'impossible', round: '38' }, 7);
    play(simulator, PLAYERS.nearPerfect, 0.9);
  },
  'large, at the start': (simulator) =>
    simulator.start('maze', { level: 'impossible', round: '38' }, 7),
};
