import type { VNode } from "preact";
import { type Assets, contentSecurityPolicy } from "../../platform/http/mod.ts";
import { Notice } from "../../ui/mod.ts";
import type { Handlers, Visit } from "../context.ts";
import { redirectToLogin } from "../session.ts";
import App, { renderDocument } from "./_app.tsx";

/** Changes with the game's code and content, since an asset's address holds its hash. */
export function gameBuild(assets: Assets): string | undefined {
  return assets.url("game.js");
}

export const handlers: Handlers = {
  GET(context) {
    const { visit } = context.var;
    if (!visit.account) return redirectToLogin(context, "loginToPlay");
    const { channelOrigins } = context.env.config;
    context.header("content-security-policy", contentSecurityPolicy(channelOrigins));
    return renderDocument(context, <PlayPage visit={visit} />);
  },
};

export default function PlayPage({ visit }: { visit: Visit }): VNode {
  const { text } = visit;
  return (
    <App visit={visit} title={text.nav.play} bundle="game" build={gameBuild(visit.assets)}>
      <noscript>
        <Notice tone="warn">
          {text.needsScript} <a href="/">{text.errors.home}</a>
        </Notice>
      </noscript>
      <div id="game"></div>
    </App>
  );
}
