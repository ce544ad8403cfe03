import type { VNode } from "preact";
import type { Visit } from "../context.ts";

const FEATURES = [["hunt", "fight.jpg"], ["gather", "woods.jpg"], ["forge", "forge.jpg"]] as const;

export function Features({ visit }: { visit: Visit }): VNode {
  const { landing } = visit.text;
  return (
    <section class="features">
      <header class="heading">
        <h2>{landing.featuresTitle}</h2>
      </header>
      {FEATURES.map(([key, picture]) => (
        <article key={key} class="feature">
          <img src={visit.assets.url(picture)} alt="" loading="lazy" />
          <div>
            <h3>{landing.features[key].title}</h3>
            <p>{landing.features[key].story}</p>
          </div>
        </article>
      ))}
    </section>
  );
}
