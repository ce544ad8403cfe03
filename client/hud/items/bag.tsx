import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { COIN, gearOf, itemOf, SLOTS } from "../../../shared/content/mod.ts";
import {
  BAG_SLOTS,
  MAX_TRADE_COUNT,
  type Piece,
  pieceKey,
  playerStats,
  samePiece,
  sellPrice,
  type Stack,
} from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { DEFAULT_BINDINGS } from "../../input/mod.ts";
import { linkTo } from "../../item_links.ts";
import type { Game, Request } from "../../net/mod.ts";
import { useHud } from "../context.ts";
import { Glyph, Icon } from "../icons/icon.tsx";
import { emptySlotArt } from "../icons/items.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { Button } from "../parts/buttons.tsx";
import { tip } from "../parts/tooltip.tsx";
import { RequestButton, requestOnce } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
import { pieceName, TERMS } from "../words/names.ts";
import { CoinBalance, Coins, Stepper } from "./amounts.tsx";
import { ItemCard, ItemIcon, Stat, STATS } from "./item_card.tsx";
import { sortedBag } from "./loadout.ts";

const WORDS = catalogue({
  en: {
    title: "Bag",
    equipment: "Equipment",
    choose: "Pick an item to see what it does.",
    unequip: "Take off",
    drink: "Drink",
    use: "Use",
    discard: "Discard",
    forGood: "It will be gone for good.",
    worth: "Sells for",
    link: "Link in the chat",
  },
  pt: {
    title: "Bolsa",
    equipment: "Equipamento",
    choose: "Escolha um item para ver o que ele faz.",
    unequip: "Desequipar",
    drink: "Beber",
    use: "Usar",
    discard: "Descartar",
    forGood: "Isso não tem volta.",
    worth: "Vende por",
    link: "Mostrar na conversa",
  },
});

/** What a double click does with a piece: use it, equip it or take it off. */
function mainUse(game: Game, piece: Piece): { label: string; request: Request } | undefined {
  const item = itemOf(piece.item);
  if (item?.kind === "potion" || item?.kind === "quest") {
    const label = t(WORDS)[item.kind === "potion" ? "drink" : "use"];
    return { label, request: { type: "useItem", item: item.key } };
  }
  if (item?.kind !== "gear") return undefined;
  return game.wears(piece)
    ? { label: t(WORDS).unequip, request: { type: "unequip", slot: item.slot } }
    : { label: t(TERMS).equip, request: { ...piece, type: "equip" } };
}

interface CellProps {
  readonly stack: Stack;
  readonly selected?: boolean;
  readonly onSelect: (piece: Piece) => void;
}

function Cell({ stack, selected, onSelect }: CellProps): VNode {
  const hud = useHud();
  const piece = { item: stack.item, refine: stack.refine };
  const worn = hud.game.wears(piece);
  const tooHigh = (gearOf(piece.item)?.level ?? 0) > hud.game.progress.level;
  const use = (event: MouseEvent): void => {
    event.preventDefault();
    const request = mainUse(hud.game, piece)?.request;
    if (request && !hud.touch.value && !event.shiftKey) requestOnce(hud, request);
  };
  return (
    <button
      type="button"
      class={`cell ${tooHigh ? "level-too-high" : ""}`}
      aria-label={`${pieceName(piece)}, ${worn ? t(TERMS).worn : stack.count}`}
      aria-pressed={selected}
      data-repeatable
      onClick={({ shiftKey }) => shiftKey ? hud.composer.append(linkTo(piece)) : onSelect(piece)}
      onDblClick={use}
      onContextMenu={use}
      {...tip(<ItemCard piece={piece} />)}
    >
      <ItemIcon piece={piece} count={stack.count} />
      {worn && (
        <span class="cell-worn">
          <Glyph name="check" />
        </span>
      )}
    </button>
  );
}

function Equipment({ onSelect }: Pick<CellProps, "onSelect">): VNode {
  const { game } = useHud();
  const terms = t(TERMS);
  const equipment = game.equipment;
  const stats = playerStats(game.progress.level, equipment);
  return (
    <section class="equipment" aria-label={t(WORDS).equipment}>
      {SLOTS.map((slot) => (
        <div key={slot} class="equipment-slot">
          {equipment[slot]
            ? <Cell stack={{ ...equipment[slot], count: 1 }} onSelect={onSelect} />
            : (
              <span class="cell vacant">
                <Icon art={emptySlotArt(slot)} />
              </span>
            )}
          <small>{terms.slots[slot]}</small>
        </div>
      ))}
      <dl>{STATS.map((stat) => <Stat key={stat} name={terms[stat]} value={stats[stat]} />)}</dl>
    </section>
  );
}

function Details({ piece }: { piece: Piece }): VNode {
  const { game, windows, composer } = useHud();
  const words = t(WORDS);
  /** Set while the player is asked to confirm. */
  const discarding = useSignal<number>();
  const spare = Math.min(MAX_TRADE_COUNT, game.spareOf(piece));
  const use = mainUse(game, piece);
  const count = Math.min(discarding.value ?? 0, spare);
  const ask = (count: number): void => void (discarding.value = count);
  const stopAsking = (): void => discarding.value = undefined;
  const link = (): void => {
    windows.close();
    composer.append(linkTo(piece));
  };
  return (
    <>
      <ItemCard piece={piece} />
      <p class="total">
        {words.worth} <Coins count={sellPrice(piece)} />
      </p>
      {discarding.value !== undefined && spare > 0
        ? (
          <>
            <p class="notice bad">{words.forGood}</p>
            {spare > 1 && <Stepper value={count} max={spare} onChange={ask} />}
            <div class="buttons" key="confirm">
              <RequestButton
                request={{ type: "discard", ...piece, count }}
                tone="danger"
                disabled={count < 1}
                onSent={stopAsking}
              >
                {words.discard}
              </RequestButton>
              <Button onClick={stopAsking}>{t(TERMS).cancel}</Button>
            </div>
          </>
        )
        : (
          <div class="buttons">
            {use && <RequestButton request={use.request}>{use.label}</RequestButton>}
            <Button disabled={spare < 1} onClick={() => ask(1)}>{words.discard}</Button>
            <Button aria-label={words.link} onClick={link} {...tip(words.link)}>
              <Glyph name="chat" />
            </Button>
          </div>
        )}
    </>
  );
}

function SlotsAndCoins(): VNode {
  const used = [...useHud().game.bag.values()].filter(({ item }) => item !== COIN).length;
  return (
    <>
      <small class={used > BAG_SLOTS ? "worse" : ""}>{used} / {BAG_SLOTS}</small>
      <CoinBalance />
    </>
  );
}

function Bag(): VNode {
  const { game } = useHud();
  const chosen = useSignal<Piece>();
  const stacks = sortedBag(game).filter(({ item }) => item !== COIN);
  const piece = chosen.value && game.countOf(chosen.value) > 0 ? chosen.value : undefined;
  const select = (piece: Piece): void => void (chosen.value = piece);
  return (
    <>
      <Equipment onSelect={select} />
      <div class="cells">
        {stacks.map((stack) => (
          <Cell
            key={pieceKey(stack)}
            stack={stack}
            selected={samePiece(piece, stack)}
            onSelect={select}
          />
        ))}
        {Array.from(
          { length: Math.max(0, BAG_SLOTS - stacks.length) },
          (_, index) => <span key={index} class="cell" />,
        )}
      </div>
      <div class="details">
        {piece
          ? <Details key={pieceKey(piece)} piece={piece} />
          : <p class="blank">{t(WORDS).choose}</p>}
      </div>
    </>
  );
}

export const BAG_WINDOW: WindowDefinition = {
  id: "bag",
  key: DEFAULT_BINDINGS.bag,
  icon: SYMBOLS.bag,
  label: () => t(WORDS).title,
  Component: Bag,
  Aside: SlotsAndCoins,
  listedIn: ["toolbar"],
};
