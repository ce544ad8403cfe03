/** Installing and removing packs. Call these in a transaction: a refusal then changes nothing. */

import { BUILT_IN } from "../../shared/content/built_in/mod.ts";
import { applyPack, type Pack } from "../../shared/content/packs.ts";
import type { Sql } from "../database/mod.ts";
import { endOrdersExcept } from "../goods/calls.ts";
import type { Fault } from "./document.ts";
import { type ReadPack, readPack } from "./read.ts";
import { suggestion } from "./fields.ts";
import { readPacks, writePacks } from "./store.ts";
import { faultsOfStored } from "./stored.ts";

export class PackError extends Error {
  constructor(readonly faults: readonly Fault[], refusal: string) {
    super(`${refusal}: ${faults.length} ${faults.length === 1 ? "fault" : "faults"}`);
  }
}

/** Throws `PackError`. A pack of the same name is replaced. Gives the content's new hash. */
export async function installPack(sql: Sql, path: string): Promise<ReadPack & { hash: string }> {
  const read = readPack(path, await readPacks(sql, { lock: true }));
  if (read.faults.length > 0) throw new PackError(read.faults, "the pack was not installed");
  await endOrdersExcept(sql, itemsOf(read.packs));
  return { ...read, hash: await writePacks(sql, read.packs, read.models.values()) };
}

/** Throws `PackError` if another pack builds on it. What players have of it stays stored. */
export async function removePack(sql: Sql, name: string): Promise<string> {
  const installed = await readPacks(sql, { lock: true });
  const rest = installed.filter((pack) => pack.name !== name);
  if (rest.length === installed.length) {
    const names = installed.map((pack) => pack.name);
    throw new Error(`no pack ${JSON.stringify(name)} is installed${suggestion(name, names)}`);
  }
  const faults = faultsOfStored(rest);
  if (faults.length > 0) throw new PackError(faults, "another pack builds on it, so it stays");
  await endOrdersExcept(sql, itemsOf(rest));
  return await writePacks(sql, rest);
}

function itemsOf(packs: readonly Pack[]): string[] {
  return packs.reduce(applyPack, BUILT_IN).items.map(({ key }) => key);
}
