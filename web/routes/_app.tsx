/** The document round every page. */

import type { ComponentChildren, VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { LANGUAGE_TAGS } from "../../ui/mod.ts";
import { Footer, Header } from "../components/layout.tsx";
import { EventBanners, LinkPreview, logoPath } from "../components/realm.tsx";
import type { Context, Visit } from "../context.ts";

interface AppProps {
  readonly visit: Visit;
  readonly title: string;
  /** The build target whose script and style the page loads. */
  readonly bundle: "site" | "game";
  /** Lets an open game tell that the site has been upgraded. */
  readonly build?: string;
  readonly children: ComponentChildren;
}

export default function App({ visit, title, bundle, build, children }: AppProps): VNode {
  const { assets, language, realm } = visit;
  const fullTitle = `${title} · ${realm.settings.name}`;
  const sheets = [assets.url("theme.css"), assets.url(`${bundle}.css`)].filter(Boolean);
  return (
    <html lang={LANGUAGE_TAGS[language]}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        <LinkPreview visit={visit} title={fullTitle} />
        <meta name="theme-color" content="#0a2027" />
        <title>{fullTitle}</title>
        <link rel="icon" href={logoPath(visit) ?? assets.url("icon.svg")} />
        {sheets.map((url) => <link key={url} rel="stylesheet" href={url} />)}
        {bundle === "game" && <link rel="modulepreload" href={assets.url("terrain.js")} />}
        <script type="module" src={assets.url(`${bundle}.js`)}></script>
      </head>
      <body data-account={visit.account?.id} data-build={build}>{children}</body>
    </html>
  );
}

/** Puts a refused form's choices into the page's address, so that the page's links keep them. */
export function keepInAddress(context: Context, choices: Record<string, string>): Visit {
  const url = new URL(`?${new URLSearchParams(choices)}`, context.var.visit.url);
  context.set("visit", { ...context.var.visit, url });
  return context.var.visit;
}

export function renderDocument(context: Context, document: VNode, status = 200): Response {
  return context.html(`<!DOCTYPE html>${renderToString(document)}`, status as 200);
}

/** Answers with a page of the site, between its header and footer. */
export function renderPage(context: Context, title: string, page: VNode, status = 200): Response {
  const { visit } = context.var;
  const document = (
    <App visit={visit} title={title} bundle="site">
      <Header visit={visit} />
      <EventBanners visit={visit} />
      <main id="content">{page}</main>
      <Footer visit={visit} />
    </App>
  );
  return renderDocument(context, document, status);
}
