import type { VNode } from "preact";
import { directory, type DirectoryEntry } from "../../platform/channels/mod.ts";
import { type CharacterSummary, leaderboard } from "../../platform/characters/mod.ts";
import { readRealm, type Realm } from "../../platform/operations/mod.ts";
import type { Flash, Language } from "../../ui/mod.ts";
import { ZONE_KEYS, ZONES } from "../../shared/content/mod.ts";
import { Factions } from "../components/factions.tsx";
import { Features, Hero, Zones } from "../components/landing.tsx";
import { Ranking } from "../components/characters.tsx";
import type { Handlers, Visit } from "../context.ts";
import { takeFlash } from "../session.ts";
import { Island } from "../islands/mod.tsx";
import { renderPage } from "./_app.tsx";

const PLACES = 5;

export const handlers: Handlers = {
  async GET(context) {
    const { database } = context.env;
    const { visit } = context.var;
    const [realm, channels, leaders] = await Promise.all([
      readRealm(database),
      directory(database, visit.url.hostname),
      leaderboard(database, PLACES),
    ]);
    const flash = takeFlash(context, "accountDeleted");
    const page = <LandingPage {...{ visit, realm, channels, leaders, flash }} />;
    return renderPage(context, visit.text.landing.title, page);
  },
};

interface LandingProps {
  readonly visit: Visit;
  readonly realm: Realm;
  readonly channels: readonly DirectoryEntry[];
  readonly leaders: readonly CharacterSummary[];
  readonly flash?: Flash;
}

export default function LandingPage(
  { visit, realm, channels, leaders, flash }: LandingProps,
): VNode {
  const { language, text } = visit;
  const online = channels.reduce((sum, channel) => sum + channel.players, 0);
  return (
    <>
      <Hero visit={visit} realm={realm} online={online} flash={flash} />
      <div class="page wide">
        <Features visit={visit} />
        <Zones visit={visit} />
        <Factions visit={visit} signupOpen={realm.signupOpen} />
        <section id="realm">
          <header class="heading">
            <h2>{text.landing.realm}</h2>
          </header>
          <div class="pair">
            <div class="panel">
              <h3>{text.nav.channels}</h3>
              <Island
                name="ChannelDirectory"
                props={{ language, channels, names: islandNames(language) }}
              />
            </div>
            <div class="panel">
              <h3>
                <a href="/leaderboard">{text.nav.leaderboard}</a>
              </h3>
              <Ranking visit={visit} leaders={leaders} />
            </div>
          </div>
        </section>
      </div>
    </>
  );
}

function islandNames(language: Language): Record<string, string> {
  return Object.fromEntries(ZONE_KEYS.map((zone) => [zone, ZONES[zone].name[language]]));
}
