/** What the page does when a trade opens or ends, and when goods or letters arrive. */

import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { samePiece, type Stack } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Game } from "../../net/mod.ts";
import { interruptedTrade, rememberTrade } from "../../tab.ts";
import type { Feed } from "../state/feed.ts";
import type { Windows } from "../windows/windows.ts";
import { isolate, t } from "../words/language.ts";
import { stacksText } from "./stack_text.ts";

const WORDS = catalogue({
  en: {
    swapped: (name: string) => `You traded with ${name}.`,
    ended: (name: string) => `The trade with ${name} was called off.`,
    cut: (name: string) =>
      `The trade with ${name} ended when you were disconnected. What was not swapped is still yours.`,
    noRoom: "waiting for room in your bag",
    from: {
      trade: "From the trade",
      market: "From the market",
      mail: "Returned by mail",
      guild: "From your guild's bank",
    },
    letter: "You have mail.",
    waiting: "Goods wait for room in your bag. The Mail window lists them.",
  },
  pt: {
    swapped: (name) => `Você trocou com ${name}.`,
    ended: (name) => `A troca com ${name} foi cancelada.`,
    cut: (name) =>
      `A troca com ${name} terminou quando sua conexão caiu. O que não foi trocado continua seu.`,
    noRoom: "esperando espaço na sua bolsa",
    from: {
      trade: "Da troca",
      market: "Do mercado",
      mail: "Devolvido pelo correio",
      guild: "Do banco da sua guilda",
    },
    letter: "Você tem cartas.",
    waiting: "Há itens esperando espaço na sua bolsa. A janela Correio mostra quais.",
  },
});

/** A line for what has entered the bag, and one for what waits. */
function reportDelivery(
  feed: Feed,
  { source, stacks }: ServerMessageOf<"delivered">,
  waiting: readonly Stack[],
): void {
  const left = (stack: Stack): number =>
    Math.min(stack.count, waiting.find((it) => samePiece(it, stack))?.count ?? 0);
  const report = (countOf: (stack: Stack) => number, heading: () => string): void => {
    const part = stacks.map((it) => ({ ...it, count: countOf(it) })).filter((it) => it.count > 0);
    if (part.length > 0) feed.addNews(() => `${heading()}: ${stacksText(...part)}.`);
  };
  report((stack) => stack.count - left(stack), () => t(WORDS).from[source]);
  report(left, () => `${t(WORDS).from[source]}, ${t(WORDS).noRoom}`);
}

export function reportGoodsNews(game: Game, feed: Feed, windows: Windows): void {
  let isTrading = false;
  /** Of a trade whose end the player has not been told. */
  let partner = interruptedTrade();
  let before = { unread: 0, waiting: 0 };
  const announce = (text: () => string): void => {
    feed.addNews(text);
    feed.toast(text(), "news");
  };
  game.subscribe((event) => {
    if (isTrading !== (game.trade !== undefined)) {
      isTrading = !isTrading;
      if (isTrading) windows.open("trade");
      else if (windows.current.peek()?.id === "trade") windows.close();
    }
    if (event.type === "trade" && partner !== event.partner) {
      rememberTrade(partner = event.partner);
    } else if (event.type === "welcome" && partner !== undefined) {
      const name = isolate(partner);
      rememberTrade(partner = undefined);
      announce(() => t(WORDS).cut(name));
    } else if (event.type === "tradeEnded") {
      rememberTrade(partner = undefined);
      announce(() => t(WORDS)[event.swapped ? "swapped" : "ended"](isolate(event.partner)));
    } else if (event.type === "delivered") {
      reportDelivery(feed, event, game.mailbox.waiting);
    } else if (event.type === "mailbox") {
      if (event.unread > before.unread) announce(() => t(WORDS).letter);
      if (event.waiting.length > 0 && before.waiting === 0) announce(() => t(WORDS).waiting);
      before = { unread: event.unread, waiting: event.waiting.length };
    }
  });
}
