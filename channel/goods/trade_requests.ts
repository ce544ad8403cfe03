/** Asking a player to trade. A trade opens when each has asked the other. */

import { nameKeys } from "../../platform/accounts/names.ts";
import { type ClientMessageOf, notice } from "../../shared/protocol/mod.ts";
import { EXCHANGE_LEVEL, TRADE_REQUEST_SECONDS } from "../../shared/rules/mod.ts";
import type { Result } from "../answers.ts";
import { isTrader, type Member, type Trader } from "../social/member.ts";
import type { Room } from "../social/room.ts";
import { levelRefusal } from "./rules.ts";
import { facingRefusal, isTrading, openTrade } from "./trade.ts";

/** A player sees the oldest so many. */
const MAX_SHOWN = 3;

interface TradeRequest {
  readonly guest: Trader;
  readonly withdraw: () => void;
}

/** By who asks, oldest first. A player has one open at a time. */
const requests = new Map<Member, TradeRequest>();

export function requestTrade(
  room: Room,
  host: Trader,
  { name }: ClientMessageOf<"requestTrade">,
): Result | Promise<Result> {
  return levelRefusal(host.parcels) ?? room.withOther(host, name, ({ id, name, online }) => {
    if (!room.has(host)) return;
    const guest = room.members.get(id);
    if (!guest || !isTrader(guest)) return notice(online ? "otherChannel" : "offline", { name });
    return facingRefusal(host, guest) ?? requestOf(host, guest);
  });
}

/** The host sees it as sent even when ignored, so that ignoring stays private. */
function requestOf(host: Trader, guest: Trader): Result {
  if (levelRefusal(guest.parcels)) {
    return notice("partnerTooLow", { name: guest.name, number: EXCHANGE_LEVEL });
  }
  const busy = [host, guest].find(isTrading);
  if (busy) return notice("alreadyTrading", { name: busy.name });

  if (hostsOf(host).includes(guest)) {
    for (const member of [host, guest]) requests.get(member)?.withdraw();
    return openTrade(host, guest);
  }
  if (host.isMuted) return notice("muted");
  ask(host, guest);
  host.peer.send(notice("tradeRequested", { name: guest.name }));
}

export function declineTrade(
  _: Room,
  guest: Trader,
  { name }: ClientMessageOf<"declineTrade">,
): Result {
  const hosts = hostsOf(guest);
  const [host] = nameKeys(name).flatMap((key) => hosts.filter(({ nameKey }) => nameKey === key));
  if (!host) return notice("noInvite");
  requests.get(host)!.withdraw();
  host.peer.send(notice("tradeDeclined", { name: guest.name }));
}

function ask(host: Trader, guest: Trader): void {
  requests.get(host)?.withdraw();
  const withdraw = (): void => {
    clearTimeout(timer);
    for (const { left } of [host, guest]) left.removeEventListener("abort", withdraw);
    requests.delete(host);
    tellRequests(guest);
  };
  const timer = setTimeout(withdraw, TRADE_REQUEST_SECONDS * 1000);
  for (const { left } of [host, guest]) left.addEventListener("abort", withdraw);
  requests.set(host, { guest, withdraw });
  tellRequests(guest);
}

function tellRequests(guest: Trader): void {
  const names = hostsOf(guest).slice(0, MAX_SHOWN).map(({ name }) => name);
  guest.peer.send({ type: "tradeRequests", names });
}

/** Until a guest's ignore list has been read, nobody reaches them. */
function hostsOf(guest: Trader): Member[] {
  return [...requests].flatMap(([host, request]) =>
    request.guest === guest && guest.profile && !guest.ignores(host.id) ? host : []
  );
}
