/** A search that yields between slices of work, as an `Opponent` does. */
export type Thinking<Result> = Generator<void, Result, void>;
