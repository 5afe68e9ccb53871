import { isDirectionKey } from '../../../../common/keys';
import type { Outcome, Rules } from '../../../kit/game';
import { TICKS_PER_SECOND } from '../../../base/time';
import { carve, goalOf, shortestPathLength } from './grid';
import { sizeOf } from './levels';
import type { MazeOptions } from '../options';
import { pressDirection, tickPlayer } from './player';
import { newRobotWalk, tickRobot } from '../opponent';
import { SOUNDS } from './sounds';
import { stateSchema, type MazeState } from './state';
import { newWalk, roomOf } from './walk';

const WARNING_SECONDS = 3;
const DEFEAT_SHAKE_MS = 250;

function outcome(state: MazeState): Outcome | null {
  if (roomOf(state.playerWalk) === goalOf(state)) return { result: 'won', score: state.size };
  if (roomOf(state.robotWalk) === goalOf(state)) return { result: 'lost', score: 0 };
  return null;
}

/** The robot may be out of view, so its last seconds are counted aloud. */
function isWarningDue({ ticks, robotWalk }: MazeState): boolean {
  const secondsLeft = (robotWalk.totalTicks - ticks) / TICKS_PER_SECOND;
  return Number.isInteger(secondsLeft) && secondsLeft > 0 && secondsLeft <= WARNING_SECONDS;
}

export const rules: Rules<MazeState, MazeOptions> = {
  stateSchema,
  isRealTime: true,
  outcome,

  start({ mode, level, round }, random) {
    const grid = carve(sizeOf(level, Number(round)), random);
    const shortest = shortestPathLength(grid);
    return {
      isRace: mode === 'race',
      level,
      ...grid,
      shortest,
      ticks: 0,
      isShowingMap: false,
      player: { x: 0, y: 0 },
      playerWalk: { ...newWalk(), nextStepAt: 0, earlyTurn: null, bump: null },
      robot: { x: 0, y: 0 },
      robotWalk: newRobotWalk(grid, level, shortest),
    };
  },

  key(state, { key, action }, context) {
    if (key === '0') {
      state.isShowingMap = action !== 'release';
      if (action === 'press') context.play(SOUNDS.map);
    } else if (isDirectionKey(key)) {
      if (action === 'press') pressDirection(state, key, context);
      // Until the first move no tick comes to end a bump.
      else if (state.playerWalk.steps === 0) state.playerWalk.bump = null;
    }
  },

  isMoving: (state) => state.playerWalk.steps > 0 && outcome(state) === null,

  tick(state, context) {
    state.ticks++;
    tickPlayer(state, context);
    if (!state.isRace || outcome(state)) return;
    tickRobot(state);
    if (isWarningDue(state)) context.play(SOUNDS.robotIsNear);
    if (outcome(state)) context.vibrate(DEFEAT_SHAKE_MS);
  },
};
