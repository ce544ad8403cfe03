/** A player's own bank and the guild's. Every village's banker opens the same ones. */

import { ACTIONS } from "../../platform/goods/calls.ts";
import * as stored from "../../platform/goods/parcels.ts";
import { COIN } from "../../shared/content/mod.ts";
import { type ClientMessageOf, notice } from "../../shared/protocol/mod.ts";
import { type BankKind, isPiece, type Stack, stackLimit } from "../../shared/rules/mod.ts";
import type { Result } from "../answers.ts";
import type { Trader } from "../social/member.ts";
import type { Room } from "../social/room.ts";
import type { Parcels } from "./parcels.ts";
import {
  exchangeRefusal,
  packingRefusal,
  type Refusal,
  refusalOf,
  roomRefusal,
  stacksRefusal,
} from "./rules.ts";

export async function askBank(
  room: Room,
  { id }: Trader,
  { bank }: ClientMessageOf<"askBank">,
): Promise<Result> {
  const found = await room.query((sql) => stored.readBank(sql, id, bank));
  if (!found) return notice("notInGuild");
  const { stacks, log } = found;
  return { type: "bank", ...found, stacks: stacks.filter(isPiece), log: log.filter(isPiece) };
}

export async function deposit(
  room: Room,
  { id, parcels }: Trader,
  { bank, item, refine, count }: ClientMessageOf<"deposit">,
): Promise<Result> {
  const stack = { item, refine, count };
  const refusal = bankRefusal(parcels, bank, stack) ?? packingRefusal(parcels, [stack]);
  if (refusal) return refusal;
  const outcome = await parcels.spend([stack], ACTIONS.deposit(bank, stack));
  if (outcome.refusal !== "bankFull") return refusalOf(outcome);

  // The database counts a removed pack's stacks too, which must take no room.
  const found = await room.query((sql) => stored.readBank(sql, id, bank));
  const unseen = found?.stacks.filter((it) => !isPiece(it)).length;
  if (!unseen) return refusalOf(outcome);
  return refusalOf(await parcels.spend([stack], ACTIONS.deposit(bank, stack, unseen)));
}

export async function takeOut(
  _: Room,
  { parcels }: Trader,
  { bank, item, refine, count }: ClientMessageOf<"takeOut">,
): Promise<Result> {
  const stack = { item, refine, count };
  return bankRefusal(parcels, bank, stack) ?? roomRefusal(parcels, [stack]) ??
    refusalOf(await parcels.call(ACTIONS.takeOut(bank, stack)));
}

export async function setBankLimits(
  room: Room,
  { id, profile }: Trader,
  limits: ClientMessageOf<"setBankLimits">,
): Promise<Result> {
  if (Math.max(limits.member, limits.officer) > stackLimit(COIN)) return notice("badAmount");
  if (await room.query((sql) => stored.setBankLimits(sql, id, limits))) return;
  return notice(profile!.guild ? "rankTooLow" : "notInGuild");
}

function bankRefusal(parcels: Parcels, bank: BankKind, stack: Stack): Refusal {
  if (!parcels.inventory.isAtBank) return notice("tooFar");
  return bank === "own" ? stacksRefusal([stack]) : exchangeRefusal(parcels, [stack]);
}
