import type { VNode } from "preact";
import type { Visit } from "../context.ts";

export function Features({ visit }: { visit: Visit }): VNode {
  const { landing } = visit.text;
  return (
    <section>
      <header class="heading">
        <h2>{landing.featuresTitle}</h2>
      </header>
      <div class="trio">
        {Object.entries(landing.features).map(([key, { title, story }]) => (
          <article key={key} class="feature">
            <img src={visit.assets.url(`${key}.webp`)} alt="" loading="lazy" />
            <h3>{title}</h3>
            <p>{story}</p>
          </article>
        ))}
      </div>
    </section>
  );
}
