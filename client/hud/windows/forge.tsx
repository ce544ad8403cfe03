import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { COIN, gearOf, GOALS, RECIPES, TIERS, ZONES } from "../../../shared/content/mod.ts";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import {
  craftCost,
  type Piece,
  pieceKey,
  type RefineOffer,
  refineOffer,
  samePiece,
} from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { EMBLEMS } from "../icons/emblems.ts";
import { Glyph } from "../icons/glyphs.tsx";
import { Cost, Purse } from "../parts/amounts.tsx";
import { Choice } from "../parts/choice.tsx";
import { ItemCard, ItemRow } from "../parts/item_card.tsx";
import { Window } from "../parts/window.tsx";
import { useSession } from "../session.ts";
import { say } from "../words/language.ts";
import { pieceName, TERMS } from "../words/names.ts";
import { Greeting } from "./greeting.tsx";

const WORDS = catalogue({
  en: {
    forge: "Forge",
    tabs: { craft: "Craft", refine: "Refine" },
    craft: "Forge it",
    working: "The hammer is falling…",
    refine: (to: number) => `Refine to +${to}`,
    noGear: "You have nothing to refine.",
    finest: "This is as fine as it can be.",
    odds: { success: "Success", keep: "No change", destroy: "Destroyed" },
    spent: "The cost is spent even if it fails.",
    risk: (percent: number) => `I accept the ${percent}% risk of losing this item for good.`,
    outcomes: {
      crafted: (name: string) => `You forged ${name}!`,
      refined: (name: string) => `Success! It is now ${name}.`,
      failed: (name: string) => `It failed. ${name} is unchanged.`,
      destroyed: (name: string) => `It failed. ${name} was destroyed.`,
    },
  },
  pt: {
    forge: "Forja",
    tabs: { craft: "Criar", refine: "Refinar" },
    craft: "Forjar",
    working: "O martelo está descendo…",
    refine: (to) => `Refinar para +${to}`,
    noGear: "Você não tem nada para refinar.",
    finest: "Este item já está no máximo.",
    odds: { success: "Sucesso", keep: "Sem efeito", destroy: "Destruído" },
    spent: "O custo é gasto mesmo se falhar.",
    risk: (percent) => `Aceito o risco de ${percent}% de perder este item para sempre.`,
    outcomes: {
      crafted: (name) => `Você forjou ${name}!`,
      refined: (name) => `Sucesso! Agora é ${name}.`,
      failed: (name) => `Falhou. ${name} continua igual.`,
      destroyed: (name) => `Falhou. Você perdeu ${name}.`,
    },
  },
});

const TABS = ["craft", "refine"] as const;

/** The state of the window, which its tabs share. */
interface Bench {
  readonly chosen: Signal<Piece | undefined>;
  /** From the click to the server's answer, so that a double click pays once. */
  readonly waiting: Signal<boolean>;
}

function Craft({ chosen, waiting }: Bench): VNode {
  const { mirror, client } = useSession();
  const localOre = ZONES[mirror.place.value!.zone].yields.ore;
  // This island's recipes, and any other for which the player has brought something.
  const items = [...RECIPES.keys()].filter((item) =>
    TIERS[gearOf(item)?.tier ?? 0].ore === localOre ||
    craftCost(item)!.every((stack) => stack.item === COIN || mirror.countOf(stack) > 0)
  );
  const item = items.find((item) => item === chosen.value?.item) ?? items[0];
  const cost = craftCost(item)!;
  const craft = (): void => {
    waiting.value = true;
    client.send({ type: "craft", item });
  };
  return (
    <div class="split">
      <div class="rows">
        {items.map((key) => (
          <ItemRow
            key={key}
            piece={{ item: key, refine: 0 }}
            selected={key === item}
            onSelect={() => chosen.value = { item: key, refine: 0 }}
          >
            {mirror.affords(craftCost(key)!) && (
              <span class="better">
                <Glyph name="check" />
              </span>
            )}
          </ItemRow>
        ))}
      </div>
      <div class="details">
        <ItemCard piece={{ item, refine: 0 }} />
        <Cost cost={cost} />
        <button
          type="button"
          class="button primary"
          disabled={waiting.value || !mirror.affords(cost)}
          onClick={craft}
        >
          {say(WORDS).craft}
        </button>
      </div>
    </div>
  );
}

function Odds({ offer }: { offer: RefineOffer }): VNode {
  const { successPercent: success, destroyPercent: destroy } = offer;
  const odds =
    ([["success", success], ["keep", 100 - success - destroy], ["destroy", destroy]] as const)
      .filter(([, percent]) => percent > 0);
  return (
    <div class="odds">
      <div class="odds-bar">
        {odds.map(([name, percent]) => <i key={name} class={name} style={{ flexGrow: percent }} />)}
      </div>
      {odds.map(([name, percent]) => (
        <span key={name} class={name}>
          {say(WORDS).odds[name]} <b>{percent}%</b>
        </span>
      ))}
    </div>
  );
}

function Offer({ piece, waiting }: { piece: Piece } & Pick<Bench, "waiting">): VNode {
  const { mirror, client } = useSession();
  const accepted = useSignal(false);
  const words = say(WORDS);
  const offer = refineOffer(piece);
  if (!offer) {
    return (
      <>
        <ItemCard piece={piece} />
        <p class="blank">{words.finest}</p>
      </>
    );
  }
  const risky = offer.destroyPercent > 0;
  const refine = (): void => {
    client.send({ type: "refine", ...piece, acceptRisk: accepted.value });
    waiting.value = true;
    accepted.value = false;
  };
  return (
    <>
      <ItemCard piece={{ ...piece, refine: piece.refine + 1 }} against={piece} />
      <Odds offer={offer} />
      <Cost cost={offer.cost} />
      {offer.successPercent < 100 && <small>{words.spent}</small>}
      {risky && (
        <label class="notice bad check">
          <input
            type="checkbox"
            checked={accepted.value}
            onChange={() => accepted.value = !accepted.value}
          />
          {words.risk(offer.destroyPercent)}
        </label>
      )}
      <button
        type="button"
        class={`button ${risky ? "danger" : "primary"}`}
        disabled={waiting.value || !mirror.affords(offer.cost) || risky && !accepted.value}
        onClick={refine}
      >
        {words.refine(piece.refine + 1)}
      </button>
    </>
  );
}

function Refine({ chosen, waiting }: Bench): VNode {
  const { mirror } = useSession();
  const pieces = mirror.bag.value.filter(({ item }) => gearOf(item))
    .sort((a, b) => Number(mirror.wears(b)) - Number(mirror.wears(a)));
  const wanted = chosen.value ?? mirror.equipment.value.weapon ?? pieces[0];
  // What was destroyed gives way to nothing, or the next click would gamble something else.
  const held = wanted && mirror.countOf(wanted) > 0;
  return (
    <div class="split">
      <div class="rows">
        {pieces.map(({ count, ...piece }) => (
          <ItemRow
            key={pieceKey(piece)}
            piece={piece}
            count={count}
            selected={samePiece(wanted, piece)}
            onSelect={() => chosen.value = piece}
          >
            {mirror.wears(piece) && <small>{say(TERMS).worn}</small>}
          </ItemRow>
        ))}
      </div>
      <div class="details">
        {held && (
          <Offer
            key={pieceKey(wanted)}
            piece={{ item: wanted.item, refine: wanted.refine }}
            waiting={waiting}
          />
        )}
        {pieces.length === 0 && <p class="blank">{say(WORDS).noGear}</p>}
      </div>
    </div>
  );
}

function Outcome({ outcome, item, refine }: ServerMessageOf<"forged">): VNode {
  const { mirror, client } = useSession();
  const piece = { item, refine };
  const tone = outcome === "destroyed" ? "bad" : outcome === "failed" ? "" : "good";
  const wearable = outcome === "crafted" && !mirror.wears(piece) &&
    (gearOf(item)?.level ?? Infinity) <= mirror.progress.value.level;
  return (
    <p class={`notice outcome ${tone}`} role="status">
      {say(WORDS).outcomes[outcome](pieceName(piece))}
      {wearable && (
        <button
          type="button"
          class="button"
          onClick={() => client.send({ type: "equip", ...piece })}
        >
          {say(TERMS).equip}
        </button>
      )}
    </p>
  );
}

export function ForgeWindow(): VNode {
  const { game } = useSession();
  const words = say(WORDS);
  const wantsRefining = GOALS[game.progress.goal]?.deed.kind === "refine";
  const tab = useSignal<typeof TABS[number]>(wantsRefining ? "refine" : "craft");
  const bench: Bench = { chosen: useSignal(undefined), waiting: useSignal(false) };
  const latest = useSignal<ServerMessageOf<"forged"> | undefined>(undefined);
  useEffect(() =>
    game.subscribe((event) => {
      if (event.type === "notice" || event.type === "forged") bench.waiting.value = false;
      if (event.type !== "forged") return;
      latest.value = event;
      bench.chosen.value = { item: event.item, refine: event.refine };
    }), []);
  const openTab = (chosen: typeof TABS[number]): void => {
    tab.value = chosen;
    if (bench.chosen.value && game.countOf(bench.chosen.value) === 0) {
      bench.chosen.value = undefined;
    }
  };
  return (
    <Window name="trade" title={words.forge} art={EMBLEMS.anvil} aside={<Purse />}>
      <Choice
        label={words.forge}
        options={TABS}
        value={tab.value}
        name={(name) => words.tabs[name]}
        onChoose={openTab}
      />
      {bench.waiting.value
        ? <p class="notice outcome">{words.working}</p>
        : latest.value
        ? <Outcome {...latest.value} />
        : <Greeting role="smith" />}
      {tab.value === "craft" ? <Craft {...bench} /> : <Refine {...bench} />}
    </Window>
  );
}
