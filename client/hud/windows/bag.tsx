import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { COIN, gearOf, itemOf, type Slot, SLOTS } from "../../../shared/content/mod.ts";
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
import { EMBLEMS } from "../icons/emblems.ts";
import { Glyph } from "../icons/glyphs.tsx";
import { shapeArt } from "../icons/items.ts";
import { Picture } from "../icons/picture.tsx";
import { Coins, Purse, Stepper } from "../parts/amounts.tsx";
import { ItemCard, ItemIcon, Stat, STATS } from "../parts/item_card.tsx";
import { RequestButton } from "../parts/request_button.tsx";
import { tip } from "../parts/tooltip.tsx";
import { Window } from "../parts/window.tsx";
import { useSession } from "../session.ts";
import type { Mirror } from "../state/mirror.ts";
import type { Request } from "../state/requests.ts";
import { COMMAND_NAMES } from "../words/keys.ts";
import { say } from "../words/language.ts";
import { pieceName, TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    equipment: "Equipment",
    choose: "Pick an item to see what it does.",
    unequip: "Take off",
    drink: "Drink",
    discard: "Discard",
    forGood: "It will be gone for good.",
    worth: "Sells for",
  },
  pt: {
    equipment: "Equipamento",
    choose: "Escolha um item para ver o que ele faz.",
    unequip: "Desequipar",
    drink: "Beber",
    discard: "Descartar",
    forGood: "Isso não tem volta.",
    worth: "Vende por",
  },
});

const EMPTY_COLOUR = 0x66737a;

/** The one obvious thing to do with a piece, if there is one. */
function mainUse(mirror: Mirror, piece: Piece): { label: string; request: Request } | undefined {
  const item = itemOf(piece.item);
  if (item?.kind === "potion") {
    return { label: say(WORDS).drink, request: { type: "useItem", item: item.key } };
  }
  if (item?.kind !== "gear") return undefined;
  return mirror.wears(piece)
    ? { label: say(WORDS).unequip, request: { type: "unequip", slot: item.slot } }
    : { label: say(TERMS).equip, request: { ...piece, type: "equip" } };
}

interface CellProps {
  readonly stack: Stack;
  readonly selected?: boolean;
  readonly onSelect: (piece: Piece) => void;
}

function Cell({ stack, selected, onSelect }: CellProps): VNode {
  const session = useSession();
  const piece = { item: stack.item, refine: stack.refine };
  const worn = session.mirror.wears(piece);
  const beyond = (gearOf(piece.item)?.level ?? 0) > session.mirror.progress.value.level;
  const use = (event: Event): void => {
    event.preventDefault();
    const request = mainUse(session.mirror, piece)?.request;
    if (request && !session.touch.value) session.requests.send(request);
  };
  return (
    <button
      type="button"
      class={`cell ${beyond ? "beyond" : ""}`}
      aria-label={`${pieceName(piece)}, ${worn ? say(TERMS).worn : stack.count}`}
      aria-pressed={selected}
      data-repeatable
      onClick={() => onSelect(piece)}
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

function Outfit({ onSelect }: Pick<CellProps, "onSelect">): VNode {
  const { mirror } = useSession();
  const terms = say(TERMS);
  const equipment = mirror.equipment.value;
  const stats = playerStats(mirror.progress.value.level, equipment);
  const empty = (slot: Slot): VNode => (
    <span class="cell vacant">
      <Picture art={shapeArt(slot === "weapon" ? "blade" : slot, EMPTY_COLOUR)} />
    </span>
  );
  return (
    <section class="outfit" aria-label={say(WORDS).equipment}>
      {SLOTS.map((slot) => (
        <div key={slot} class="outfit-slot">
          {equipment[slot]
            ? <Cell stack={{ ...equipment[slot], count: 1 }} onSelect={onSelect} />
            : empty(slot)}
          <small>{terms.slots[slot]}</small>
        </div>
      ))}
      <dl>{STATS.map((stat) => <Stat key={stat} name={terms[stat]} value={stats[stat]} />)}</dl>
    </section>
  );
}

function Details({ piece }: { piece: Piece }): VNode {
  const { mirror } = useSession();
  const words = say(WORDS);
  /** Set while the player is asked to confirm. */
  const discarding = useSignal<number | undefined>(undefined);
  const spare = Math.min(MAX_TRADE_COUNT, mirror.spareOf(piece));
  const use = mainUse(mirror, piece);
  const count = Math.min(discarding.value ?? 0, spare);
  const stopAsking = (): void => discarding.value = undefined;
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
            {spare > 1 && (
              <Stepper
                value={count}
                max={spare}
                onChange={(n) => discarding.value = n}
              />
            )}
            <div class="buttons" key="confirm">
              <RequestButton
                request={{ type: "discard", ...piece, count }}
                tone="danger"
                disabled={count < 1}
                onSent={stopAsking}
              >
                {words.discard}
              </RequestButton>
              <button type="button" class="button" onClick={stopAsking}>
                {say(TERMS).cancel}
              </button>
            </div>
          </>
        )
        : (
          <div class="buttons">
            {use && <RequestButton request={use.request}>{use.label}</RequestButton>}
            <button
              type="button"
              class="button"
              disabled={spare < 1}
              onClick={() => discarding.value = 1}
            >
              {words.discard}
            </button>
          </div>
        )}
    </>
  );
}

export function BagWindow(): VNode {
  const { mirror } = useSession();
  const chosen = useSignal<Piece | undefined>(undefined);
  const stacks = mirror.bag.value.filter(({ item }) => item !== COIN);
  const piece = chosen.value && mirror.countOf(chosen.value) > 0 ? chosen.value : undefined;
  const select = (piece: Piece): void => void (chosen.value = piece);
  const aside = (
    <>
      <small>{stacks.length} / {BAG_SLOTS}</small>
      <Purse />
    </>
  );
  return (
    <Window name="bag" title={say(COMMAND_NAMES).bag} art={EMBLEMS.bag} aside={aside}>
      <Outfit onSelect={select} />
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
          { length: BAG_SLOTS - stacks.length },
          (_, index) => <span key={index} class="cell" />,
        )}
      </div>
      <div class="details">
        {piece
          ? <Details key={pieceKey(piece)} piece={piece} />
          : <p class="blank">{say(WORDS).choose}</p>}
      </div>
    </Window>
  );
}
