import type { ServerMessage, ServerMessageOf } from "../../shared/protocol/mod.ts";

/** How many ids of chat lines are remembered. A channel repeats fewer than this after a welcome. */
const REMEMBERED_LINES = 500;

/**
 * The player's friends, groups and invitations, wherever the others are. They outlast a change of
 * channel, and the new channel sends each again.
 */
export class People {
  friends: ServerMessageOf<"friends">["friends"] = [];
  /** Nobody when there is no party. `Game.party` has the health of those on this channel. */
  party: ServerMessageOf<"partyRoster">["members"] = [];
  guild?: ServerMessageOf<"guild">;
  invitations: Omit<ServerMessageOf<"invitations">, "type"> = { received: [], sent: [] };
  /** Rises whenever one of the above is replaced. */
  revision = 0;
  readonly #lineIds = new Set<number>();

  /** Gives the message as listeners are to get it: each line of chat once, and as `chat`. */
  apply(message: ServerMessage): ServerMessage | undefined {
    switch (message.type) {
      case "chat":
      case "earlierChat":
        return this.#isNew(message.lineId) ? { ...message, type: "chat" } : undefined;
      case "friends":
        this.friends = message.friends;
        break;
      case "partyRoster":
        this.party = message.members;
        break;
      case "guild":
        this.guild = message.members.length > 0 ? message : undefined;
        break;
      case "invitations":
        this.invitations = message;
        break;
      default:
        return message;
    }
    this.revision++;
    return message;
  }

  #isNew(lineId: number | undefined): boolean {
    if (!lineId) return true;
    const ids = this.#lineIds;
    if (ids.has(lineId)) return false;
    if (ids.add(lineId).size > REMEMBERED_LINES) ids.delete(ids.values().next().value!);
    return true;
  }
}
