import type { Pack } from "../packs.ts";

export const DESERT: Pack = { name: "desert" };
