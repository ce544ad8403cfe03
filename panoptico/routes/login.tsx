import { getCookie, setCookie } from "hono/cookie";
import type { VNode } from "preact";
import { readFields } from "../../platform/http/mod.ts";
import { Field, Logo } from "../../ui/mod.ts";
import type { Context } from "../context.ts";
import { SESSION_COOKIE, SESSION_SECONDS, type Verdict } from "../access.ts";
import { renderPage, wantsPage } from "./_app.tsx";

/** Gives a person the sign-in form, and a script the code. */
export function refuse(context: Context, verdict: Exclude<Verdict, "right">): Response {
  const isThrottled = verdict !== "wrong";
  const status = isThrottled ? 429 : 401;
  if (isThrottled) context.header("retry-after", String(verdict.waitSeconds));
  else context.header("www-authenticate", "Bearer");
  if (!wantsPage(context) && !["/", "/login"].includes(context.req.path)) {
    return context.json({ error: isThrottled ? "throttled" : "token_required" }, status);
  }
  const wrong = context.req.method === "POST" ? "That is not the token." : undefined;
  const problem = isThrottled ? `Too many wrong tokens. Wait ${verdict.waitSeconds} s.` : wrong;
  return renderPage(context, <LoginPage problem={problem} />, status);
}

export const handlers = {
  /** Reached only by somebody who is signed in. */
  GET: (context: Context): Response => context.redirect("/", 303),

  async POST(context: Context): Promise<Response> {
    const { access, visitor } = context.env;
    const { token } = await readFields(context.req.raw);
    const verdict = access.tryToken(typeof token === "string" ? token.trim() : "", visitor.address);
    if (verdict !== "right") return refuse(context, verdict);
    access.closeSession(getCookie(context, SESSION_COOKIE) ?? "");
    setCookie(context, SESSION_COOKIE, access.openSession(), {
      httpOnly: true,
      sameSite: "Strict",
      secure: visitor.url.protocol === "https:",
      maxAge: SESSION_SECONDS,
    });
    return context.redirect("/", 303);
  },
};

export default function LoginPage({ problem }: { problem?: string }): VNode {
  return (
    <main class="sign-in">
      <form class="panel" method="post" action="/login">
        <h1 class="brand">
          <Logo /> Panoptico
        </h1>
        <Field
          name="token"
          label="Token"
          secret
          autocomplete="current-password"
          hint="PANOPTICO_TOKEN, or the one that the realm made when it started."
          problem={problem}
        />
        <button class="button primary" type="submit">Sign in</button>
      </form>
    </main>
  );
}
