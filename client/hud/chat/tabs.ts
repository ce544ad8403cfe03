import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ChatScope } from "../../../shared/protocol/mod.ts";
import type { Role } from "../../../shared/rules/mod.ts";
import { RecentList } from "../state/recent_list.ts";

export interface Line {
  /** The page's own lines are "news". */
  readonly scope: ChatScope | "news";
  /** By default, it is speech or news. */
  readonly kind?: "emote" | "guildNotice" | "unsent";
  readonly isOwn?: boolean;
  /** An unsent line, as it would be typed. */
  readonly retry?: string;
  readonly from?: string;
  /** The speaker's. */
  readonly role?: Role;
  readonly to?: string;
  /** A signal for news, so that it is translated again when the language changes. */
  readonly text: string | ReadonlySignal<string>;
}

const CHAT_TABS = ["all", "party", "guild", "whisper"] as const;
export type ChatTab = typeof CHAT_TABS[number];

/** In each tab. */
export const MAX_CHAT_LINES = 150;

/** The tab that holds this scope and nothing else, or else "all". */
export function tabOf(scope: Line["scope"]): ChatTab {
  return CHAT_TABS.find((tab) => tab === scope) ?? "all";
}

/** The chat's history. Each tab has its own, so that a busy channel can't push out a whisper. */
export class ChatTabs {
  readonly current: Signal<ChatTab> = signal("all");
  /** The tabs that have had a line from another player since they were last read. */
  readonly unread: Signal<readonly ChatTab[]> = signal([]);
  readonly #lines = new Map(CHAT_TABS.map((tab) => [tab, new RecentList<Line>(MAX_CHAT_LINES)]));

  linesIn(tab: ChatTab): RecentList<Line> {
    return this.#lines.get(tab)!;
  }

  add(line: Line, isUnread: boolean): void {
    const tab = tabOf(line.scope);
    this.linesIn("all").add(line);
    if (tab === "all") return;
    this.linesIn(tab).add(line);
    const unread = this.unread.value;
    if (isUnread && !unread.includes(tab)) this.unread.value = [...unread, tab];
  }

  /** Reading "all" reads every tab. */
  markRead(tab: ChatTab): void {
    const unread = this.unread.peek().filter((other) => tab !== "all" && other !== tab);
    if (unread.length < this.unread.peek().length) this.unread.value = unread;
  }
}
