import type { VNode } from "preact";
import { Faction } from "../../shared/entity.ts";
import type { Visit } from "../context.ts";

/** As the signup form names them. */
export const FACTION_KEYS = ["tide", "ember"] as const;
export type FactionKey = typeof FACTION_KEYS[number];

export const FACTIONS: Readonly<Record<FactionKey, Faction>> = {
  tide: Faction.Tide,
  ember: Faction.Ember,
};

export function factionKey(faction: Faction): FactionKey {
  return faction === Faction.Ember ? "ember" : "tide";
}

export function FactionChoice({ visit, chosen }: { visit: Visit; chosen: FactionKey }): VNode {
  const { factions } = visit.text;
  return (
    <fieldset class="faction-choice">
      <legend>{factions.label}</legend>
      {FACTION_KEYS.map((key) => (
        <label key={key} class={key}>
          <input type="radio" name="faction" value={key} checked={key === chosen} />
          <img src={visit.assets.url(`${key}.svg`)} alt="" />
          {factions[key].name}
        </label>
      ))}
      <small class="muted">{factions.hint}</small>
    </fieldset>
  );
}

/** The landing page's section. */
export function Factions({ visit, signupOpen }: { visit: Visit; signupOpen: boolean }): VNode {
  const { factions } = visit.text;
  return (
    <section>
      <header class="heading">
        <h2>{factions.title}</h2>
        <p>{factions.lead}</p>
      </header>
      <div class="pair">
        {FACTION_KEYS.map((key) => (
          <article key={key} class={`banner ${key}`}>
            <img src={visit.assets.url(`${key}.svg`)} alt="" loading="lazy" />
            <div>
              <h3>{factions[key].name}</h3>
              <p>{factions[key].story}</p>
              {signupOpen && !visit.account && (
                <a class="button" href={`/signup?faction=${key}`}>{factions[key].join}</a>
              )}
            </div>
          </article>
        ))}
      </div>
    </section>
  );
}
