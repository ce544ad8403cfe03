/** A character that moves parcels as its channel would, with no channel. */

import { type Lease, writeBatch } from "../../platform/characters/mod.ts";
import type { Sql } from "../../platform/database/mod.ts";
import { type Action, callParcels, withParcel } from "../../platform/goods/calls.ts";
import { foundGuild } from "../../platform/social/guilds.ts";
import type { OperationReason } from "../../platform/characters/records.ts";
import { addCharacter, lease, operation } from "./characters.ts";

type Counts = Record<string, number>;

export class Dealings {
  #serial = 0;

  constructor(private readonly sql: Sql, readonly lease: Lease, private sequence: number) {}

  /** New characters, by name, with what each holds. */
  static async of(sql: Sql, bags: Record<string, Counts>): Promise<Dealings[]> {
    const all: Dealings[] = [];
    for (const [name, counts] of Object.entries(bags)) {
      const { characterId, epoch } = await lease(sql, await addCharacter(sql, name));
      all.push(new Dealings(sql, { characterId, epoch }, 0));
      await all.at(-1)!.#commit("loot", counts);
    }
    return all;
  }

  get id(): number {
    return this.lease.characterId;
  }

  /** Runs an action, and claims what is ready. Throws if it is refused. */
  async call(action: Action): Promise<void> {
    const result = await callParcels(this.sql, {
      ...this.lease,
      serial: ++this.#serial,
      ...action,
    });
    if (!result || result.refusal) {
      throw new Error(`${action.name} was refused: ${result?.refusal}`);
    }
    await this.#commit(
      "claim",
      Object.fromEntries(result.ready.map(({ item, count }) => [item, count])),
    );
  }

  async spend(counts: Counts, action: Action): Promise<void> {
    await this.#commit(
      "pack",
      Object.fromEntries(Object.entries(counts).map(([item, n]) => [item, -n])),
    );
    await this.call(withParcel(action, this.sequence));
  }

  async found(name: string): Promise<void> {
    await this.sql`insert into charters values (${this.id}, 0)`;
    await foundGuild(this.sql, { id: this.id, name }, { name, tag: name.slice(0, 4) });
  }

  async #commit(reason: OperationReason, counts: Counts): Promise<void> {
    const operations = [{ ...operation(this.lease, ++this.sequence, counts), reason }];
    await writeBatch(this.sql, [{ ...this.lease, operations }]);
  }
}
