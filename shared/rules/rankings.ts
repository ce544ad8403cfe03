/**
 * What a season ranks: the highest tier, the time of each day's islet, points for faction kills, and
 * guilds by their members' renown. On the wire: only add.
 */
export const BOARDS = ["tier", "daily", "kills", "guilds"] as const;
export type Board = typeof BOARDS[number];

/** What the winner of a past season keeps. */
export interface Title {
  readonly board: Board;
  readonly season: number;
}
