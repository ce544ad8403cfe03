/** What surrounds a page's content. */

import type { ComponentChildren, VNode } from "preact";
import { LANGUAGE_NAMES, LANGUAGE_TAGS, LANGUAGES, withNext } from "../../ui/mod.ts";
import type { Visit } from "../context.ts";
import { LogoutForm } from "./forms.tsx";
import { Brand, RealmLinks } from "./realm.tsx";

export function Header({ visit }: { visit: Visit }): VNode {
  const { account, text: { nav }, url } = visit;
  const next = url.searchParams.get("next");
  const link = (href: string, label: string): VNode => (
    <a href={href} aria-current={href.split("?")[0] === url.pathname ? "page" : undefined}>
      {label}
    </a>
  );
  return (
    <header class="masthead">
      <a class="skip button" href="#content">{nav.skip}</a>
      <a href="/">
        <Brand visit={visit} />
      </a>
      <nav>
        {link("/#realm", nav.channels)}
        {link("/leaderboard", nav.leaderboard)}
        {link("/guilds", nav.guilds)}
        {link("/market", nav.market)}
        {account && account.role !== "player" && link("/staff", nav.staff)}
        {account ? link("/account", nav.account) : link(withNext("/login", next), nav.login)}
        <LogoutForm visit={visit} />
      </nav>
      <a class="button primary" href={account ? "/play" : withNext("/signup", next)}>
        {account ? nav.play : nav.signup}
      </a>
    </header>
  );
}

export function Footer({ visit }: { visit: Visit }): VNode {
  const query = Object.fromEntries(visit.url.searchParams);
  return (
    <footer class="colophon">
      <RealmLinks visit={visit} />
      <p>{visit.text.footer}</p>
      <p class="languages">
        {LANGUAGES.map((language) => (
          <a
            key={language}
            href={`?${new URLSearchParams({ ...query, lang: language })}`}
            lang={LANGUAGE_TAGS[language]}
            aria-current={language === visit.language}
          >
            {LANGUAGE_NAMES[language]}
          </a>
        ))}
      </p>
    </footer>
  );
}

interface CardProps {
  readonly visit: Visit;
  readonly title: string;
  readonly lead?: string;
  readonly children: ComponentChildren;
}

/** A page that has one thing to say or ask, in front of a view of the island. */
export function Card({ visit, title, lead, children }: CardProps): VNode {
  return (
    <div class="shore">
      <img class="backdrop" src={visit.assets.url("harbour.jpg")} alt="" />
      <div class="panel card">
        <header>
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </header>
        {children}
      </div>
    </div>
  );
}
