/** Which file answers which URL. Whatever comes after `requireToken` is behind it. */

import { Hono } from "hono";
import { type AddressList, type Handler, identifyVisitor, Refusal } from "../platform/http/mod.ts";
import type { Log } from "../platform/log.ts";
import { CONTENT_HASH, PACKS } from "../shared/content/mod.ts";
import type { PanopticoEnvironment, Services } from "./context.ts";
import { renderError } from "./routes/_error.tsx";
import { guard, requireToken, serveStyles } from "./routes/_middleware.ts";
import * as history from "./routes/api/history.ts";
import * as state from "./routes/api/state.ts";
import * as index from "./routes/index.tsx";
import * as login from "./routes/login.tsx";
import * as logout from "./routes/logout.ts";
import * as metrics from "./routes/metrics.ts";

export function createPanoptico(services: Services, proxies: AddressList, log: Log): Handler {
  const app = new Hono<PanopticoEnvironment>();
  app.use(guard, serveStyles);
  app.post("/login", login.handlers.POST);
  app.post("/logout", logout.handlers.POST);

  app.use(requireToken);
  app.get("/", index.handlers.GET);
  app.get("/login", login.handlers.GET);
  app.get("/api/state", state.handlers.GET);
  app.get("/api/history", history.handlers.GET);
  app.get("/api/packs", (context) => context.json({ packs: PACKS, content: CONTENT_HASH }));
  app.get("/metrics", metrics.handlers.GET);
  app.notFound((context) =>
    context.env.assets.respond(context.req.raw) ?? renderError(context, "not_found", 404)
  );
  app.onError((error, context) => {
    if (error instanceof Refusal) return renderError(context, error.code, error.status);
    log.error({ err: error, path: context.req.path }, "a request failed");
    return renderError(context, "internal", 500);
  });
  return (request, peer) =>
    app.fetch(request, { ...services, visitor: identifyVisitor(request, peer, proxies) });
}
