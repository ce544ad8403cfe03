import type { ComponentChildren, VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Assets } from "../../platform/http/mod.ts";
import type { Context } from "../context.ts";

export default function App(
  { assets, children }: { assets: Assets; children: ComponentChildren },
): VNode {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Panoptico · Ilha</title>
        <link rel="icon" href={assets.url("icon.svg")} />
        <link rel="stylesheet" href={assets.url("theme.css")} />
        <link rel="stylesheet" href={assets.url("panoptico.css")} />
      </head>
      <body>{children}</body>
    </html>
  );
}

/** Whether a browser is navigating here, as opposed to a script asking. */
export function wantsPage(context: Context): boolean {
  return context.req.header("accept")?.includes("text/html") ?? false;
}

export function renderPage(context: Context, page: VNode, status = 200): Response {
  const document = renderToString(<App assets={context.env.assets}>{page}</App>);
  return context.html(`<!DOCTYPE html>${document}`, status as 200);
}

/** Gives a person a page with a way back, and a script the code. */
export function renderError(context: Context, code: string, status: number): Response {
  if (!wantsPage(context)) return context.json({ error: code }, status as 400);
  const page = (
    <main class="sign-in">
      <section class="panel">
        <h1>{status === 404 ? "There is no such page" : `The request failed: ${code}`}</h1>
        <a href="/">Back to the panoptico</a>
      </section>
    </main>
  );
  return renderPage(context, page, status);
}
