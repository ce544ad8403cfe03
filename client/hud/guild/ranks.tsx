/** How a guild's members are marked: by its tag, and by their rank. */

import type { VNode } from "preact";
import type { Rank } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Game } from "../../net/mod.ts";

export const RANK_NAMES = catalogue<Record<Rank, string>>({
  en: { member: "Member", officer: "Officer", leader: "Leader" },
  pt: { member: "Membro", officer: "Oficial", leader: "Líder" },
});

/** Undefined for a player in no guild. */
export function ownRank({ people, self }: Game): Rank | undefined {
  return people.guild?.members.find(({ name }) => name === self?.name)?.rank;
}

/** Players choose it, so it is plain text in brackets and never has a badge's background. */
export function GuildTag({ tag }: { tag: string }): VNode {
  return <bdi class="guild-tag">‹{tag}›</bdi>;
}
