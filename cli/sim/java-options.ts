import { MAKERS, MOST_FPS, SCREEN_SIDE } from '../../common/library/game-options';
import { screenIn } from '../../engine/java/fit/screens';
import type { MidletOptions } from '../../engine/java/options';

function countUpTo(most: number, text: string): number | undefined {
  return /^[1-9]\d*$/.test(text) && Number(text) <= most ? Number(text) : undefined;
}

/** One `--set`, for a suite of so many MIDlets. Throws a message for the user. */
export function parseJavaOption(
  [name, value]: readonly [string, string],
  midlets: number,
): Partial<MidletOptions> {
  const refuse = (choices: string): never => {
    throw new Error(`The option ${name} cannot be "${value}". It can be: ${choices}.`);
  };
  switch (name) {
    case 'screen': {
      const screen = /^\d+x\d+$/.test(value) ? screenIn(value) : undefined;
      const { least, most } = SCREEN_SIDE;
      return { screen: screen ?? refuse(`WIDTHxHEIGHT, each from ${least} to ${most}`) };
    }
    case 'keys':
      return { keys: MAKERS.find((maker) => maker === value) ?? refuse(MAKERS.join(', ')) };
    case 'fps':
      return { fps: countUpTo(MOST_FPS, value) ?? refuse(`1 to ${MOST_FPS}`) };
    case 'midlet':
      return { midlet: countUpTo(midlets, value) ?? refuse(midlets > 1 ? `1 to ${midlets}` : '1') };
    default:
      throw new Error(`There is no option "${name}". The options are: screen, keys, fps, midlet.`);
  }
}
