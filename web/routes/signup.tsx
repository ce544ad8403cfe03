import type { VNode } from "preact";
import { z } from "zod";
import {
  checkName,
  checkPassword,
  createAccount,
  findAccount,
  isReservedName,
  normaliseName,
  refundAttempt,
  spendAttempt,
} from "../../platform/accounts/mod.ts";
import { readRealm } from "../../platform/operations/mod.ts";
import { Field, nextPage, Notice, withNext } from "../../ui/mod.ts";
import { Card } from "../components/layout.tsx";
import { FACTION_KEYS, FactionChoice, FACTIONS } from "../components/factions.tsx";
import { LogoutForm, NonceField } from "../components/forms.tsx";
import type { Context, Handlers, Visit } from "../context.ts";
import { actOnce, type Commit, NEXT, readForm, type Rejection, TEXT } from "../form.ts";
import { signupThrottles } from "../limits.ts";
import { keepInAddress, renderPage } from "./_app.tsx";
import { rejectionFor } from "./_error.tsx";

const CLOSED_STATUS = 403;

const FORM = z.object({
  name: TEXT,
  password: TEXT,
  faction: z.enum(FACTION_KEYS).default("tide"),
  next: NEXT,
  nonce: TEXT,
});

type Form = z.infer<typeof FORM>;

/** Makes the account, or says why not. */
async function signUp(
  context: Context,
  form: Form,
  commit: Commit,
): Promise<Rejection | undefined> {
  const { database, hasher, log } = context.env;
  const { problems: words } = context.var.visit.text;
  if (!(await readRealm(database)).signupOpen) {
    return { status: CLOSED_STATUS, problems: { form: words.signupClosed } };
  }
  const [name, password] = [checkName(form.name), checkPassword(form.password)];
  if (name || password) {
    return {
      status: 400,
      problems: { name: name && words[name], password: password && words[password] },
    };
  }
  const refuseName = (name: string): Rejection => ({ status: 409, problems: { name } });
  if (await findAccount(database, form.name)) return refuseName(words.nameTaken);
  if (isReservedName(form.name)) return refuseName(words.nameReserved);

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
  const made = await commit(async (sql) => {
    const account = await createAccount(sql, wanted);
    return account && { accountId: account.id };
  });
  if (made) {
    log.info({ accountId: made.accountId, accountName: normaliseName(form.name) }, "signed up");
    return undefined;
  }
  return refuseName(await findAccount(database, form.name) ? words.nameTaken : words.nameLookalike);
}

function show(context: Context, form: Form, { status, problems }: Rejection): Response {
  const visit = keepInAddress(context, { faction: form.faction, next: form.next });
  const page = status === CLOSED_STATUS
    ? <ClosedPage visit={visit} next={form.next} />
    : <SignupPage visit={visit} form={form} problems={problems} />;
  return renderPage(context, visit.text.signup.title, page, status);
}

export const handlers: Handlers = {
  async GET(context) {
    const { visit } = context.var;
    const next = nextPage(context.req.query("next"));
    const faction = context.req.query("faction") === "ember" ? "ember" : "tide";
    const form = FORM.parse({ faction, next });
    const page = visit.account
      ? <SignedInPage visit={visit} name={visit.account.name} next={next} />
      : (await readRealm(context.env.database)).signupOpen
      ? <SignupPage visit={visit} form={form} problems={{}} />
      : <ClosedPage visit={visit} next={next} />;
    return renderPage(context, visit.text.signup.title, page);
  },

  async POST(context) {
    const form = await readForm(context, FORM);
    const rejection = await actOnce(context, form, (commit) => signUp(context, form, commit))
      .catch((error) => rejectionFor(error, context));
    return rejection ? show(context, form, rejection) : context.redirect(form.next, 303);
  },
};

function ClosedPage({ visit, next }: { visit: Visit; next: string }): VNode {
  const { signup, problems, nav } = visit.text;
  return (
    <Card visit={visit} title={signup.closed} lead={problems.signupClosed}>
      <p>{signup.haveAccount}</p>
      <a class="button primary" href={withNext("/login", next)}>{nav.login}</a>
    </Card>
  );
}

function SignedInPage({ visit, name, next }: { visit: Visit; name: string; next: string }): VNode {
  const { signup, login } = visit.text;
  return (
    <Card visit={visit} title={login.title} lead={signup.signedIn(name)}>
      <a class="button primary" href={next}>{login.continueAs(name)}</a>
      <LogoutForm visit={visit} look="button" />
    </Card>
  );
}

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
          reveal={fields.reveal}
          autocomplete="new-password"
          hint={fields.passwordHint}
          problem={problems.password}
        />
        <FactionChoice visit={visit} chosen={form.faction} />
        <input type="hidden" name="next" value={form.next} />
        <NonceField />
        <button class="button primary" type="submit">{signup.submit}</button>
      </form>
      <p class="aside">
        {signup.haveAccount} <a href={withNext("/login", form.next)}>{nav.login}</a>
      </p>
    </Card>
  );
}
