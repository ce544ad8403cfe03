import type { Pack } from "../packs.ts";

export const FOREST: Pack = { name: "forest" };
