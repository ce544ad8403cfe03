import type { VNode } from "preact";
import { ZONE_KEYS, ZONES } from "../../shared/content/mod.ts";
import type { Visit } from "../context.ts";

const PICTURES = { forest: "harbour.jpg", desert: "desert.jpg", ice: "ice.jpg" };

export function Zones({ visit }: { visit: Visit }): VNode {
  const { zones } = visit.text;
  return (
    <section>
      <header class="heading">
        <h2>{zones.title}</h2>
        <p>{zones.lead}</p>
      </header>
      <div class="trio">
        {ZONE_KEYS.map((zone) => (
          <article key={zone} class={`zone ${zone}`}>
            <img src={visit.assets.url(PICTURES[zone])} alt="" loading="lazy" />
            <small>{zones.levels(...ZONES[zone].levels)}</small>
            <h3>{ZONES[zone].name[visit.language]}</h3>
            <p>{zones[zone]}</p>
          </article>
        ))}
      </div>
    </section>
  );
}
