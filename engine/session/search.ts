/** An opponent's thinking, taken a slice at a time. How it is sliced cannot change its move. */
export class Search {
  private move: number | undefined;

  constructor(private readonly thoughts: Generator<void, number, void>) {}

  advance(slices: number): void {
    for (let slice = 0; slice < slices && this.move === undefined; slice++) {
      const step = this.thoughts.next();
      if (step.done) this.move = step.value;
    }
  }

  finish(): number {
    while (this.move === undefined) this.advance(1);
    return this.move;
  }
}
