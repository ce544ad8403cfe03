import type { VNode } from "preact";
import type { Assets } from "../../platform/http/mod.ts";
import { Notice } from "../../ui/mod.ts";
import type { Context } from "../context.ts";
import { renderPage } from "./_app.tsx";

export const handlers = {
  GET: (context: Context): Response =>
    renderPage(context, <WallPage assets={context.env.assets} />),
};

export default function WallPage({ assets }: { assets: Assets }): VNode {
  return (
    <>
      <noscript>
        <Notice tone="warn">
          The live view needs JavaScript. The same figures are at <a href="/metrics">/metrics</a>.
        </Notice>
      </noscript>
      <div id="wall"></div>
      <script type="module" src={assets.url("panoptico.js")}></script>
    </>
  );
}
