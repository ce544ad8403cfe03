import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { COIN, itemOf, VILLAGERS, ZONES } from "../../../shared/content/mod.ts";
import {
  MAX_TRADE_COUNT,
  type Piece,
  pieceKey,
  samePiece,
  sellPrice,
} from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { itemArt } from "../icons/items.ts";
import { Coins, Purse, Stepper } from "../parts/amounts.tsx";
import { Choice } from "../parts/choice.tsx";
import { ItemCard, ItemRow } from "../parts/item_card.tsx";
import { RequestButton } from "../parts/request_button.tsx";
import { Window } from "../parts/window.tsx";
import { useSession } from "../session.ts";
import type { Mirror } from "../state/mirror.ts";
import type { Request } from "../state/requests.ts";
import { say } from "../words/language.ts";
import { Greeting } from "./greeting.tsx";

const WORDS = catalogue({
  en: {
    buy: "Buy",
    sell: "Sell",
    total: "Total",
    held: (count: number) => `You have ${count}`,
    choose: "Pick something to trade.",
    nothing: "You have nothing to sell. What you wear is not listed.",
  },
  pt: {
    buy: "Comprar",
    sell: "Vender",
    total: "Total",
    held: (count) => `Você tem ${count}`,
    choose: "Escolha algo para negociar.",
    nothing: "Você não tem nada para vender. O que está em uso não aparece aqui.",
  },
});

const SIDES = ["buy", "sell"] as const;
type Side = typeof SIDES[number];

interface Ware {
  readonly piece: Piece;
  readonly price: number;
  /** The most that the player can buy or sell. */
  readonly most: number;
}

function waresOf(side: Side, mirror: Mirror): Ware[] {
  if (side === "sell") {
    return mirror.bag.value
      .map(({ item, refine }) => ({ item, refine }))
      .map((piece) => ({ piece, price: sellPrice(piece), most: mirror.spareOf(piece) }))
      .filter(({ piece, most }) => piece.item !== COIN && most > 0);
  }
  const coins = mirror.countOf({ item: COIN, refine: 0 });
  return ZONES[mirror.place.value!.zone].wares.map((item) => {
    const { price } = itemOf(item)!;
    return { piece: { item, refine: 0 }, price, most: Math.floor(coins / price) };
  });
}

function Deal({ side, ware: { piece, price, most } }: { side: Side; ware: Ware }): VNode {
  const { mirror } = useSession();
  const words = say(WORDS);
  const wanted = useSignal(1);
  const max = Math.max(1, Math.min(MAX_TRADE_COUNT, most));
  const count = Math.min(wanted.value, max);
  const request: Request = side === "buy"
    ? { type: side, item: piece.item, count }
    : { type: side, ...piece, count };
  return (
    <>
      <ItemCard piece={piece} />
      <small>{words.held(mirror.countOf(piece))}</small>
      <Stepper value={count} max={max} onChange={(value) => wanted.value = value} />
      <p class={`total ${most < 1 ? "worse" : ""}`}>
        {words.total} <Coins count={price * count} />
      </p>
      <RequestButton request={request} disabled={most < 1 || count < 1}>
        {words[side]} {count}
      </RequestButton>
    </>
  );
}

function Counter({ side }: { side: Side }): VNode {
  const wares = waresOf(side, useSession().mirror);
  // Nothing is put up for sale unasked, so a stray click can't sell it.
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
          ? <Deal key={pieceKey(ware.piece)} side={side} ware={ware} />
          : <p class="blank">{say(WORDS)[wares.length > 0 ? "choose" : "nothing"]}</p>}
      </div>
    </div>
  );
}

export function MerchantWindow(): VNode {
  const side = useSignal<Side>("buy");
  const title = say(VILLAGERS.merchant.name);
  return (
    <Window name="trade" title={title} art={itemArt("potion")} aside={<Purse />}>
      <Choice
        label={title}
        options={SIDES}
        value={side.value}
        name={(name) => say(WORDS)[name]}
        onChoose={(chosen) => side.value = chosen}
      />
      <Greeting role="merchant" />
      <Counter key={side.value} side={side.value} />
    </Window>
  );
}
