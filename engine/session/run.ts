import type { Game, Outcome } from '../kit/game';
import type { Feedback } from '../sound/cues';
import { Recording } from '../timeline/recording';
import { GameMachine } from './game-machine';
import type { Deal, RunData, Standing } from './run-data';

/** A game in play, with what its records need to know of it. */
export class Run extends Recording<GameMachine> {
  private readonly deal: Deal & Pick<RunData, 'toBeat'>;
  private standing: Standing;

  constructor(
    readonly game: Game,
    { seed, options, held, state, standing, playedMs, toBeat }: RunData,
    feedback: Feedback,
  ) {
    super(new GameMachine(game, options, { held, state }), feedback);
    this.deal = { seed, options, ...(toBeat && { toBeat }) };
    this.standing = standing;
    this.playedMs = playedMs;
  }

  get data(): Readonly<RunData> {
    const { deal, standing, playedMs } = this;
    const { held, state } = this.machine;
    return { ...deal, held: [...held], state, standing, playedMs };
  }

  get outcome(): Outcome | null {
    return this.machine.outcome;
  }

  markPractice(): void {
    this.standing = 'practice';
  }
}
