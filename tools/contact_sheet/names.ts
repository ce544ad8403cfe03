/** Kept apart from sheets.ts, which only a browser can load. */
export const SHEET_NAMES = ["models", "looks", "creatures", "players", "mobs", "effects"] as const;
export type SheetName = typeof SHEET_NAMES[number];
