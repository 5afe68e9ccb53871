import { GAMES } from './games';
import { GameMachine, isGameRecipe } from './session/game-machine';
import type { Machine, Recipe } from './timeline/machine';

/** A machine to restore snapshots into, in a worker that has not got the one that took them. */
export async function machineOf(recipe: Recipe): Promise<Machine> {
  if (isGameRecipe(recipe)) {
    const game = GAMES.find(({ id }) => id === recipe.id);
    if (game) return GameMachine.blank(game, recipe.options);
  } else {
    const { isMidletRecipe, MidletMachine } = await import('./java');
    if (isMidletRecipe(recipe)) return new MidletMachine(recipe);
  }
  throw new Error(`There is no such machine of the kind "${recipe.kind}".`);
}
