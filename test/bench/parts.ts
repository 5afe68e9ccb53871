import type { Row } from './measure';

export type Part = () => Row[] | Promise<Row[]>;

/** `rows` is null if the part failed. */
export interface Measured {
  part: string;
  rows: Row[] | null;
}

/** A part that fails is reported, and the run goes on. */
export async function measurePart(part: string, measure: Part): Promise<Measured> {
  try {
    return { part, rows: await measure() };
  } catch (error) {
    console.error(`The part "${part}" failed.`, error);
    return { part, rows: null };
  }
}
