import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { ITEMS } from "../../../shared/content/mod.ts";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import {
  isMarketable,
  MAX_ORDERS,
  type Piece,
  pieceKey,
  samePiece,
} from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { CoinBalance, Coins } from "../items/amounts.tsx";
import { ItemIcon, ItemRow } from "../items/item_card.tsx";
import { Tabs } from "../parts/choice.tsx";
import { RequestButton, useReply } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { formatNumber, t } from "../words/language.ts";
import { pieceName, TERMS } from "../words/names.ts";
import {
  byKind,
  byName,
  Rows,
  SearchBar,
  spareStacks,
  Split,
  StackRows,
  useFinder,
  useStackFinder,
} from "./lists.tsx";
import { MARKET_REFRESH_MS, OrderForm } from "./order_form.tsx";

const WORDS = catalogue({
  en: {
    title: "Market",
    tabs: { buy: "Buy", sell: "Sell", orders: "Your orders" },
    listingOrders: {
      offered: "For sale first",
      cheapest: "Cheapest",
      dearest: "Dearest",
      name: "By name",
    },
    orderOrders: { newest: "Newest", name: "By name", worth: "By worth" },
    choose: "Pick an item to see its prices.",
    nothing: "You have nothing to sell. What you wear, and training gear, is not listed.",
    noOrders: "You have no open orders.",
    sides: { buy: "Buying", sell: "Selling" },
    left: (remaining: string, count: string, days: number) =>
      `${remaining} of ${count} left · ${days} d`,
    used: (count: number) =>
      `${count} of ${MAX_ORDERS} orders. What they earn comes to your bag by itself.`,
  },
  pt: {
    title: "Mercado",
    tabs: { buy: "Comprar", sell: "Vender", orders: "Suas ofertas" },
    listingOrders: {
      offered: "À venda primeiro",
      cheapest: "Mais baratos",
      dearest: "Mais caros",
      name: "Por nome",
    },
    orderOrders: { newest: "Mais novas", name: "Por nome", worth: "Por valor" },
    choose: "Escolha um item para ver os preços.",
    nothing:
      "Você não tem nada para vender. O que está em uso e o equipamento de treino não aparecem.",
    noOrders: "Você não tem ofertas abertas.",
    sides: { buy: "Comprando", sell: "Vendendo" },
    left: (remaining, count, days) =>
      `${remaining === "1" ? "resta" : "restam"} ${remaining} de ${count} · ${days} d`,
    used: (count) =>
      `${count} de ${MAX_ORDERS} ofertas. O que elas rendem chega sozinho à sua bolsa.`,
  },
});

/** `price` is the lowest that a seller asks. */
type Ware = Piece & { readonly price?: number };
type Order = ServerMessageOf<"orders">["orders"][number];

/** A search is sent when typing pauses for this long. */
const TYPING_MS = 200;

function Buying(): VNode {
  const { requestsDone } = useHud();
  const words = t(WORDS);
  const offeredFirst = (a: Ware, b: Ware): number => Number(!a.price) - Number(!b.price);
  const finder = useFinder<Ware>({
    offered: (a, b) => offeredFirst(a, b) || byKind(b, a),
    cheapest: (a, b) => offeredFirst(a, b) || (a.price ?? 0) - (b.price ?? 0),
    dearest: (a, b) => (b.price ?? 0) - (a.price ?? 0),
    name: byName,
  }, pieceName);
  // The channel searches names, which hold no refinement.
  const typed = finder.query.value.replace(/\+?\s*\d+\s*$/, "");
  const query = useSignal("");
  useEffect(() => {
    const timer = setTimeout(() => query.value = typed, TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const request = { type: "searchMarket", query: query.value } as const;
  const listings = useReply(request, MARKET_REFRESH_MS, `${query} ${requestsDone}`)?.listings;
  const wares = new Map<string, Ware>(
    ITEMS.map(({ key }) => ({ item: key, refine: 0 })).filter(isMarketable).map((
      it,
    ) => [it.item, it]),
  );
  for (const { item, refine, sell } of listings ?? []) {
    wares.set(pieceKey({ item, refine }), { item, refine, price: sell.price });
  }
  const chosen = useSignal<Piece>();
  const piece = chosen.value;
  const list = (
    <>
      <SearchBar finder={finder} orders={words.listingOrders} />
      <Rows
        label={words.title}
        rows={listings ? [...wares.values()] : []}
        finder={finder}
        empty={t(TERMS).asking}
      >
        {(ware) => (
          <ItemRow
            key={pieceKey(ware)}
            piece={ware}
            selected={samePiece(piece, ware)}
            onSelect={() => chosen.value = ware}
          >
            {ware.price ? <Coins count={ware.price} /> : <span class="muted">–</span>}
          </ItemRow>
        )}
      </Rows>
    </>
  );
  return (
    <Split list={list} hint={words.choose} onBack={() => chosen.value = undefined}>
      {piece && (
        <OrderForm
          side="buy"
          piece={piece}
          onRefine={(refine) => chosen.value = { ...piece, refine }}
        />
      )}
    </Split>
  );
}

function Selling(): VNode {
  const words = t(WORDS);
  const finder = useStackFinder();
  const chosen = useSignal<Piece>();
  const list = (
    <>
      <SearchBar finder={finder} />
      <StackRows
        label={words.tabs.sell}
        rows={spareStacks(useHud().game).filter(isMarketable)}
        finder={finder}
        empty={words.nothing}
        chosen={chosen.value}
        onChoose={(stack) => chosen.value = stack}
      />
    </>
  );
  return (
    <Split list={list} hint={words.choose} onBack={() => chosen.value = undefined}>
      {chosen.value && <OrderForm side="sell" piece={chosen.value} />}
    </Split>
  );
}

function OwnOrders(): VNode {
  const words = t(WORDS);
  const orders = useReply({ type: "askOrders" }, MARKET_REFRESH_MS, `${useHud().requestsDone}`)
    ?.orders;
  const finder = useFinder<Order>({
    newest: (a, b) => b.id - a.id,
    name: byName,
    worth: (a, b) => b.price * b.remaining - a.price * a.remaining,
  }, pieceName);
  return (
    <>
      <SearchBar finder={finder} orders={words.orderOrders} />
      <Rows
        label={words.tabs.orders}
        rows={orders ?? []}
        finder={finder}
        empty={orders ? words.noOrders : t(TERMS).asking}
      >
        {(order) => (
          <div key={order.id} class="row order" role="group" aria-label={pieceName(order)}>
            <ItemIcon piece={order} />
            <span class="row-name">
              {pieceName(order)}
              <small>
                <b>{words.sides[order.side]}</b> · {words.left(
                  formatNumber(order.remaining),
                  formatNumber(order.count),
                  order.daysLeft,
                )}
              </small>
            </span>
            <Coins count={order.price} />
            <RequestButton request={{ type: "cancelOrder", order: order.id }} tone="plain">
              {t(TERMS).cancel}
            </RequestButton>
          </div>
        )}
      </Rows>
      {orders && <small>{words.used(orders.length)}</small>}
    </>
  );
}

function Market(): VNode {
  return (
    <Tabs names={t(WORDS).tabs}>
      {(tab) => tab === "buy" ? <Buying /> : tab === "sell" ? <Selling /> : <OwnOrders />}
    </Tabs>
  );
}

export const MARKET_WINDOW: WindowDefinition = {
  id: "market",
  key: "KeyT",
  icon: SYMBOLS.market,
  label: () => t(WORDS).title,
  Component: Market,
  Aside: CoinBalance,
  listedIn: ["toolbar", "menu"],
  style: "goods",
};
