import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { COIN, gearOf, MOBS, RECIPES, SEA_GLASS, ZONES } from "../../../shared/content/mod.ts";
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
import { type Hud, useHud } from "../context.ts";
import { Glyph } from "../icons/icon.tsx";
import { SYMBOLS } from "../icons/symbols.ts";
import { Checkbox } from "../parts/buttons.tsx";
import { Tabs } from "../parts/choice.tsx";
import { RequestButton } from "../requests.tsx";
import { Greeting } from "../villagers/talk.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
import { pieceName, TERMS } from "../words/names.ts";
import { CoinBalance, Cost } from "./amounts.tsx";
import { ItemCard, ItemRow } from "./item_card.tsx";
import { sortedBag } from "./loadout.ts";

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

interface TabProps {
  /** The tabs share it, so that what was just forged is ready to refine. */
  readonly chosen: Signal<Piece | undefined>;
}

/** The item that the tracked quest asks to have crafted now. */
function questRecipe({ game, guide }: Hud): string | undefined {
  const step = game.journal.taken.find(({ quest }) => quest.key === guide.quest?.key)?.step;
  return step?.kind === "craft" ? step.item : undefined;
}

function Craft({ chosen }: TabProps): VNode {
  const hud = useHud();
  const { game } = hud;
  const wanted = questRecipe(hud);
  const { zone } = game.place!;
  const local = new Set([
    ...Object.values(ZONES[zone].yields),
    ...MOBS.filter((mob) => mob.zone === zone).flatMap(({ loot }) => loot.map(({ item }) => item)),
    ...game.countOf({ item: SEA_GLASS, refine: 0 }) > 0 ? [SEA_GLASS] : [],
    ...game.journal.taken.flatMap(({ step }) =>
      step.kind === "craft" ? Object.keys(RECIPES.get(step.item)!) : []
    ),
  ]);
  // This island's recipes, and any other of which the player has some of each material. A row is
  // never removed, so that the list and the selection don't move when materials are spent.
  // The quest's comes first, where it is selected and in sight.
  const [listed] = useState(() => new Set(wanted ? [wanted] : []));
  for (const item of RECIPES.keys()) {
    const isLocal = craftCost(item)!.some((it) => it.item !== COIN && local.has(it.item));
    const hasMaterials = craftCost(item)!.every((it) => it.item === COIN || game.countOf(it) > 0);
    if (isLocal || hasMaterials) listed.add(item);
  }
  const items = [...listed.size > 0 ? listed : RECIPES.keys()];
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
            {game.affords(craftCost(key)!) && (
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
        <RequestButton request={{ type: "craft", item }} disabled={!game.affords(cost)}>
          {t(WORDS).craft}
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
          {t(WORDS).odds[name]} <b>{percent}%</b>
        </span>
      ))}
    </div>
  );
}

function Offer({ piece }: { piece: Piece }): VNode {
  const { game } = useHud();
  /** The piece whose risk is accepted, for one attempt. */
  const risked = useSignal<Piece>();
  const accepted = samePiece(risked.value, piece);
  const words = t(WORDS);
  const offer = refineOffer(piece);
  if (!offer) {
    return (
      <>
        <ItemCard piece={piece} />
        <p class="blank">{words.finest}</p>
      </>
    );
  }
  const toggleRisk = (): void => void (risked.value = accepted ? undefined : piece);
  const risky = offer.destroyPercent > 0;
  return (
    <>
      <ItemCard piece={{ ...piece, refine: piece.refine + 1 }} against={piece} />
      <Odds offer={offer} />
      <Cost cost={offer.cost} />
      {offer.successPercent < 100 && <small>{words.spent}</small>}
      {risky && (
        <Checkbox class="notice bad" checked={accepted} onClick={toggleRisk}>
          {words.risk(offer.destroyPercent)}
        </Checkbox>
      )}
      <RequestButton
        request={{ type: "refine", ...piece, acceptRisk: accepted }}
        tone={risky ? "danger" : "primary"}
        disabled={!game.affords(offer.cost) || risky && !accepted}
        onSent={() => risked.value = undefined}
      >
        {words.refine(piece.refine + 1)}
      </RequestButton>
    </>
  );
}

function Refine({ chosen }: TabProps): VNode {
  const { game } = useHud();
  const pieces = sortedBag(game).filter(({ item }) => gearOf(item))
    .sort((a, b) => Number(game.wears(b)) - Number(game.wears(a)));
  const wanted = chosen.value ?? game.equipment.weapon ?? pieces[0];
  // If the piece was destroyed, select nothing: a further click must not risk another piece.
  const held = wanted && game.countOf(wanted) > 0;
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
            {game.wears(piece) && <small>{t(TERMS).worn}</small>}
          </ItemRow>
        ))}
      </div>
      <div class="details">
        {held && <Offer piece={{ item: wanted.item, refine: wanted.refine }} />}
        {pieces.length === 0 && <p class="blank">{t(WORDS).noGear}</p>}
      </div>
    </div>
  );
}

function Outcome({ outcome, item, refine }: ServerMessageOf<"forged">): VNode {
  const { game } = useHud();
  const piece = { item, refine };
  const tone = outcome === "destroyed" ? "bad" : outcome === "failed" ? "" : "good";
  const wearable = outcome === "crafted" && !game.wears(piece) &&
    (gearOf(item)?.level ?? Infinity) <= game.progress.level;
  return (
    <p class={`notice outcome ${tone}`} role="status">
      {t(WORDS).outcomes[outcome](pieceName(piece))}
      {wearable && (
        <RequestButton request={{ type: "equip", ...piece }} tone="plain">
          {t(TERMS).equip}
        </RequestButton>
      )}
    </p>
  );
}

function Forge(): VNode {
  const hud = useHud();
  const { game, pendingRequest } = hud;
  const words = t(WORDS);
  const chosen = useSignal<Piece>();
  const latest = useSignal<ServerMessageOf<"forged">>();
  // Not the button's `onDone`: the outcome must also show if the window was reopened meanwhile.
  useEffect(() =>
    game.subscribe((event) => {
      if (event.type !== "forged") return;
      latest.value = event;
      chosen.value = { item: event.item, refine: event.refine };
    }), []);
  const forgetIfGone = (): void => {
    if (chosen.value && game.countOf(chosen.value) === 0) chosen.value = undefined;
  };
  const pending = pendingRequest.value?.type;
  const message = pending === "craft" || pending === "refine"
    ? <p class="notice outcome">{words.working}</p>
    : latest.value
    ? <Outcome {...latest.value} />
    : <Greeting role="smith" />;
  const initial = !questRecipe(hud) && game.journal.taken.some(({ step }) => step.kind === "refine")
    ? "refine"
    : "craft";
  return (
    <Tabs names={words.tabs} initial={initial} onChange={forgetIfGone}>
      {(tab) => (
        <>{message}{tab === "craft" ? <Craft chosen={chosen} /> : <Refine chosen={chosen} />}</>
      )}
    </Tabs>
  );
}

export const FORGE_WINDOW: WindowDefinition = {
  id: "forge",
  villager: "smith",
  icon: SYMBOLS.anvil,
  label: () => t(WORDS).forge,
  Component: Forge,
  Aside: CoinBalance,
  style: "trade",
};
