import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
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
import { RequestButton } from "../parts/request_button.tsx";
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

interface TabProps {
  /** The tabs share it, so that what was just forged is ready to refine. */
  readonly chosen: Signal<Piece | undefined>;
}

function Craft({ chosen }: TabProps): VNode {
  const { mirror } = useSession();
  const localOre = ZONES[mirror.place.value!.zone].yields.ore;
  // This island's recipes, and any other for which the player has brought something. A row stays
  // when its materials are spent, so that neither the list nor the selection moves.
  const [listed] = useState(() => new Set<string>());
  for (const item of RECIPES.keys()) {
    const isLocal = TIERS[gearOf(item)?.tier ?? 0].ore === localOre;
    const isBrought = craftCost(item)!.every((it) => it.item === COIN || mirror.countOf(it) > 0);
    if (isLocal || isBrought) listed.add(item);
  }
  const items = [...listed];
  const item = items.find((item) => item === chosen.value?.item) ?? items[0];
  const cost = craftCost(item)!;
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
        <RequestButton request={{ type: "craft", item }} disabled={!mirror.affords(cost)}>
          {say(WORDS).craft}
        </RequestButton>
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

function Offer({ piece }: { piece: Piece }): VNode {
  const { mirror } = useSession();
  /** The piece whose risk is accepted, for one attempt. */
  const risked = useSignal<Piece | undefined>(undefined);
  const accepted = samePiece(risked.value, piece);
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
            checked={accepted}
            onChange={() => risked.value = accepted ? undefined : piece}
          />
          {words.risk(offer.destroyPercent)}
        </label>
      )}
      <RequestButton
        request={{ type: "refine", ...piece, acceptRisk: accepted }}
        tone={risky ? "danger" : "primary"}
        disabled={!mirror.affords(offer.cost) || risky && !accepted}
        onSent={() => risked.value = undefined}
      >
        {words.refine(piece.refine + 1)}
      </RequestButton>
    </>
  );
}

function Refine({ chosen }: TabProps): VNode {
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
        {held && <Offer piece={{ item: wanted.item, refine: wanted.refine }} />}
        {pieces.length === 0 && <p class="blank">{say(WORDS).noGear}</p>}
      </div>
    </div>
  );
}

function Outcome({ outcome, item, refine }: ServerMessageOf<"forged">): VNode {
  const { mirror } = useSession();
  const piece = { item, refine };
  const tone = outcome === "destroyed" ? "bad" : outcome === "failed" ? "" : "good";
  const wearable = outcome === "crafted" && !mirror.wears(piece) &&
    (gearOf(item)?.level ?? Infinity) <= mirror.progress.value.level;
  return (
    <p class={`notice outcome ${tone}`} role="status">
      {say(WORDS).outcomes[outcome](pieceName(piece))}
      {wearable && (
        <RequestButton request={{ type: "equip", ...piece }} tone="plain">
          {say(TERMS).equip}
        </RequestButton>
      )}
    </p>
  );
}

export function ForgeWindow(): VNode {
  const { game, requests } = useSession();
  const words = say(WORDS);
  const wantsRefining = GOALS[game.progress.goal]?.deed.kind === "refine";
  const tab = useSignal<typeof TABS[number]>(wantsRefining ? "refine" : "craft");
  const chosen = useSignal<Piece | undefined>(undefined);
  const pending = requests.pending.value?.type;
  const latest = useSignal<ServerMessageOf<"forged"> | undefined>(undefined);
  useEffect(() =>
    game.subscribe((event) => {
      if (event.type !== "forged") return;
      latest.value = event;
      chosen.value = { item: event.item, refine: event.refine };
    }), []);
  const openTab = (name: typeof TABS[number]): void => {
    tab.value = name;
    if (chosen.value && game.countOf(chosen.value) === 0) chosen.value = undefined;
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
      {pending === "craft" || pending === "refine"
        ? <p class="notice outcome">{words.working}</p>
        : latest.value
        ? <Outcome {...latest.value} />
        : <Greeting role="smith" />}
      {tab.value === "craft" ? <Craft chosen={chosen} /> : <Refine chosen={chosen} />}
    </Window>
  );
}
