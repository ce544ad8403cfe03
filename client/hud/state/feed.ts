import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { GOALS, skillsOf, ZONES } from "../../../shared/content/mod.ts";
import type { ChatScope, NoticeCode, ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { samePiece, type Stack, weaponKindOf } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Entity, Game, GameEvent } from "../../net/mod.ts";
import { say } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { wordNotice } from "../words/notices.ts";
import { Roll } from "./roll.ts";

export const MAX_CHAT_LINES = 150;

const WORDS = catalogue({
  en: {
    levelUp: "Level up",
    goalDone: "Goal complete",
    newSkill: (name: string) => `New skill: ${name}`,
    moved: (island: string, channel: number) => `You are now on ${island}, channel ${channel}.`,
  },
  pt: {
    levelUp: "Novo nível",
    goalDone: "Objetivo concluído",
    newSkill: (name) => `Nova habilidade: ${name}`,
    moved: (island, channel) => `Agora você está em ${island}, canal ${channel}.`,
  },
});

/** Notices that are news, which stays in the chat. Any other is a refusal, which only flashes. */
const NEWS: readonly NoticeCode[] = [
  "inviteSent",
  "inviteDeclined",
  "joinedParty",
  "leftParty",
  "reported",
  "bossAppeared",
  "bossDefeated",
  "maintenanceSoon",
  "unstuck",
];

export interface Line {
  /** The page's own lines are "news". */
  readonly scope: ChatScope | "news";
  readonly from?: string;
  readonly to?: string;
  /** News is a signal, which follows the language. */
  readonly text: string | ReadonlySignal<string>;
}

export interface Banner {
  readonly kind: "level" | "goal" | "zone";
  readonly above?: string;
  readonly title: string;
  readonly below?: string;
}

/** What has happened lately. Every list has a limit, so a hidden tab piles up nothing. */
export class Feed {
  readonly lines: Roll<Line> = new Roll(MAX_CHAT_LINES);
  /** What the chat shows while it is closed. */
  readonly freshLines: Roll<Line> = new Roll(6, 30_000);
  readonly toasts: Roll<{ text: string; tone: "refusal" | "news" }> = new Roll(3, 3500);
  readonly loot: Roll<Stack> = new Roll(5, 5000);
  readonly banners: Roll<Banner> = new Roll(2, 4500);
  readonly invitations: Roll<{ name: string }> = new Roll(1, 30_000);
  readonly death: Signal<{ killer?: Entity; experienceLost: number } | undefined> = signal();

  readonly #game: Game;
  /** Undefined from a welcome until the level is told, which is then no news. */
  #level?: number;
  #place?: ServerMessageOf<"welcome">;

  constructor(game: Game) {
    this.#game = game;
    game.subscribe((event) => this.#hear(event));
  }

  toast(text: string, tone: "refusal" | "news" = "refusal"): void {
    this.toasts.take((toast) => toast.text === text);
    this.toasts.add({ text, tone });
  }

  /** Adds news to the chat. `word` is called again when the language changes. */
  tell(word: () => string): void {
    this.#write({ scope: "news", text: computed(word) });
  }

  #write(line: Line): void {
    this.lines.add(line);
    this.freshLines.add(line);
  }

  #hear(event: GameEvent): void {
    switch (event.type) {
      case "welcome":
        return this.#arrive(event);
      case "chat":
        if (event.scope === "system") this.toast(event.text, "news");
        return this.#write(event);
      case "notice":
        return this.#notice(event);
      case "gained": {
        const earlier = this.loot.take((stack) => samePiece(stack, event));
        return this.loot.add({ ...event, count: event.count + (earlier?.count ?? 0) });
      }
      case "progress":
        return this.#reach(event.level);
      case "invited":
        return this.invitations.add(event);
      case "died": {
        const killer = this.#game.entities.get(event.killer);
        this.death.value = { ...event, killer };
      }
    }
  }

  #arrive(place: ServerMessageOf<"welcome">): void {
    this.#level = this.death.value = undefined;
    this.invitations.take();
    const before = this.#place ?? place;
    this.#place = place;
    const { name, levels } = ZONES[place.zone];
    if (place.channel !== before.channel) {
      this.tell(() => say(WORDS).moved(say(name), place.channel));
    }
    if (place.zone !== before.zone) {
      this.banners.add({ kind: "zone", title: say(name), below: say(TERMS).levels(...levels) });
    }
  }

  #notice({ code, name, number }: ServerMessageOf<"notice">): void {
    const word = (): string => wordNotice(code, name, number);
    if (code === "goalDone" && GOALS[number]) {
      const title = say(GOALS[number].title);
      this.banners.add({ kind: "goal", above: say(WORDS).goalDone, title });
      return this.tell(word);
    }
    if (NEWS.includes(code)) this.tell(word);
    this.toast(word(), NEWS.includes(code) ? "news" : "refusal");
  }

  #reach(level: number): void {
    const before = this.#level ?? level;
    this.#level = level;
    if (level <= before) return;
    const words = say(WORDS);
    const skill = skillsOf(weaponKindOf(this.#game.equipment))
      .find((skill) => skill.level > before && skill.level <= level);
    this.banners.add({
      kind: "level",
      above: words.levelUp,
      title: say(TERMS).level(level),
      below: skill && words.newSkill(say(skill.name)),
    });
  }
}
