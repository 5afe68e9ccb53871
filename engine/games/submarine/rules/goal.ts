import type { Point } from '../../../base/geometry';
import { MISSIONS, type Goal } from './missions';
import { seaOf } from './sea';
import { ENEMY_CLASSES } from './boats';
import type { SubmarineState } from './state';

const FINISH_FROM_END = 110;
export const START_X = 110;

export interface Progress {
  /** Where the player should go: the places that are still to be dealt with. */
  objectives: readonly Point[];
  /** For the display: a count, or a percentage. */
  figure: string;
  isDone: boolean;
}

export function finishOf({ mission }: SubmarineState): Point {
  const sea = seaOf(mission);
  const x = sea.width - FINISH_FROM_END;
  return { x, y: sea.clearDepth(x, 0.5) };
}

function countdown(objectives: readonly Point[]): Progress {
  return { objectives, figure: String(objectives.length), isDone: objectives.length === 0 };
}

function voyage(state: SubmarineState, boat: Point, objective: Point): Progress {
  const share = Math.max(0, Math.min(1, (boat.x - START_X) / (finishOf(state).x - START_X)));
  return {
    objectives: [objective],
    figure: `${Math.floor(100 * share)}%`,
    isDone: share === 1,
  };
}

const GOALS: Record<Goal, (state: SubmarineState) => Progress> = {
  clear: ({ enemies }) => countdown(enemies.filter(({ postX }) => postX !== null)),
  rescue: ({ pickups }) => countdown(pickups.filter(({ kind }) => kind === 'diver')),
  reach: (state) => voyage(state, state.player, finishOf(state)),
  escort: (state) => voyage(state, state.ally ?? state.player, state.ally ?? finishOf(state)),
  boss({ enemies }) {
    const bosses = enemies.filter(({ kind }) => kind === 'boss');
    const left = Math.ceil((100 * (bosses[0]?.hull ?? 0)) / ENEMY_CLASSES.boss.hull);
    return { ...countdown(bosses), figure: `${left}%` };
  },
  survive: ({ enemies, wave }) => ({
    objectives: enemies,
    figure: String(Math.max(1, wave)),
    isDone: false,
  }),
};

export function progressOf(state: SubmarineState): Progress {
  return GOALS[MISSIONS[state.mission].goal](state);
}
