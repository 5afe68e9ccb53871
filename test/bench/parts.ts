import type { Row } from './measure';

export type Part = () => Row[] | Promise<Row[]>;

/** Thrown by a part that needs what this machine lacks. Its message says what. */
export class Skipped extends Error {}

/** `rows` is null if the part failed. */
export interface Measured {
  part: string;
  rows: Row[] | null;
  skippedBecause?: string;
}

/** A part that fails is reported, and the run goes on. */
export async function measurePart(part: string, measure: Part): Promise<Measured> {
  try {
    return { part, rows: await measure() };
  } catch (error) {
    if (error instanceof Skipped) return { part, rows: [], skippedBecause: error.message };
    console.error(`The part "${part}" failed.`, error);
    return { part, rows: null };
  }
}
