import { computed, type Signal, signal } from "@preact/signals";
import {
  questOf,
  type QuestStep,
  type Skill,
  SKILLS,
  VILLAGERS,
  ZONES,
} from "../../../shared/content/mod.ts";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { carriedSkills, samePiece, type Stack, weaponKindOf } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { EMOTE_WORDS } from "../../emotes.ts";
import type { Entity, Game, GameEvent } from "../../net/mod.ts";
import { toneOf } from "../../notice_tones.ts";
import { ChatTabs, type Line } from "../chat/tabs.ts";
import { type Sanction, sanctionText } from "../staff/sanctions.ts";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { noticeText } from "../words/notices.ts";
import { RecentList } from "./recent_list.ts";

const WORDS = catalogue({
  en: {
    levelUp: "Level up",
    goalDone: "Goal complete",
    questDone: "Quest complete",
    newSkill: (name: string) => `New skill: ${name}`,
    carry: "Carry it from Menu › Skills.",
    moved: (island: string, channel: number) => `You are now on ${island}, channel ${channel}.`,
  },
  pt: {
    levelUp: "Novo nível",
    goalDone: "Objetivo concluído",
    questDone: "Missão concluída",
    newSkill: (name) => `Nova habilidade: ${name}`,
    carry: "Escolha-a em Menu › Habilidades.",
    moved: (island, channel) => `Agora você está em ${island}, canal ${channel}.`,
  },
});

export interface Banner {
  readonly kind: "level" | "goal" | "zone";
  readonly above?: string;
  readonly title: string;
  readonly below?: string;
}

/** What has happened lately. Every list has a limit, so memory stays bounded in a hidden tab. */
export class Feed {
  readonly tabs: ChatTabs = new ChatTabs();
  /** What the chat shows while it is closed. */
  readonly recentLines: RecentList<Line> = new RecentList(6, 30_000);
  readonly toasts: RecentList<{ text: string; tone: "refusal" | "news" }> = new RecentList(3, 3500);
  readonly loot: RecentList<Stack> = new RecentList(5, 5000);
  readonly banners: RecentList<Banner> = new RecentList(2, 4500);
  readonly death: Signal<{ killer?: Entity; experienceLost: number } | undefined> = signal();

  /** The last step of a quest that was done, until the next talk with a villager. */
  readonly lastStep: Signal<QuestStep | undefined> = signal();

  /** The kick or ban that ended the connection, if the staff gave a reason or a time. */
  dismissal?: Sanction;

  readonly #game: Game;
  #mute?: Sanction;
  /** Undefined after a welcome, so that the first `progress` is not taken for a level-up. */
  #level?: number;
  #place?: ServerMessageOf<"welcome">;

  constructor(game: Game) {
    this.#game = game;
    game.subscribe((event) => this.#onEvent(event));
  }

  toast(text: string, tone: "refusal" | "news" = "refusal"): void {
    this.toasts.take((toast) => toast.text === text);
    this.toasts.add({ text, tone });
  }

  /** Names where the player has arrived, in place of where they were a moment ago. */
  showArrival(banner: Omit<Banner, "kind">): void {
    while (this.banners.take(({ kind }) => kind === "zone"));
    this.banners.add({ kind: "zone", ...banner });
  }

  /** While something covers the HUD, its news waits to be seen. */
  setCovered(isCovered: boolean): void {
    for (const list of [this.recentLines, this.toasts, this.loot, this.banners]) {
      list.setPaused(isCovered);
    }
  }

  /** Adds news to the chat. `text` is called again when the language changes. */
  addNews(text: () => string): void {
    this.addLine({ scope: "news", text: computed(text) });
  }

  /** Says that a line was not sent, with a button that puts `retry` in the chat's field. */
  addUnsent(text: () => string, retry: string, scope: Line["scope"] = "news"): void {
    this.addLine({ scope, kind: "unsent", text: computed(text), retry }, true);
  }

  addLine(line: Line, isUnread = false): void {
    this.tabs.add(line, isUnread);
    this.recentLines.add(line);
  }

  #onEvent(event: GameEvent): void {
    switch (event.type) {
      case "welcome":
        return this.#onWelcome(event);
      case "chat": {
        if (event.scope === "system") this.toast(event.text, "news");
        const isOwn = event.from === this.#game.self?.name;
        return this.addLine({ ...event, isOwn }, !isOwn);
      }
      case "emoted": {
        const text = computed(() => t(EMOTE_WORDS)[event.emote].action);
        return this.addLine({ scope: "nearby", kind: "emote", from: event.from, text });
      }
      case "notice":
      case "refused":
        return this.#onNotice(event);
      case "dialog":
        return void (this.lastStep.value = undefined);
      case "stepDone":
        return this.#onStep(event);
      case "sanctioned":
        return this.#onSanction({ ...event, receivedMs: this.#game.nowMs() });
      case "gained": {
        const earlier = this.loot.take((stack) => samePiece(stack, event));
        return this.loot.add({ ...event, count: event.count + (earlier?.count ?? 0) });
      }
      case "progress":
        return this.#onLevel(event.level);
      case "died": {
        const killer = this.#game.entities.get(event.killer);
        this.death.value = { ...event, killer };
      }
    }
  }

  #onWelcome(place: ServerMessageOf<"welcome">): void {
    this.#level = this.death.value = undefined;
    const before = this.#place ?? place;
    this.#place = place;
    const { name, levels } = ZONES[place.zone];
    if (place.channel !== before.channel) {
      this.addNews(() => t(WORDS).moved(t(name), place.channel));
    }
    if (place.zone !== before.zone) {
      this.showArrival({ title: t(name), below: t(TERMS).levels(...levels) });
    }
  }

  #onNotice({ code, name, number }: ServerMessageOf<"notice" | "refused">): void {
    const text = (): string => noticeText(code, name, number);
    if (code === "muted" && this.#mute) {
      return this.toast(sanctionText(this.#mute, this.#game.nowMs()));
    }
    const tone = toneOf(code);
    if (tone === "news" || tone === "quiet") this.addNews(text);
    if (tone === "news" || tone === "refusal") this.toast(text(), tone);
  }

  #onStep({ quest: key, step: place }: ServerMessageOf<"stepDone">): void {
    const quest = questOf(key);
    const step = this.lastStep.value = quest?.steps[place];
    if (!quest || !step) return;
    const { says } = step;
    const speaker = "role" in step ? VILLAGERS[step.role].name : undefined;
    if (says) this.addNews(() => speaker ? `${t(speaker)}: ${t(says)}` : t(says));
    if (says && !speaker) this.toast(t(says), "news");
    if (place < quest.steps.length - 1) return;
    const heading = (): string =>
      t(WORDS)[quest.automatic && !quest.repeat ? "goalDone" : "questDone"];
    this.banners.add({ kind: "goal", above: heading(), title: t(quest.title) });
    this.addNews(() => `${heading()}: ${t(quest.title)}`);
  }

  #onSanction(sanction: Sanction): void {
    if (sanction.sanction !== "mute") return void (this.dismissal = sanction);
    this.#mute = sanction;
    this.addLine({ scope: "system", text: computed(() => sanctionText(sanction)) });
    this.toast(sanctionText(sanction));
  }

  #onLevel(level: number): void {
    const before = this.#level ?? level;
    this.#level = level;
    if (level <= before) return;
    const { equipment, loadout } = this.#game;
    const held = weaponKindOf(equipment);
    const skills = SKILLS.filter((skill) => skill.level > before && skill.level <= level);
    const isCarried = (skill: Skill): boolean =>
      carriedSkills(skill.weapon, loadout).includes(skill);
    const describe = (skill: Skill): string => {
      const weapon = skill.weapon === held ? "" : ` (${t(TERMS).weapons[skill.weapon]})`;
      const news = t(WORDS).newSkill(t(skill.name) + weapon);
      return isCarried(skill) ? news : `${news}. ${t(WORDS).carry}`;
    };
    const spare = skills.filter((skill) => !isCarried(skill));
    for (const skill of spare) this.addNews(() => describe(skill));
    const skill = skills.find(({ weapon }) => weapon === held) ?? spare[0];
    this.banners.add({
      kind: "level",
      above: t(WORDS).levelUp,
      title: t(TERMS).level(level),
      below: skill && describe(skill),
    });
  }
}
