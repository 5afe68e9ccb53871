// How things move. Each curve is 0 once it is over.
export const LANDING_MS = 300;
export const SHAKE_MS = 200;
const HOP_MS = 340;

/** The height of a piece that falls from 1 and bounces once. */
export function fall(ms: number): number {
  const share = ms / LANDING_MS;
  return share < 1 ? Math.abs(Math.cos(1.5 * Math.PI * share)) * (1 - share) : 0;
}

/** From side to side, between -1 and 1, and dying away. */
export function shake(ms: number): number {
  const share = ms / SHAKE_MS;
  return share < 1 ? Math.cos(3 * Math.PI * share) * (1 - share) : 0;
}

/** The height, up to 1, of so many hops in a row. */
export function hop(ms: number, hops: number): number {
  return ms > 0 && ms < hops * HOP_MS ? Math.abs(Math.sin((Math.PI * ms) / HOP_MS)) : 0;
}
