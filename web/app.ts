/** Which file answers which URL. */

import { Hono } from "hono";
import { type Handler, Refusal } from "../platform/http/mod.ts";
import type { Handlers, Services, SiteEnvironment } from "./context.ts";
import { answerError } from "./routes/_error.tsx";
import { identifyAccount, limitInFlight, prepareVisit, serveAssets } from "./routes/_middleware.ts";
import * as account from "./routes/account.tsx";
import * as accountData from "./routes/account_data.ts";
import * as channels from "./routes/api/channels.ts";
import * as join from "./routes/api/join.ts";
import * as marketData from "./routes/api/market.ts";
import * as rankings from "./routes/api/rankings.ts";
import * as status from "./routes/api/status.ts";
import * as content from "./routes/content.ts";
import * as guild from "./routes/guilds/guild.tsx";
import * as guilds from "./routes/guilds/index.tsx";
import * as healthz from "./routes/healthz.ts";
import * as index from "./routes/index.tsx";
import * as leaderboard from "./routes/leaderboard/index.tsx";
import * as login from "./routes/login.tsx";
import * as logo from "./routes/logo.ts";
import * as logout from "./routes/logout.ts";
import * as market from "./routes/market/index.tsx";
import * as marketItem from "./routes/market/item.tsx";
import * as play from "./routes/play.tsx";
import * as privacy from "./routes/privacy.tsx";
import * as recover from "./routes/recover.tsx";
import * as rules from "./routes/rules.tsx";
import * as signup from "./routes/signup.tsx";
import { STAFF_ROUTES } from "./routes/staff/mod.ts";

const ROUTES: Record<string, { handlers: Handlers }> = {
  "/": index,
  "/account": account,
  "/account/data": accountData,
  "/api/channels": channels,
  "/api/join": join,
  "/api/market": marketData,
  "/api/market/:item": marketData,
  "/api/rankings": rankings,
  "/api/status": status,
  "/content/:hash": content,
  "/guilds": guilds,
  "/guilds/:tag": guild,
  "/healthz": healthz,
  "/leaderboard": leaderboard,
  "/login": login,
  "/logo/:file": logo,
  "/logout": logout,
  "/market": market,
  "/market/:item": marketItem,
  "/play": play,
  "/privacy": privacy,
  "/recover": recover,
  "/rules": rules,
  "/signup": signup,
  ...STAFF_ROUTES,
};

export function createSite(services: Services): Handler {
  const app = new Hono<SiteEnvironment>({ strict: false });
  app.use(prepareVisit, serveAssets, limitInFlight, identifyAccount);
  for (const [path, { handlers }] of Object.entries(ROUTES)) {
    for (const [method, handler] of Object.entries(handlers)) app.on(method, path, handler);
    app.all(path, (context) => {
      context.header("allow", Object.keys(handlers).join(", "));
      throw new Refusal(405, "wrong_method");
    });
  }
  app.notFound((context) => answerError(new Refusal(404, "not_found"), context));
  app.onError(answerError);
  return (request, peer) => app.fetch(request, { ...services, peer });
}
