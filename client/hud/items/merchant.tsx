import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { COIN, itemOf, VILLAGERS, ZONES } from "../../../shared/content/mod.ts";
import {
  BUY_BACK_COUNT,
  isPiece,
  MAX_TRADE_COUNT,
  type Piece,
  pieceKey,
  samePiece,
  sellPrice,
} from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Game, Request } from "../../net/mod.ts";
import { useHud } from "../context.ts";
import { itemArt } from "../icons/items.ts";
import { Tabs } from "../parts/choice.tsx";
import { RequestButton } from "../requests.tsx";
import { Greeting } from "../villagers/talk.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
import { pieceName } from "../words/names.ts";
import { CoinBalance, Coins, Stepper } from "./amounts.tsx";
import { ItemCard, ItemIcon, ItemRow } from "./item_card.tsx";
import { sortedBag } from "./loadout.ts";

const WORDS = catalogue({
  en: {
    tabs: { buy: "Buy", sell: "Sell", buyBack: "Buy back" },
    noSales:
      `The last ${BUY_BACK_COUNT} things that you sell can be bought back here, for the same coins.`,
    total: "Total",
    held: (count: number) => `You have ${count}`,
    choose: "Pick something to trade.",
    nothing: "You have nothing to sell. What you wear is not listed.",
  },
  pt: {
    tabs: { buy: "Comprar", sell: "Vender", buyBack: "Recomprar" },
    noSales: `As últimas ${BUY_BACK_COUNT} vendas podem ser recompradas aqui, pelas mesmas moedas.`,
    total: "Total",
    held: (count) => `Você tem ${count}`,
    choose: "Escolha algo para negociar.",
    nothing: "Você não tem nada para vender. O que está em uso não aparece aqui.",
  },
});

type Side = "buy" | "sell";

interface Ware {
  readonly piece: Piece;
  readonly price: number;
  /** The most that the player can buy or sell. */
  readonly most: number;
}

function waresOf(side: Side, game: Game): Ware[] {
  if (side === "sell") {
    return sortedBag(game)
      .map(({ item, refine }) => ({ item, refine }))
      .map((piece) => ({ piece, price: sellPrice(piece), most: game.spareOf(piece) }))
      .filter(({ piece, most }) => piece.item !== COIN && most > 0);
  }
  const coins = game.countOf({ item: COIN, refine: 0 });
  return ZONES[game.place!.zone].wares.map((item) => {
    const { price } = itemOf(item)!;
    return { piece: { item, refine: 0 }, price, most: Math.floor(coins / price) };
  });
}

function TradeForm({ side, ware: { piece, price, most } }: { side: Side; ware: Ware }): VNode {
  const { game } = useHud();
  const words = t(WORDS);
  const wanted = useSignal(1);
  const max = Math.max(1, Math.min(MAX_TRADE_COUNT, most));
  const count = Math.min(wanted.value, max);
  const request: Request = side === "buy"
    ? { type: side, item: piece.item, count }
    : { type: side, ...piece, count };
  return (
    <>
      <ItemCard piece={piece} />
      <small>{words.held(game.countOf(piece))}</small>
      <Stepper value={count} max={max} onChange={(value) => wanted.value = value} />
      <p class={`total ${most < 1 ? "worse" : ""}`}>
        {words.total} <Coins count={price * count} />
      </p>
      <RequestButton request={request} disabled={most < 1 || count < 1}>
        {words.tabs[side]} {count}
      </RequestButton>
    </>
  );
}

function WareList({ side }: { side: Side }): VNode {
  const wares = waresOf(side, useHud().game);
  // Nothing is selected for sale at first, so a stray click can't sell it.
  const chosen = useSignal(side === "buy" ? wares[0].piece : undefined);
  const ware = wares.find(({ piece }) => samePiece(chosen.value, piece));
  return (
    <div class="split">
      <div class="rows">
        {wares.map(({ piece, price, most }) => (
          <ItemRow
            key={pieceKey(piece)}
            piece={piece}
            count={side === "sell" ? most : undefined}
            selected={piece === ware?.piece}
            onSelect={() => chosen.value = piece}
          >
            <Coins count={price} />
          </ItemRow>
        ))}
      </div>
      <div class="details">
        {ware
          ? <TradeForm key={pieceKey(ware.piece)} side={side} ware={ware} />
          : <p class="blank">{t(WORDS)[wares.length > 0 ? "choose" : "nothing"]}</p>}
      </div>
    </div>
  );
}

function BuyBack(): VNode {
  const { game } = useHud();
  const sales = game.sales.filter(isPiece);
  if (sales.length === 0) return <p class="blank">{t(WORDS).noSales}</p>;
  return (
    <div class="rows">
      {sales.map(({ coins, ...stack }, place) => (
        <div
          key={`${sales.length - place} ${pieceKey(stack)}`}
          class="row"
          role="group"
          aria-label={pieceName(stack)}
        >
          <ItemIcon piece={stack} count={stack.count} />
          <span class="row-name">{pieceName(stack)}</span>
          <Coins count={coins} />
          <RequestButton
            request={{ type: "buyBack", ...stack }}
            disabled={game.countOf({ item: COIN, refine: 0 }) < coins}
          >
            {t(WORDS).tabs.buyBack}
          </RequestButton>
        </div>
      ))}
    </div>
  );
}

function Merchant(): VNode {
  return (
    <Tabs names={t(WORDS).tabs}>
      {(side) => (
        <>
          <Greeting role="merchant" />
          {side === "buyBack" ? <BuyBack /> : <WareList key={side} side={side} />}
        </>
      )}
    </Tabs>
  );
}

export const MERCHANT_WINDOW: WindowDefinition = {
  id: "merchant",
  villager: "merchant",
  icon: itemArt("potion"),
  label: () => t(VILLAGERS.merchant.name),
  Component: Merchant,
  Aside: CoinBalance,
  style: "trade",
};
