/** Finds a value by its exact name, or else by one that folds to the same. The first of two wins. */
export function lenientLookup<Value>(
  pairs: readonly (readonly [name: string, value: Value])[],
  fold: (name: string) => string,
): (name: string) => Value | null {
  const exact = new Map(pairs.toReversed());
  const folded = new Map(pairs.toReversed().map(([name, value]) => [fold(name), value]));
  return (name) => exact.get(name) ?? folded.get(fold(name)) ?? null;
}
