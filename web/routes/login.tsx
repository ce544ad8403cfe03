import type { VNode } from "preact";
import { z } from "zod";
import { Field, type Flash, Notice, withNext } from "../../ui/mod.ts";
import { Card } from "../components/layout.tsx";
import { FlashNotice } from "../components/forms.tsx";
import type { Context, Handlers, Visit } from "../context.ts";
import { recordVisit, signIn, takeFlash } from "../session.ts";
import { NEXT, readForm, type Rejection, TEXT } from "../form.ts";
import { tryPassword } from "../limits.ts";
import { keepInAddress, renderPage } from "./_app.tsx";
import { rejectionFor } from "./_error.tsx";

/** Why a visitor may have been sent here. */
const REASONS: Flash[] = [
  "loginToPlay",
  "loginForAccount",
  "loginForStaff",
  "gameEnded",
  "nothingDone",
  "signedOutEverywhere",
];

const FORM = z.object({ name: TEXT, password: TEXT, next: NEXT });

type Form = z.infer<typeof FORM>;

async function logIn(context: Context, form: Form): Promise<Rejection | undefined> {
  const { problems: words } = context.var.visit.text;
  const attempt = await tryPassword(context, form.name, form.password);
  if (attempt.outcome === "throttled") {
    return { status: 429, problems: { form: words.tooManyFailures(attempt.waitSeconds) } };
  }
  if (attempt.outcome === "wrong") return { status: 401, problems: { password: words.wrongLogin } };
  const { id, isBanned, banEndsAt, banReason } = attempt.account;
  if (isBanned) {
    await recordVisit(context, id);
    return { status: 403, problems: { form: words.banned(banEndsAt, banReason) } };
  }
  await signIn(context, id);
  return undefined;
}

function show(context: Context, form: Form, { status, problems }: Rejection): Response {
  const visit = keepInAddress(context, { next: form.next });
  const page = <LoginPage visit={visit} form={form} problems={problems} />;
  return renderPage(context, visit.text.nav.login, page, status);
}

export const handlers: Handlers = {
  GET(context) {
    const { visit } = context.var;
    const form = FORM.parse({ next: context.req.query("next") });
    const reason = takeFlash(context, ...REASONS);
    const page = <LoginPage visit={visit} form={form} problems={{}} reason={reason} />;
    return renderPage(context, visit.text.nav.login, page);
  },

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
  readonly reason?: Flash;
}

export default function LoginPage({ visit, form, problems, reason }: LoginProps): VNode {
  const { login, fields, nav } = visit.text;
  return (
    <Card visit={visit} title={login.title} lead={login.lead}>
      {visit.account
        ? (
          <Notice tone="good">
            {reason === "gameEnded" ? login.replaced : login.signedIn}{" "}
            <a href={form.next}>{login.continueAs(visit.account.name)}</a>
          </Notice>
        )
        : <FlashNotice visit={visit} flash={reason} />}
      {problems.form && <Notice tone="bad">{problems.form}</Notice>}
      <form method="post" action="/login">
        <Field name="name" label={fields.name} autocomplete="username" value={form.name} />
        <Field
          name="password"
          label={fields.password}
          secret
          reveal={fields.reveal}
          autocomplete="current-password"
          problem={problems.password}
        />
        <input type="hidden" name="next" value={form.next} />
        <button class="button primary" type="submit">{nav.login}</button>
      </form>
      <p class="aside">
        {login.noAccount} <a href={withNext("/signup", form.next)}>{nav.signup}</a>
      </p>
      <p class="aside muted">
        {login.forgot} <a href="/recover">{login.recover}</a>
      </p>
    </Card>
  );
}
