import type { VNode } from "preact";
import { VILLAGERS } from "../../../shared/content/mod.ts";
import type { VillagerRole } from "../../../shared/terrain/types.ts";
import { say } from "../words/language.ts";

export function Greeting({ role }: { role: VillagerRole }): VNode {
  return <p class="greeting">“{say(VILLAGERS[role].greeting)}”</p>;
}
