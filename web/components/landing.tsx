/** The sections of the landing page. */

import type { VNode } from "preact";
import type { Realm } from "../../platform/operations/mod.ts";
import { ZONES } from "../../shared/content/mod.ts";
import { type Flash, Notice } from "../../ui/mod.ts";
import type { Visit } from "../context.ts";
import { FlashNotice } from "./forms.tsx";
import { ownName } from "./realm.tsx";

interface HeroProps {
  readonly visit: Visit;
  readonly realm: Realm;
  readonly online: number;
  readonly flash?: Flash;
}

/** The first screen: what the game is, how the realm stands, and the way in. */
export function Hero({ visit, realm, online, flash }: HeroProps): VNode {
  const { account, text } = visit;
  const { landing } = text;
  return (
    <section class="hero">
      <img src={visit.assets.url("harbour.jpg")} alt={landing.picture} fetchpriority="high" />
      <div class="pitch">
        <FlashNotice visit={visit} flash={flash} />
        {realm.maintenanceInSeconds !== null && (
          <Notice tone="warn">{landing.maintenance(realm.maintenanceInSeconds)}</Notice>
        )}
        <h1>{ownName(visit) ?? landing.headline}</h1>
        <p>{visit.realm.settings.tagline || landing.pitch}</p>
        <a
          class="button primary"
          href={account ? "/play" : realm.signupOpen ? "/signup" : "/login"}
        >
          {account ? landing.playAs(account.name) : landing.play}
        </a>
        <ul>
          {online > 0 && <li class="online">{landing.online(online)}</li>}
          {landing.promises.map((promise) => <li key={promise}>{promise}</li>)}
          {visit.realm.settings.signup === "invite" && <li>{landing.byInvitation}</li>}
        </ul>
      </div>
    </section>
  );
}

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
        {Object.values(ZONES).map(({ key, biome, levels, name, description }) => (
          <article key={key} class={`zone ${biome}`}>
            <img src={visit.assets.url(PICTURES[biome])} alt="" loading="lazy" />
            <small>{zones.levels(...levels)}</small>
            <h3>{name[visit.language]}</h3>
            <p>{description?.[visit.language] ?? (key === biome && zones[biome])}</p>
          </article>
        ))}
      </div>
    </section>
  );
}
