import type { Scene } from '../../../simulator';
import type { SnakeOptions } from '../options';
import { greedy, growTo, touring, type Steering } from './pilot';

function grown(
  options: Partial<SnakeOptions>,
  length: number,
  waitMs: number,
  steering: Steering = greedy,
): Scene {
  return (simulator) => {
    simulator.start('snake', { speed: '6', ...options }, 4);
    growTo(simulator, length, steering);
    simulator.wait(waitMs);
  };
}

export const SCENES: Record<string, Scene> = {
  options(simulator) {
    simulator.phone.openGame('snake').showCover();
    simulator.tap('fire', 'down', 'fire');
  },
  bonus: grown({}, 19, 160),
  'over the edge': grown({}, 4, 2750),
  posts: grown({ layout: 'posts', edges: 'walls' }, 22, 50),
  tunnel: grown({ layout: 'tunnel' }, 27, 50),
  mill: grown({ layout: 'mill', edges: 'walls' }, 16, 50),
  long: grown({ speed: '9' }, 60, 0, touring),
  crashed: grown({ edges: 'walls' }, 17, 6000),
};
