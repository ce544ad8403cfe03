import { type Quest, questOf, type QuestStep } from "../../shared/content/mod.ts";
import type { ServerMessage } from "../../shared/protocol/mod.ts";

export interface TakenQuest {
  readonly quest: Quest;
  /** The step to do, and its place in the quest. */
  readonly step: QuestStep;
  readonly place: number;
  readonly progress: number;
}

/** A player's quests. It is replaced when it changes. */
export interface Journal {
  readonly taken: readonly TakenQuest[];
  /** Those that can be taken now, on any island. */
  readonly offered: readonly Quest[];
  /** The keys of those done at least once. */
  readonly done: readonly string[];
}

export const EMPTY_JOURNAL: Journal = { taken: [], offered: [], done: [] };

/** Leaves out the quests that this client's content lacks. */
export function journalAfter(journal: Journal, message: ServerMessage): Journal {
  switch (message.type) {
    case "journal": {
      const taken = message.taken.flatMap(({ quest: key, step: place, progress }) => {
        const quest = questOf(key);
        return quest?.steps[place] ? { quest, step: quest.steps[place], place, progress } : [];
      });
      return { ...journal, taken, offered: message.offered.flatMap((key) => questOf(key) ?? []) };
    }
    case "questProgress": {
      const { quest, progress } = message;
      const taken = journal.taken.map((it) => it.quest.key === quest ? { ...it, progress } : it);
      return { ...journal, taken };
    }
    case "questsDone":
      return { ...journal, done: [...new Set([...journal.done, ...message.quests])] };
    default:
      return journal;
  }
}
