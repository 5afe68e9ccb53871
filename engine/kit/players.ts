// The two seats of a game for two. Against the phone, the person is player 1.
export const PLAYERS = [1, 2] as const;

export type Player = (typeof PLAYERS)[number];

export function rivalOf(player: Player): Player {
  return player === 1 ? 2 : 1;
}
