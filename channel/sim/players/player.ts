import type { Lease, Operation, QuestRecord } from "../../../platform/characters/records.ts";
import type { Effects } from "../../../shared/content/effects.ts";
import type { Skill } from "../../../shared/content/mod.ts";
import type { Faction } from "../../../shared/entity.ts";
import type { ServerMessage } from "../../../shared/protocol/mod.ts";
import type { Equipment, Loadout, Role, Sale, Stack, Title } from "../../../shared/rules/mod.ts";
import type { Area, Plant } from "../../../shared/terrain/types.ts";

export const PLAYER_RADIUS_TILES = 0.4;

/** An operation that has left for the database, and whose commit has not come back. */
export interface Pending {
  readonly operation: Operation;
  /** What may not be spent again meanwhile. */
  readonly reserved: readonly Stack[];
  /** Sent to the player only after the commit. */
  readonly outcome?: ServerMessage;
  /** The request that is answered at the commit. */
  readonly requestId?: number;
}

export interface JournalEntry {
  /** Its place in the quest. */
  readonly step: number;
  progress: number;
}

/** What a player keeps doing after a request, until the next. */
export enum Intent {
  None,
  /** Attack the target whenever it is in range. */
  Attack,
  Talk,
  PickUp,
  Gather,
}

/** A character's party, or 0, the tag of its guild, or none, and its role. */
export interface Groups {
  readonly partyId: number;
  readonly guildTag: string;
  readonly role: Role;
  readonly title?: Title;
}

export interface Party {
  readonly id: number;
  /** Those in this world. */
  readonly members: Player[];
  /** What the members were last told, to tell them only of changes. */
  reported: string;
}

/** What only a player has. The rest of it is in the world's columns, under `id`. Times are ticks. */
export interface Player extends Lease {
  /** It changes when the player crosses to another world. */
  id: number;
  readonly name: string;
  /** The name as it is compared. */
  readonly nameKey: string;
  readonly faction: Faction;

  /** The heading of the keys held, and when that was last heard. */
  move: number;
  aim: number;
  inputAt: number;

  /** Mobs ignore a new arrival until then, or until it acts: its page may still be loading. */
  unnoticedUntil: number;

  intent: Intent;
  /** Whether the server walks the player to where the intent needs it. */
  approaching: boolean;
  node?: Plant & Area;
  /** The skill being used, and the one that waits for a strike to land. */
  skill?: Skill;
  queuedSkill?: Skill;
  loadout: Loadout;
  /** When each skill, or "potion", is ready again. */
  readonly readyAt: Map<string, number>;
  mana: number;
  /** The damage that its shield still absorbs, and until when. Then, until when a taunt braces it. */
  shield: number;
  shieldedUntil: number;
  bracedUntil: number;
  /** The most recent attackers of this player. They rank first in its view. */
  readonly attackers: number[];

  experience: number;
  /** Goals done, as committed. */
  goal: number;
  /** By key, as committed. */
  readonly quests: Map<string, QuestRecord>;
  /** The quests that it has taken, by key. */
  journal: Map<string, JournalEntry>;

  /** Committed stacks, by `pieceKey`. Those that the content lacks are left in the database. */
  readonly held: Map<string, Stack>;
  readonly pending: Pending[];
  lastSequence: number;
  readonly equipment: Equipment;
  /** Of what is worn. */
  effects: Effects;
  look: number;
  /** What the merchant will sell back, as committed. */
  sales: readonly Sale[];

  party?: Party;
  guildTag: string;
  role: Role;
  title?: Title;
  unseen: boolean;
  /** The id of the last gift that it took, committed or not. */
  lastGift: number;
  /** Set once its connection is gone and its body stays for a fight. */
  leavesAt?: number;

  /** What it was last told. */
  readonly reported: { mana: number; target: number; progress: number; experience: number };
}
