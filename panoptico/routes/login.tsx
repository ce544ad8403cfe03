import { setCookie } from "hono/cookie";
import type { VNode } from "preact";
import { readFields } from "../../platform/http/mod.ts";
import { Field, Logo } from "../../ui/mod.ts";
import type { Context } from "../context.ts";
import { PASS_COOKIE, PASS_SECONDS, type Verdict } from "../door.ts";
import { renderPage } from "./_app.tsx";

/** Gives a person the sign-in form, and a script the code. */
export function turnAway(context: Context, verdict: Exclude<Verdict, "right">): Response {
  const isThrottled = verdict !== "wrong";
  const status = isThrottled ? 429 : 401;
  if (isThrottled) context.header("retry-after", String(verdict.waitSeconds));
  else context.header("www-authenticate", "Bearer");
  if (!["/", "/login"].includes(context.req.path)) {
    return context.json({ error: isThrottled ? "throttled" : "token_required" }, status);
  }
  const wrong = context.req.method === "POST" ? "That is not the token." : undefined;
  const problem = isThrottled ? `Too many wrong tokens. Wait ${verdict.waitSeconds} s.` : wrong;
  return renderPage(context, <LoginPage problem={problem} />, status);
}

export const handlers = {
  async POST(context: Context): Promise<Response> {
    const { door, visitor } = context.env;
    const { token } = await readFields(context.req.raw);
    const verdict = door.tryToken(typeof token === "string" ? token.trim() : "", visitor.address);
    if (verdict !== "right") return turnAway(context, verdict);
    setCookie(context, PASS_COOKIE, door.issuePass(), {
      httpOnly: true,
      sameSite: "Strict",
      secure: visitor.url.protocol === "https:",
      maxAge: PASS_SECONDS,
    });
    return context.redirect("/", 303);
  },
};

export default function LoginPage({ problem }: { problem?: string }): VNode {
  return (
    <main class="door">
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
