import type { ComponentChildren, VNode } from "preact";
import { type Gear, itemOf, skillsOf } from "../../../shared/content/mod.ts";
import { gearStats, type Piece } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { itemArt } from "../icons/items.ts";
import { Picture } from "../icons/picture.tsx";
import { useSession } from "../session.ts";
import { figure, say } from "../words/language.ts";
import { pieceName, TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    kinds: {
      coin: "Money",
      wood: "Forge material",
      ore: "Forge material",
      gem: "Gem, for forging and refining",
      hide: "Forge material",
      trophy: "Trophy, for forging a charm",
      potion: "Potion",
    },
    against: (name: string) => `Compared with ${name}`,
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
      potion: "Poção",
    },
    against: (name) => `Comparado com ${name}`,
    skills: "Habilidades",
    restores: { hp: "Recupera vida", mana: "Recupera mana" },
  },
});

export const STATS = ["attack", "defence", "hp"] as const;

/** An item's picture in a frame lit by its colour, with its refinement and count. */
export function ItemIcon({ piece, count = 1 }: { piece: Piece; count?: number }): VNode {
  const colour = (itemOf(piece.item)?.color ?? 0).toString(16).padStart(6, "0");
  return (
    <span class="item-icon" style={{ "--glow": `#${colour}` }}>
      <Picture art={itemArt(piece.item)} />
      {piece.refine > 0 && <b class="item-refine">+{piece.refine}</b>}
      {count > 1 && <b class="item-count">{figure(count)}</b>}
    </span>
  );
}

export function Stat(props: { name: string; value: number; change?: number }): VNode {
  const { name, value, change = 0 } = props;
  return (
    <div class="stat">
      <dt>{name}</dt>
      <dd>
        {figure(value)}
        {change > 0 && <span class="better">+{change}</span>}
        {change < 0 && <span class="worse">−{-change}</span>}
      </dd>
    </div>
  );
}

function GearFacts(props: { piece: Piece; gear: Gear; against?: Piece }): VNode {
  const { piece, gear } = props;
  const against = props.against ?? useSession().mirror.equipment.value[gear.slot];
  const own = gearStats(piece);
  const other = gearStats(against ?? { item: "", refine: 0 });
  const differs = against && pieceName(against) !== pieceName(piece);
  return (
    <>
      <dl>
        {STATS.filter((stat) => own[stat] || other[stat]).map((stat) => (
          <Stat
            key={stat}
            name={say(TERMS)[stat]}
            value={own[stat]}
            change={own[stat] - other[stat]}
          />
        ))}
      </dl>
      {differs && <small>{say(WORDS).against(pieceName(against))}</small>}
      {gear.weapon && !props.against && (
        <small>
          {say(WORDS).skills}: {skillsOf(gear.weapon).map(({ name }) => say(name)).join(", ")}
        </small>
      )}
    </>
  );
}

/** What an item is and does. Gear is compared with what is worn, or with `against`. */
export function ItemCard({ piece, against }: { piece: Piece; against?: Piece }): VNode {
  const { mirror } = useSession();
  const terms = say(TERMS);
  const item = itemOf(piece.item);
  return (
    <div class="item-card">
      <header>
        <ItemIcon piece={piece} />
        <h3>{pieceName(piece)}</h3>
        {item?.kind === "gear"
          ? (
            <small>
              {item.weapon ? terms.weapons[item.weapon] : terms.slots[item.slot]}
              {" · "}
              <span class={item.level > mirror.progress.value.level ? "worse" : ""}>
                {terms.level(item.level)}
              </span>
              {mirror.wears(piece) && ` · ${terms.worn}`}
            </small>
          )
          : <small>{item && say(WORDS).kinds[item.kind]}</small>}
      </header>
      {item?.kind === "gear" && <GearFacts piece={piece} gear={item} against={against} />}
      {item?.kind === "potion" && (
        <dl>
          <Stat
            name={say(WORDS).restores[item.hp > 0 ? "hp" : "mana"]}
            value={item.hp || item.mana}
          />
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
