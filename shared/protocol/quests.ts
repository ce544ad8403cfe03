/** The messages of quests. A quest goes by its key, and a step by its place in the quest. */

import { list, record, text, u16, u8 } from "./fields.ts";

const QUEST = { quest: text };

export const QUEST_REQUESTS = {
  /** Beside its giver. */
  takeQuest: [70, QUEST],
  /** It goes back to its giver, and when it is taken again it goes on from the same step. */
  dropQuest: [71, QUEST],
  /** Beside the villager to whom the quest's step delivers. */
  handIn: [72, QUEST],
} as const;

export const QUEST_MESSAGES = {
  /** `offered` are those that can be taken now, on any island. */
  journal: [61, {
    taken: list(record({ ...QUEST, step: u8, progress: u16 })),
    offered: list(text),
  }],
  questProgress: [62, { ...QUEST, progress: u16 }],
  /** Follows its commit. After a quest's last step, the quest is done. */
  stepDone: [63, { ...QUEST, step: u8 }],
  /** More quests that the player has done at least once. */
  questsDone: [64, { quests: list(text) }],
} as const;
