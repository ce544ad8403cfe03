/** What makes the site one owner's: name, logo, links, link previews and events. */

import type { VNode } from "preact";
import { type Link, parseLinks } from "../../platform/realm/links.ts";
import { type CurrentEvent, SETTINGS } from "../../platform/realm/mod.ts";
import { LANGUAGE_TAGS, Logo } from "../../ui/mod.ts";
import { describeRates } from "../../ui/rates.ts";
import type { Visit } from "../context.ts";
import { REALM_TEXT } from "../text/realm.ts";

const MAX_BANNERS = 3;

/** Undefined until the owner has named the realm. */
export function ownName({ realm: { settings: { name } } }: Visit): string | undefined {
  return name === SETTINGS.name.fallback ? undefined : name;
}

export function logoPath({ realm: { settings: { logo } } }: Visit): string | undefined {
  return logo ? `/logo/${logo}` : undefined;
}

export function Brand({ visit }: { visit: Visit }): VNode {
  const logo = logoPath(visit);
  if (!logo && !ownName(visit)) return <Logo />;
  return (
    <span class="brand">
      {logo && <img src={logo} alt="" />}
      <bdi>{visit.realm.settings.name}</bdi>
    </span>
  );
}

/** The tags from which chat programs and search engines describe a link. */
export function LinkPreview({ visit, title }: { visit: Visit; title: string }): VNode {
  const { assets, language, realm: { settings }, text, url } = visit;
  const absolute = (path = ""): string => new URL(settings["site-url"] || url).origin + path;
  const description = settings.tagline || text.landing.pitch;
  // Previews can't show an SVG.
  const logo = settings.logo.endsWith(".svg") ? undefined : logoPath(visit);
  const properties = {
    "og:type": "website",
    "og:site_name": settings.name,
    "og:title": url.pathname === "/" ? settings.name : title,
    "og:description": description,
    "og:url": absolute(url.pathname),
    "og:image": absolute(logo ?? assets.url("harbour.jpg")),
    "og:image:alt": logo ? settings.name : text.landing.picture,
    "og:locale": LANGUAGE_TAGS[language].replace("-", "_"),
  };
  return (
    <>
      <meta name="description" content={description} />
      {Object.entries(properties).map(([property, content]) => (
        <meta key={property} property={property} content={content} />
      ))}
      <meta name="twitter:card" content={logo ? "summary" : "summary_large_image"} />
      {(["title", "description", "image"] as const).map((name) => (
        <meta key={name} name={`twitter:${name}`} content={properties[`og:${name}`]} />
      ))}
    </>
  );
}

/** A link if the contact is an e-mail address or a web address, and otherwise text. */
export function Contact({ visit }: { visit: Visit }): VNode | null {
  const { contact } = visit.realm.settings;
  if (!contact) return null;
  const isMail = /^[^\s@:?]+@[^\s@:?/]+\.[^\s@:?/]+$/.test(contact);
  const href = isMail ? `mailto:${contact}` : /^https?:\/\/\S+$/i.test(contact) && contact;
  return (
    <span>
      {REALM_TEXT[visit.language].contact}:{" "}
      {href ? <a href={href}>{contact}</a> : <bdi>{contact}</bdi>}
    </span>
  );
}

export function RealmLinks({ visit }: { visit: Visit }): VNode {
  const { settings } = visit.realm;
  const text = REALM_TEXT[visit.language];
  const links: Link[] = [
    { label: text.community, url: settings["community-url"] },
    ...parseLinks(settings.links),
    { label: text.rules, url: settings.rules && "/rules" },
    { label: text.privacy, url: "/privacy" },
  ];
  return (
    <nav class="realm-links" aria-label={text.links}>
      {links.map(({ label, url }) => url && <a key={url} href={url}>{label}</a>)}
      <Contact visit={visit} />
    </nav>
  );
}

export function EventBanners({ visit }: { visit: Visit }): VNode {
  const events = visit.realm.events.slice(0, MAX_BANNERS);
  return <>{events.map((event) => <EventBanner key={event.name} visit={visit} event={event} />)}</>;
}

function EventBanner({ visit, event }: { visit: Visit; event: CurrentEvent }): VNode {
  const text = REALM_TEXT[visit.language];
  const tag = LANGUAGE_TAGS[visit.language];
  const rates = describeRates(visit.language, event);
  const end = new Date(event.endsAt).toLocaleString(tag, {
    ...{ weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" },
    timeZone: visit.realm.settings["time-zone"],
    timeZoneName: "short",
  });
  return (
    <aside class="event-banner">
      <strong dir="auto">{event.name}</strong> {rates.length > 0 && <span>{rates.join(", ")}</span>}
      {" "}
      <time datetime={event.endsAt}>{text.until(end)}</time>
    </aside>
  );
}
