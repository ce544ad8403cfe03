/** A character's records of what is done once, or once a day. Those of quests have no dot in their key. */

import type { QuestRecord } from "../../../platform/characters/records.ts";
import type { World } from "../world.ts";
import type { Player } from "./player.ts";

/** With what waits for its commit, so that nothing is done twice meanwhile. */
export function latestRecord({ pending, quests }: Player, key: string): QuestRecord {
  const waiting = pending.findLast(({ operation }) => operation.quest?.key === key);
  return waiting?.operation.quest!.record ?? quests.get(key) ?? { done: 0 };
}

export function isQuestKey(key: string): boolean {
  return !key.includes(".");
}

export function reportRecords(
  world: World,
  { id, quests }: Player,
  keys: readonly string[] = [...quests.keys()],
): void {
  const records = keys.filter((key) => !isQuestKey(key)).map((key) => {
    const { day = 0, best = 0 } = quests.get(key)!;
    return { key, day, best };
  });
  world.outbox.tell(id, { type: "records", today: world.day, records });
}
