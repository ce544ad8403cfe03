/** What the page does when a trade opens or ends, and when goods or letters arrive. */

import type { Stack } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Game } from "../../net/mod.ts";
import type { Feed } from "../state/feed.ts";
import type { Windows } from "../windows/windows.ts";
import { formatNumber, isolate, t } from "../words/language.ts";
import { pieceName } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    swapped: (name: string) => `You traded with ${name}.`,
    ended: (name: string) => `The trade with ${name} was called off.`,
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

function listed(stacks: readonly Stack[]): string {
  return stacks.map((stack) => `${formatNumber(stack.count)} × ${pieceName(stack)}`).join(", ");
}

export function reportGoodsNews(game: Game, feed: Feed, windows: Windows): void {
  let isTrading = false;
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
    if (event.type === "tradeEnded") {
      announce(() => t(WORDS)[event.swapped ? "swapped" : "ended"](isolate(event.partner)));
    } else if (event.type === "delivered") {
      feed.addNews(() => `${t(WORDS).from[event.source]}: ${listed(event.stacks)}.`);
    } else if (event.type === "mailbox") {
      if (event.unread > before.unread) announce(() => t(WORDS).letter);
      if (event.waiting.length > 0 && before.waiting === 0) announce(() => t(WORDS).waiting);
      before = { unread: event.unread, waiting: event.waiting.length };
    }
  });
}
