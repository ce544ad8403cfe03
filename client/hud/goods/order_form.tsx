/** One piece on the market: its past prices, its best offers, and a new order. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { COIN, gearOf } from "../../../shared/content/mod.ts";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import {
  BOOK_DEPTH,
  EXCHANGE_LEVEL,
  MARKET_FEE_PERCENT,
  marketFee,
  MAX_PRICE_COINS,
  MAX_REFINE,
  ORDER_SIDES,
  type OrderSide,
  type Piece,
  pieceKey,
  samePiece,
  sellPrice,
  stackLimit,
  worthOf,
} from "../../../shared/rules/mod.ts";
import { catalogue, PricePlot } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { Coins, NumberField, Stepper } from "../items/amounts.tsx";
import { ItemIcon } from "../items/item_card.tsx";
import { RequestButton, useReply } from "../requests.tsx";
import { formatNumber, language, t } from "../words/language.ts";
import { pieceName, TERMS } from "../words/names.ts";
import { cardTip } from "./lists.tsx";
import { coinsText, stacksText } from "./stack_text.ts";

const WORDS = catalogue({
  en: {
    held: (count: string) => `You have ${count}`,
    refinement: "Refinement",
    prices: "Past prices",
    noSales: "Not sold yet.",
    offers: { buy: "Buyers pay", sell: "Sellers ask" },
    nobody: "Nobody",
    price: "Price each",
    total: {
      buy: "You pay at most",
      sell: `After the ${MARKET_FEE_PERCENT}% fee, you get at least`,
    },
    nothing: "At this price the fee takes it all.",
    partly: (now: string, later: string) =>
      `At this price: ${now} now, and ${later} left on order.`,
    merchant: (coins: string) => `The merchant pays more: ${coins} each.`,
    now: { buy: "Buy", sell: "Sell" },
    later: { buy: "Offer to buy", sell: "Offer to sell" },
    tooLow: `From level ${EXCHANGE_LEVEL}`,
    traded: {
      buy: (count: string, coins: string) => `Bought ${count} for ${coins}.`,
      sell: (count: string, coins: string) => `Sold ${count} for ${coins}.`,
    },
    open: (count: string) => `Your order for ${count} stays open, even while you are away.`,
  },
  pt: {
    held: (count) => `Você tem ${count}`,
    refinement: "Refino",
    prices: "Preços anteriores",
    noSales: "Ainda sem vendas.",
    offers: { buy: "Compram por", sell: "Vendem por" },
    nobody: "Ninguém",
    price: "Preço unitário",
    total: {
      buy: "Você paga no máximo",
      sell: `Após a taxa de ${MARKET_FEE_PERCENT}%, você recebe ao menos`,
    },
    nothing: "A este preço, a taxa leva tudo.",
    partly: (now, later) => `A este preço: ${now} agora, e ${later} em oferta aberta.`,
    merchant: (coins) => `A mercadora paga mais: ${coins} por unidade.`,
    now: { buy: "Comprar", sell: "Vender" },
    later: { buy: "Propor compra de", sell: "Pôr à venda" },
    tooLow: `A partir do nível ${EXCHANGE_LEVEL}`,
    traded: {
      buy: (count, coins) => `Você comprou ${count} por ${coins}.`,
      sell: (count, coins) => `Você vendeu ${count} por ${coins}.`,
    },
    open: (count) => `Sua oferta de ${count} fica aberta, mesmo na sua ausência.`,
  },
});

type Book = ServerMessageOf<"book">;

export const MARKET_REFRESH_MS = 4000;
const OFFERS_SHOWN = 4;

function Offers({ book, onChoose }: { book: Book; onChoose(price: number): void }): VNode {
  const words = t(WORDS);
  return (
    <div class="book">
      {ORDER_SIDES.toReversed().map((side) => (
        <section key={side} aria-label={words.offers[side]}>
          <small>{words.offers[side]}</small>
          {book[side].slice(0, OFFERS_SHOWN).map(({ price, count }) => (
            <button
              key={price}
              type="button"
              class="row"
              onClick={() => onChoose(price)}
            >
              <Coins count={price} />
              <span>× {formatNumber(count)}</span>
            </button>
          ))}
          {book[side].length === 0 && <p class="row muted">{words.nobody}</p>}
        </section>
      ))}
    </div>
  );
}

/** How many an order at this price would meet. It has no end if it reaches past the book's last. */
function countMet(book: Book, side: OrderSide, price: number): number {
  const met = side === "buy"
    ? book.sell.filter((offer) => offer.price <= price)
    : book.buy.filter((offer) => offer.price >= price);
  return met.length === BOOK_DEPTH ? Infinity : met.reduce((sum, { count }) => sum + count, 0);
}

/** The price starts at the best offer, and never changes by itself under the player's finger. */
function NewOrder({ side, book }: { side: OrderSide; book: Book }): VNode {
  const { game, feed } = useHud();
  const words = t(WORDS);
  const { item, refine } = book;
  const best = book[side === "buy" ? "sell" : "buy"].at(0);
  const usual = book[side].at(0) ?? book.history.at(-1);
  const typedPrice = useSignal((best ?? usual)?.price ?? worthOf({ item, refine, count: 1 }));
  const wanted = useSignal(1);
  const price = typedPrice.value;
  const coins = game.countOf({ item: COIN, refine: 0 });
  const most = side === "buy" ? Math.floor(coins / (price || 1)) : game.spareOf(book);
  const count = wanted.value;
  const total = price * count;
  const met = price > 0 ? countMet(book, side, price) : 0;
  const isTooLow = game.progress.level < EXCHANGE_LEVEL;
  const report = ({ filled, coins, open }: ServerMessageOf<"ordered">): void => {
    const name = (count: number): string => stacksText({ item, refine, count });
    const net = side === "sell" ? coins - marketFee(coins) : coins;
    if (filled > 0) feed.toast(words.traded[side](name(filled), coinsText(net)), "news");
    if (open > 0) feed.toast(words.open(name(open)), "news");
    wanted.value = 1;
  };
  return (
    <>
      <Offers book={book} onChoose={(price) => typedPrice.value = price} />
      <div class="order-fields">
        <label>
          <small>{words.price}</small>
          <NumberField
            label={words.price}
            value={price}
            max={MAX_PRICE_COINS}
            onChange={(price = 0) => typedPrice.value = price}
          />
        </label>
        <Stepper
          value={count}
          max={Math.max(1, Math.min(stackLimit(item), most))}
          onChange={(count) => wanted.value = count}
        />
      </div>
      {side === "sell" && price > 0 && price < sellPrice(book) && (
        <p class="notice">{words.merchant(formatNumber(sellPrice(book)))}</p>
      )}
      {side === "sell" && total > 0 && total === marketFee(total) && (
        <p class="notice bad">{words.nothing}</p>
      )}
      {met > 0 && met < count && (
        <p class="notice">{words.partly(formatNumber(met), formatNumber(count - met))}</p>
      )}
      <p class={`total ${count > most ? "worse" : ""}`}>
        {words.total[side]} <Coins count={side === "buy" ? total : total - marketFee(total)} />
      </p>
      <RequestButton
        request={{ type: "placeOrder", side, item, refine, count, price }}
        disabled={isTooLow || total < 1 || count > most}
        onDone={report}
      >
        {isTooLow
          ? words.tooLow
          : `${words[met > 0 ? "now" : "later"][side]} ${formatNumber(count)}`}
      </RequestButton>
    </>
  );
}

interface OrderFormProps {
  readonly side: OrderSide;
  readonly piece: Piece;
  /** With it, gear's refinement can be chosen. */
  readonly onRefine?: (refine: number) => void;
}

export function OrderForm({ side, piece: { item, refine }, onRefine }: OrderFormProps): VNode {
  const { game, requestsDone } = useHud();
  const words = t(WORDS);
  const piece = { item, refine };
  const key = pieceKey(piece);
  const loaded = useReply(
    { type: "askBook", ...piece },
    MARKET_REFRESH_MS,
    `${key} ${requestsDone}`,
  );
  const book = samePiece(loaded, piece) ? loaded : undefined;
  const level = gearOf(item)?.level;
  return (
    <>
      <header class="order-head">
        <span {...cardTip(piece)}>
          <ItemIcon piece={piece} />
        </span>
        <div>
          <h3>{pieceName(piece)}</h3>
          <small>
            {level !== undefined && (
              <span class={level > game.progress.level ? "worse" : ""}>
                {t(TERMS).level(level)} ·{" "}
              </span>
            )}
            {words.held(formatNumber(game.countOf(piece)))}
          </small>
        </div>
        {onRefine && level !== undefined && (
          <select
            class="input"
            aria-label={words.refinement}
            value={refine}
            onChange={({ currentTarget }) => onRefine(Number(currentTarget.value))}
          >
            {Array.from(
              { length: MAX_REFINE + 1 },
              (_, n) => <option key={n} value={n}>+{n}</option>,
            )}
          </select>
        )}
      </header>
      {book?.history.length
        ? <PricePlot points={book.history} label={words.prices} language={language.value} />
        : <small>{book ? words.noSales : t(TERMS).asking}</small>}
      {book && <NewOrder key={key} side={side} book={book} />}
    </>
  );
}
