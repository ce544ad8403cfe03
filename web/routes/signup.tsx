import type { VNode } from "preact";
import { z } from "zod";
import {
  checkName,
  checkPassword,
  createAccount,
  findAccount,
  refundAttempt,
  spendAttempt,
} from "../../platform/accounts/mod.ts";
import { transaction } from "../../platform/database/mod.ts";
import { readRealm } from "../../platform/operations/mod.ts";
import { Field, Notice } from "../../ui/mod.ts";
import { Card } from "../components/card.tsx";
import { FACTION_KEYS, FactionChoice, FACTIONS } from "../components/factions.tsx";
import type { Context, Handlers, Visit } from "../context.ts";
import { readForm, type Rejection, TEXT } from "../form.ts";
import { signupThrottles } from "../limits.ts";
import { signIn } from "../session.ts";
import { renderPage } from "./_app.tsx";
import { rejectionFor } from "./_error.tsx";

const FORM = z.object({
  name: TEXT,
  password: TEXT,
  faction: z.enum(FACTION_KEYS).default("tide"),
});

type Form = z.infer<typeof FORM>;

/** Makes the account and signs it in, or says why not. */
async function signUp(context: Context, form: Form): Promise<Rejection | undefined> {
  const { database, hasher, log } = context.env;
  const { problems: words } = context.var.visit.text;
  if (!(await readRealm(database)).signupOpen) {
    return { status: 403, problems: { form: words.signupClosed } };
  }
  const [name, password] = [checkName(form.name), checkPassword(form.password)];
  if (name || password) {
    return {
      status: 400,
      problems: { name: name && words[name], password: password && words[password] },
    };
  }
  const taken = { status: 409, problems: { name: words.nameTaken } };
  if (await findAccount(database, form.name)) return taken;

  const throttles = signupThrottles(context);
  const waitSeconds = await spendAttempt(database, throttles);
  if (waitSeconds > 0) {
    context.header("retry-after", String(waitSeconds));
    return { status: 429, problems: { form: words.tooManySignups(waitSeconds) } };
  }
  const passwordHash = await hasher.hash(form.password).catch(async (error) => {
    await refundAttempt(database, throttles);
    throw error;
  });
  const wanted = { name: form.name, passwordHash, faction: FACTIONS[form.faction] };
  const account = await transaction(database, (sql) => createAccount(sql, wanted));
  if (!account) return taken;
  log.info({ accountId: account.id, accountName: account.name }, "signed up");
  await signIn(context, account.id);
  return undefined;
}

function show(context: Context, form: Form, { status, problems }: Rejection): Response {
  const { visit } = context.var;
  const page = <SignupPage visit={visit} form={form} problems={problems} />;
  return renderPage(context, visit.text.signup.title, page, status);
}

export const handlers: Handlers = {
  async GET(context) {
    const { signupOpen } = await readRealm(context.env.database);
    const problems = signupOpen ? {} : { form: context.var.visit.text.problems.signupClosed };
    const faction = context.req.query("faction") === "ember" ? "ember" : "tide";
    return show(context, { name: "", password: "", faction }, { status: 200, problems });
  },

  async POST(context) {
    const form = await readForm(context, FORM);
    const rejection = await signUp(context, form).catch((error) => rejectionFor(error, context));
    return rejection ? show(context, form, rejection) : context.redirect("/play", 303);
  },
};

interface SignupProps {
  readonly visit: Visit;
  readonly form: Form;
  readonly problems: Rejection["problems"];
}

export default function SignupPage({ visit, form, problems }: SignupProps): VNode {
  const { signup, fields, nav } = visit.text;
  return (
    <Card visit={visit} title={signup.title} lead={signup.lead}>
      {problems.form && <Notice tone="bad">{problems.form}</Notice>}
      <form method="post" action="/signup">
        <Field
          name="name"
          label={fields.name}
          autocomplete="username"
          value={form.name}
          hint={fields.nameHint}
          problem={problems.name}
        />
        <Field
          name="password"
          label={fields.password}
          secret
          autocomplete="new-password"
          hint={fields.passwordHint}
          problem={problems.password}
        />
        <FactionChoice visit={visit} chosen={form.faction} />
        <button class="button primary" type="submit">{signup.submit}</button>
      </form>
      <p class="aside">
        {signup.haveAccount} <a href="/login">{nav.login}</a>
      </p>
    </Card>
  );
}
