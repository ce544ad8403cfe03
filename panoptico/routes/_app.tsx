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
