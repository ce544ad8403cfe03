import type { VNode } from "preact";
import { z } from "zod";
import { Field, Notice } from "../../ui/mod.ts";
import { Card } from "../components/card.tsx";
import type { Context, Handlers, Visit } from "../context.ts";
import { NO_PROBLEMS, readForm, type Rejection, TEXT } from "../form.ts";
import { tryPassword } from "../limits.ts";
import { signIn } from "../session.ts";
import { renderPage } from "./_app.tsx";
import { rejectionFor } from "./_error.tsx";

/** Only our own pages, so that a link to the login can't lead anywhere else. */
const NEXT = z.enum(["/play", "/account"]).catch("/play");
const FORM = z.object({ name: TEXT, password: TEXT, next: NEXT });

type Form = z.infer<typeof FORM>;

async function logIn(context: Context, form: Form): Promise<Rejection | undefined> {
  const { problems: words } = context.var.visit.text;
  const trial = await tryPassword(context, form.name, form.password);
  if (trial.outcome === "throttled") {
    return { status: 429, problems: { form: words.tooManyFailures(trial.waitSeconds) } };
  }
  if (trial.outcome === "wrong") return { status: 401, problems: { password: words.wrongLogin } };
  const { id, isBanned, banEndsAt, banReason } = trial.account;
  if (isBanned) return { status: 403, problems: { form: words.banned(banEndsAt, banReason) } };
  await signIn(context, id);
  return undefined;
}

function show(context: Context, form: Form, { status, problems }: Rejection): Response {
  const { visit } = context.var;
  const page = <LoginPage visit={visit} form={form} problems={problems} />;
  return renderPage(context, visit.text.nav.login, page, status);
}

export const handlers: Handlers = {
  GET: (context) => show(context, FORM.parse({ next: context.req.query("next") }), NO_PROBLEMS),

  async POST(context) {
    const form = await readForm(context, FORM);
    const rejection = await logIn(context, form).catch((error) => rejectionFor(error, context));
    return rejection ? show(context, form, rejection) : context.redirect(form.next, 303);
  },
};

interface LoginProps {
  readonly visit: Visit;
  readonly form: Form;
  readonly problems: Rejection["problems"];
}

export default function LoginPage({ visit, form, problems }: LoginProps): VNode {
  const { login, fields, nav } = visit.text;
  return (
    <Card visit={visit} title={login.title} lead={login.lead}>
      {problems.form && <Notice tone="bad">{problems.form}</Notice>}
      <form method="post" action="/login">
        <Field name="name" label={fields.name} autocomplete="username" value={form.name} />
        <Field
          name="password"
          label={fields.password}
          secret
          autocomplete="current-password"
          problem={problems.password}
        />
        <input type="hidden" name="next" value={form.next} />
        <button class="button primary" type="submit">{nav.login}</button>
      </form>
      <p class="aside">
        {login.noAccount} <a href="/signup">{nav.signup}</a>
      </p>
      <p class="aside muted">{login.forgot}</p>
    </Card>
  );
}
