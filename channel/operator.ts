/** Runs the commands that operators store in the database. No client message reaches this code. */

import { notice } from "../shared/protocol/mod.ts";
import type { ChannelCommand, CommandResult } from "./persist/mod.ts";
import type { Roster } from "./roster.ts";
import type { Arrival, Order, World } from "./sim/mod.ts";
import type { Social } from "./social/mod.ts";

const APPLIED: CommandResult = { applied: true };

type Kick = Extract<ChannelCommand, { kind: "kick" }>;

export interface OperatorParts {
  readonly world: World;
  readonly inbox: Arrival[];
  readonly roster: Roster;
  readonly social: Pick<Social, "announce">;
}

export class Operator {
  readonly #drain = Promise.withResolvers<void>();
  readonly drainOrdered: Promise<void> = this.#drain.promise;
  /** The orders that the simulation has yet to answer, by ticket. */
  readonly #waiting = new Map<number, { order: Order; resolve(result: CommandResult): void }>();
  #lastTicket = 0;

  constructor(private readonly parts: OperatorParts) {}

  run(command: ChannelCommand): CommandResult | Promise<CommandResult> {
    const ticket = ++this.#lastTicket;
    switch (command.kind) {
      case "drain":
        this.#drain.resolve();
        return APPLIED;
      case "broadcast":
        this.parts.social.announce(command.text);
        return APPLIED;
      case "maintenance":
        return this.#maintain(command.seconds);
      case "kick":
        return this.#kick(command);
      case "spawn_boss":
        return this.#order({ ticket, kind: "spawnBoss" });
      case "unstick":
        return this.#order({ ticket, kind: "unstick", characterId: command.characterId });
      case "set_level": {
        const { characterId, level } = command;
        return this.#order({ ticket, kind: "setLevel", characterId, level });
      }
      case "give": {
        const { characterId, item, refine, count } = command;
        return this.#order({ ticket, kind: "give", characterId, stack: { item, refine, count } });
      }
    }
  }

  /** Call after each step, once its operations are with the store or, for `evicted`, withdrawn. */
  resolveOrders(evicted: readonly number[]): void {
    for (const { ticket, refusal } of this.parts.world.outbox.answers) {
      const { order, resolve } = this.#waiting.get(ticket) ?? {};
      const withdrawn = order && "characterId" in order && evicted.includes(order.characterId);
      const detail = refusal ?? (withdrawn ? "the player was evicted" : undefined);
      resolve?.(detail === undefined ? APPLIED : { applied: false, detail });
      this.#waiting.delete(ticket);
    }
  }

  #order(order: Order): Promise<CommandResult> {
    this.parts.inbox.push(order);
    return new Promise((resolve) => this.#waiting.set(order.ticket, { order, resolve }));
  }

  #kick({ characterId, reason, why = "", seconds = 0 }: Kick): CommandResult {
    const { roster, world } = this.parts;
    if (!roster.seats.has(characterId) && !world.worldOf(characterId)) {
      return { applied: false, detail: "the player is not in this channel" };
    }
    const sanction = reason === "banned" ? "ban" : "kick";
    const session = roster.seats.get(characterId)?.session;
    if (why || seconds) session?.send({ type: "sanctioned", sanction, seconds, reason: why });
    // Players can sign themselves out, so in a fight the body stays, as when the page is closed.
    if (reason === "signed_out") session?.bye("moved");
    else roster.dismiss(characterId, reason);
    return APPLIED;
  }

  #maintain(seconds: number): CommandResult {
    const { roster } = this.parts;
    const warning = notice("maintenanceSoon", { number: seconds });
    if (seconds === 0) roster.dismissAll("maintenance");
    else roster.seats.forEach(({ session }) => session.send(warning));
    return APPLIED;
  }
}
