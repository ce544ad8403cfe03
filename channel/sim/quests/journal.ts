/** Which quests a player has taken and is offered. Both follow from its committed records. */

import type {
  CharacterState,
  Operation,
  QuestRecord,
} from "../../../platform/characters/records.ts";
import {
  type Deed,
  GOALS,
  type Quest,
  questOf,
  QUESTS,
  type QuestStep,
} from "../../../shared/content/mod.ts";
import { notice } from "../../../shared/protocol/mod.ts";
import {
  areaOf,
  isDoneOn,
  isInside,
  neededOf,
  weekOf,
  zoneOfStep,
} from "../../../shared/rules/mod.ts";
import type { JournalEntry, Player } from "../players/player.ts";
import { isQuestKey, reportRecords } from "../players/records.ts";
import type { World } from "../world.ts";

const GOAL_PLACES: ReadonlyMap<string, number> = new Map(GOALS.map(({ key }, at) => [key, at]));
const NEVER_TAKEN: QuestRecord = { done: 0 };
const DONE_ONCE: QuestRecord = { done: 1 };

export function recordOf({ quests, goal }: Player, key: string): QuestRecord {
  return quests.get(key) ?? ((GOAL_PLACES.get(key) ?? Infinity) < goal ? DONE_ONCE : NEVER_TAKEN);
}

/** A step is stored by what it asks for, so that a pack can add or move steps under a player. */
export function stepName({ steps }: Quest, place: number): string {
  const nameOf = ({ kind, ...step }: QuestStep): string => {
    const { role, mob, resource, item, place, tier } = step as Record<string, unknown>;
    return [kind, role, mob, resource, item, place, tier].filter(Boolean).join(" ");
  };
  const name = nameOf(steps[place]);
  const earlier = steps.slice(0, place).filter((step) => nameOf(step) === name).length;
  return earlier > 0 ? `${name} #${earlier + 1}` : name;
}

/** The place of a record's step. If the quest no longer has that step, it begins again. */
export function stepOf(quest: Quest, { step }: QuestRecord): number {
  return Math.max(0, quest.steps.findIndex((_, place) => stepName(quest, place) === step));
}

/** Whether it can be begun, or taken up again after it was dropped. */
export function isOpen(world: World, player: Player, quest: Quest): boolean {
  const { done, day = -Infinity, step, dropped } = recordOf(player, quest.key);
  if (step !== undefined) return dropped === true;
  if (world.fighters.level[player.id] < quest.level) return false;
  if (!quest.after.every((key) => recordOf(player, key).done > 0)) return false;
  if (quest.repeat === "daily") return day < world.day;
  if (quest.repeat === "weekly") return weekOf(day) < weekOf(world.day);
  return done === 0 || quest.repeat === "always";
}

/** Works out the journal again, and sends it. A step that is still to do keeps its progress. */
export function reviewJournal(
  world: World,
  player: Player,
  progressOf = (key: string): number => player.journal.get(key)?.progress ?? 0,
): void {
  const journal = new Map<string, JournalEntry>();
  const offered: string[] = [];
  for (const quest of QUESTS) {
    const record = recordOf(player, quest.key);
    const open = isOpen(world, player, quest);
    if (open ? quest.automatic : record.step !== undefined) {
      journal.set(quest.key, { step: stepOf(quest, record), progress: progressOf(quest.key) });
    } else if (open) offered.push(quest.key);
  }
  player.journal = journal;
  const taken = [...journal].map(([quest, entry]) => ({ quest, ...entry }));
  world.outbox.tell(player.id, { type: "journal", taken, offered });
}

export function reportQuestsDone(world: World, player: Player): void {
  const quests = QUESTS.map(({ key }) => key).filter((key) => recordOf(player, key).done > 0);
  if (quests.length > 0) world.outbox.tell(player.id, { type: "questsDone", quests });
}

export function openJournal(world: World, player: Player, state: CharacterState): void {
  reviewJournal(
    world,
    player,
    (key) => key === GOALS[player.goal]?.key ? state.goalProgress : state.questProgress?.[key] ?? 0,
  );
}

export function savedProgress(
  player: Player,
): Pick<CharacterState, "goalProgress" | "questProgress"> {
  const others = [...player.journal]
    .filter(([key, { progress }]) => progress > 0 && key !== GOALS[player.goal]?.key)
    .map(([key, { progress }]) => [key, progress]);
  return {
    goalProgress: goalProgressOf(player),
    ...others.length > 0 && { questProgress: Object.fromEntries(others) },
  };
}

export function goalProgressOf({ journal, goal }: Player): number {
  return journal.get(GOALS[goal]?.key)?.progress ?? 0;
}

/** An operation with a record has committed. */
export function settleQuest(world: World, player: Player, { quest, goal }: Operation): void {
  const { key, record } = quest!;
  if (!isQuestKey(key)) {
    player.quests.set(key, record);
    return reportRecords(world, player, [key]);
  }
  if (record.done > recordOf(player, key).done) {
    world.outbox.tell(player.id, { type: "questsDone", quests: [key] });
  }
  player.quests.set(key, record);
  if (goal !== undefined) {
    world.outbox.tell(player.id, notice("goalDone", { number: player.goal }));
    player.goal = goal;
  }
  reviewJournal(world, player);
}

export function beginDay(world: World, day: number): void {
  world.day = day;
  for (const player of world.players) {
    reviewJournal(world, player);
    reportRecords(world, player, []);
  }
}

/** Whether an operation on this quest waits for its commit. Until then nothing counts for it. */
export function isSettling({ pending }: Player, key: string): boolean {
  return pending.some(({ operation }) => operation.quest?.key === key);
}

/** Counts something done, for every quest whose step asks for it. */
export function countDeed(world: World, player: Player, done: Deed): void {
  for (const [key, entry] of player.journal) {
    const quest = questOf(key)!;
    const step = quest.steps[entry.step];
    const asked = step as Record<string, unknown>;
    const matches = Object.entries(done).every(([field, it]) =>
      field === "tier" ? Number(asked.tier) <= Number(it) : (asked[field] ?? it) === it
    );
    if (matches && isThere(world, player, quest, step) && !isSettling(player, key)) {
      setProgress(world, player, key, entry.progress + 1);
    }
  }
}

export function setProgress(world: World, player: Player, quest: string, reached: number): void {
  const entry = player.journal.get(quest)!;
  const progress = Math.min(reached, questOf(quest)!.steps[entry.step].count);
  if (progress === entry.progress) return;
  entry.progress = progress;
  world.outbox.tell(player.id, { type: "questProgress", quest, progress });
}

/** Whether the player is on the step's island, and at its place if it has one. */
export function isThere(world: World, { id }: Player, quest: Quest, step: QuestStep): boolean {
  const { terrain, bodies } = world;
  const place = "place" in step && step.place;
  if (terrain.islet) return !place && zoneOfStep(quest, step) === undefined;
  return isDoneOn(terrain.zone, quest, step) &&
    (!place || isInside(areaOf(terrain, place), bodies.x[id], bodies.z[id]));
}

/** Whether the player's quests need more of an item than it holds. */
export function isWanted({ journal, held }: Player, item: string): boolean {
  let needed = 0;
  for (const [key, { step }] of journal) needed += neededOf(questOf(key)!, step, item);
  return needed > (held.get(item)?.count ?? 0);
}
