import type { Pack } from "../packs.ts";

export const ICE: Pack = { name: "ice" };
