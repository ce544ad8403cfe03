import type { VNode } from "preact";
import { findAccount } from "../../platform/accounts/mod.ts";
import { type Assets, contentSecurityPolicy } from "../../platform/http/mod.ts";
import { Notice } from "../../ui/mod.ts";
import { Card } from "../components/layout.tsx";
import { Contact } from "../components/realm.tsx";
import type { Handlers, Visit } from "../context.ts";
import { redirectToLogin } from "../session.ts";
import { markBrowser } from "../sources.ts";
import App, { renderDocument, renderPage } from "./_app.tsx";

/** Changes with the game's code and content, since an asset's address holds its hash. */
export function gameBuild(assets: Assets): string | undefined {
  return assets.url("game.js");
}

export const handlers: Handlers = {
  async GET(context) {
    const { visit } = context.var;
    if (!visit.account) return redirectToLogin(context, "loginToPlay");
    markBrowser(context);
    const banned = visit.account.isBanned &&
      await findAccount(context.env.database, visit.account.name);
    if (banned) {
      const { errors, problems } = visit.text;
      const page = (
        <Card visit={visit} title={errors.banned}>
          <p>{problems.banned(banned.banEndsAt, banned.banReason)}</p>
          <Contact visit={visit} />
        </Card>
      );
      return renderPage(context, errors.banned, page, 403);
    }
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
