import type { ComponentChildren, VNode } from "preact";
import { type Gear, itemOf, SEA_GLASS } from "../../../shared/content/mod.ts";
import { carriedSkills, gearStats, type Piece } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { Icon } from "../icons/icon.tsx";
import { itemArt } from "../icons/items.ts";
import { formatNumber, t } from "../words/language.ts";
import { pieceName, TERMS } from "../words/names.ts";
import { effectLines, isNamed } from "./effects.ts";

const WORDS = catalogue({
  en: {
    kinds: {
      coin: "Money",
      wood: "Forge material",
      ore: "Forge material",
      gem: "Gem, for forging and refining",
      hide: "Forge material",
      trophy: "Trophy, for forging a charm",
      material: "Material",
      quest: "Quest item",
      potion: "Potion",
    },
    against: (name: string) => `Compared with ${name}`,
    named: "Named item",
    seaGlass: {
      kind: "From expeditions",
      use: "The ferryman trades named items for it, and the smith makes level 30 gear of it.",
    },
    skills: "Skills",
    restores: { hp: "Restores health", mana: "Restores mana" },
  },
  pt: {
    kinds: {
      coin: "Dinheiro",
      wood: "Material de forja",
      ore: "Material de forja",
      gem: "Gema, para forjar e refinar",
      hide: "Material de forja",
      trophy: "Troféu, para forjar um amuleto",
      material: "Material",
      quest: "Item de missão",
      potion: "Poção",
    },
    against: (name) => `Comparado com ${name}`,
    named: "Item lendário",
    seaGlass: {
      kind: "Vem das expedições",
      use: "O barqueiro troca por itens lendários, e na forja vira equipamento de nível 30.",
    },
    skills: "Habilidades",
    restores: { hp: "Recupera vida", mana: "Recupera mana" },
  },
});

export const STATS = ["attack", "defence", "hp"] as const;

/** An item's picture on a background of its colour, with its refinement and count. */
export function ItemIcon({ piece, count = 1 }: { piece: Piece; count?: number }): VNode {
  const colour = (itemOf(piece.item)?.color ?? 0).toString(16).padStart(6, "0");
  return (
    <span
      class={`item-icon ${isNamed(piece.item) ? "named" : ""}`}
      style={{ "--glow": `#${colour}` }}
    >
      <Icon art={itemArt(piece.item)} />
      {piece.refine > 0 && <b class="item-refine">+{piece.refine}</b>}
      {count > 1 && <b class="item-count">{formatNumber(count)}</b>}
    </span>
  );
}

export function Stat(props: { name: string; value: number; change?: number }): VNode {
  const { name, value, change = 0 } = props;
  return (
    <div class="stat">
      <dt>{name}</dt>
      <dd>
        {formatNumber(value)}
        {change > 0 && <span class="better">+{change}</span>}
        {change < 0 && <span class="worse">−{-change}</span>}
      </dd>
    </div>
  );
}

function GearFacts(props: { piece: Piece; gear: Gear; against?: Piece }): VNode {
  const { piece, gear } = props;
  const { equipment, loadout } = useHud().game;
  const against = props.against ?? equipment[gear.slot];
  const own = gearStats(piece);
  const other = gearStats(against ?? { item: "", refine: 0 });
  const differs = against && pieceName(against) !== pieceName(piece);
  return (
    <>
      {effectLines(gear).map((line) => <p key={line} class="item-effect">{line}</p>)}
      <dl>
        {STATS.filter((stat) => own[stat] || other[stat]).map((stat) => (
          <Stat
            key={stat}
            name={t(TERMS)[stat]}
            value={own[stat]}
            change={own[stat] - other[stat]}
          />
        ))}
      </dl>
      {differs && <small>{t(WORDS).against(pieceName(against))}</small>}
      {gear.weapon && !props.against && (
        <small>
          {t(WORDS).skills}:{" "}
          {carriedSkills(gear.weapon, loadout).map(({ name }) => t(name)).join(", ")}
        </small>
      )}
    </>
  );
}

/** What an item is and does. Gear is compared with what is worn, or with `against`. */
export function ItemCard({ piece, against }: { piece: Piece; against?: Piece }): VNode {
  const { game } = useHud();
  const terms = t(TERMS);
  const item = itemOf(piece.item);
  const glass = piece.item === SEA_GLASS ? t(WORDS).seaGlass : undefined;
  return (
    <div class="item-card">
      <header>
        <ItemIcon piece={piece} />
        <h3>{pieceName(piece)}</h3>
        {item?.kind === "gear"
          ? (
            <small>
              {isNamed(item.key) && `${t(WORDS).named} · `}
              {item.weapon ? terms.weapons[item.weapon] : terms.slots[item.slot]}
              {" · "}
              <span class={item.level > game.progress.level ? "worse" : ""}>
                {terms.level(item.level)}
              </span>
              {game.wears(piece) && ` · ${terms.worn}`}
            </small>
          )
          : <small>{glass?.kind ?? (item && t(WORDS).kinds[item.kind])}</small>}
      </header>
      {glass && <p>{glass.use}</p>}
      {item?.kind === "gear" && <GearFacts piece={piece} gear={item} against={against} />}
      {item?.kind === "potion" && (
        <dl>
          {(["hp", "mana"] as const).filter((it) => item[it] > 0).map((it) => (
            <Stat key={it} name={t(WORDS).restores[it]} value={item[it]} />
          ))}
        </dl>
      )}
    </div>
  );
}

export interface ItemRowProps {
  readonly piece: Piece;
  readonly count?: number;
  readonly selected: boolean;
  readonly onSelect: () => void;
  readonly children?: ComponentChildren;
}

/** One line of a list to choose from. */
export function ItemRow({ piece, count, selected, onSelect, children }: ItemRowProps): VNode {
  return (
    <button type="button" class="row" aria-pressed={selected} onClick={onSelect}>
      <ItemIcon piece={piece} count={count} />
      <span class="row-name">{pieceName(piece)}</span>
      {children}
    </button>
  );
}
