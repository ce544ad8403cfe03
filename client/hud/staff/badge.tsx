import type { VNode } from "preact";
import type { Role } from "../../../shared/rules/mod.ts";
import { BADGE_WORDS } from "../../staff_badges.ts";
import { t } from "../words/language.ts";

export function StaffBadge({ role = "player" }: { role?: Role }): VNode | null {
  return role === "player" ? null : <span class="staff-badge">{t(BADGE_WORDS)[role]}</span>;
}
