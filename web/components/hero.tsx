import type { VNode } from "preact";
import type { Realm } from "../../platform/operations/mod.ts";
import { type Flash, Notice } from "../../ui/mod.ts";
import type { Visit } from "../context.ts";
import { FlashNotice } from "./flash_notice.tsx";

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
        <h1>{landing.headline}</h1>
        <p>{landing.pitch}</p>
        <a
          class="button primary"
          href={account ? "/play" : realm.signupOpen ? "/signup" : "/login"}
        >
          {account ? landing.playAs(account.name) : landing.play}
        </a>
        <ul>
          {online > 0 && <li class="online">{landing.online(online)}</li>}
          {landing.promises.map((promise) => <li key={promise}>{promise}</li>)}
        </ul>
      </div>
    </section>
  );
}
