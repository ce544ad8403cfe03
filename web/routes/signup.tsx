import { deleteCookie, getCookie, setCookie } from "hono/cookie";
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
import {
  findInvite,
  inviteCode,
  type InviteState,
  spendInvite,
} from "../../platform/accounts/invites.ts";
import { setRecoveryCode } from "../../platform/accounts/recovery.ts";
import { signupBarredUntil } from "../../platform/accounts/sources.ts";
import { readLiveRealm } from "../../platform/realm/mod.ts";
import { WordFilter } from "../../platform/realm/word_filter.ts";
import { encodeLook, randomLook } from "../../shared/rules/mod.ts";
import { Field, Notice, withNext } from "../../ui/mod.ts";
import { Card } from "../components/layout.tsx";
import { FACTION_KEYS, FactionChoice, FACTIONS } from "../components/factions.tsx";
import { LogoutForm, NonceField } from "../components/forms.tsx";
import { LookChoice, readLook } from "../components/looks.tsx";
import { NEW_CODE, ShownCodeField } from "../components/recovery.tsx";
import type { Context, Handlers, Visit } from "../context.ts";
import {
  actOnce,
  type Commit,
  NEXT,
  NO_PROBLEMS,
  readForm,
  type Rejection,
  TEXT,
} from "../form.ts";
import { inviteThrottles, signupThrottles } from "../limits.ts";
import { sourcesOf } from "../sources.ts";
import { JOINING_TEXT } from "../text/joining.ts";
import { keepInAddress, renderPage } from "./_app.tsx";
import { rejectionFor } from "./_error.tsx";

/** What a ticked checkbox sends, and what a script may send for one. */
const TICKED = z.unknown().optional().transform((value) => /^(on|true|yes|1)$/i.test(`${value}`));
/** Of what was typed, so much is kept in the page's links. */
const MAX_INVITE_CHARACTERS = 40;
/** Keeps a link's code for a guest who looks around before signing up. */
const INVITE_COOKIE = "ilha_invite";

const FORM = z.object({
  name: TEXT,
  password: TEXT,
  faction: z.enum(FACTION_KEYS).default("tide"),
  skin: TEXT,
  hairstyle: TEXT,
  hair: TEXT,
  face: TEXT,
  invite: TEXT.transform((typed) => inviteCode(typed).slice(0, MAX_INVITE_CHARACTERS)),
  rules: TICKED,
  recovery: NEW_CODE.optional(),
  next: NEXT,
  nonce: TEXT,
});

type Form = z.infer<typeof FORM>;

/** Why this visitor can't sign up, whatever they type. It is shown in place of the form. */
async function checkVisitor(context: Context): Promise<Rejection | undefined> {
  const { text, language, realm: { settings } } = context.var.visit;
  const closed = (why: string): Rejection => ({ status: 403, problems: { closed: why } });
  if (settings.signup === "closed") return closed(text.problems.signupClosed);
  const until = await signupBarredUntil(context.env.database, sourcesOf(context));
  return until && closed(JOINING_TEXT[language].barred(until));
}

function refuseInvite(context: Context, state: InviteProblem): Rejection {
  return {
    status: 403,
    problems: { invite: JOINING_TEXT[context.var.visit.language].invite[state] },
  };
}

type InviteProblem = Exclude<InviteState, "usable"> | "missing" | "unknown";

async function checkInvite(context: Context, code: string): Promise<Rejection | undefined> {
  if (code === "") return refuseInvite(context, "missing");
  const { database } = context.env;
  const throttles = inviteThrottles(context);
  const waitSeconds = await spendAttempt(database, throttles);
  if (waitSeconds > 0) {
    context.header("retry-after", String(waitSeconds));
    const invite = context.var.visit.text.problems.tooManyFailures(waitSeconds);
    return { status: 429, problems: { invite } };
  }
  const invite = await findInvite(database, code);
  if (!invite) return refuseInvite(context, "unknown");
  await refundAttempt(database, throttles);
  return invite.state === "usable" ? undefined : refuseInvite(context, invite.state);
}

async function checkFields(
  context: Context,
  form: Form,
): Promise<Rejection | undefined> {
  const { language, realm: { settings }, text: { problems: words } } = context.var.visit;
  const joining = JOINING_TEXT[language];
  const [name, password] = [checkName(form.name), checkPassword(form.password)];
  const rules = settings.rules && !form.rules ? joining.rules.missing : undefined;
  const look = readLook(form) ? undefined : joining.look.unknown;
  if (name || password || rules || look) {
    return {
      status: 400,
      problems: { name: name && words[name], password: password && words[password], rules, look },
    };
  }
  if (await findAccount(context.env.database, form.name)) return refuseName(words.nameTaken);
  if (isReservedName(form.name)) return refuseName(words.nameReserved);
  if (WordFilter.of(settings).blocks(form.name)) return refuseName(joining.nameBlocked);
  return undefined;
}

function refuseName(name: string): Rejection {
  return { status: 409, problems: { name } };
}

/** Makes the account, or says why not. */
async function signUp(
  context: Context,
  form: Form,
  commit: Commit,
): Promise<Rejection | undefined> {
  const { database, hasher, log } = context.env;
  // Read afresh, so that closing signup holds at once.
  context.set("visit", { ...context.var.visit, realm: await readLiveRealm(database) });
  const { realm: { settings }, text: { problems: words } } = context.var.visit;
  const needsInvite = settings.signup === "invite";
  let rejection = await checkVisitor(context) ??
    (needsInvite ? await checkInvite(context, form.invite) : undefined) ??
    await checkFields(context, form);
  if (rejection) return rejection;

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
  const wanted = {
    name: form.name,
    passwordHash,
    faction: FACTIONS[form.faction],
    look: encodeLook(readLook(form)!),
    acceptsRules: settings.rules !== "",
  };
  const made = await commit(async (sql) => {
    // While signup is open, a good code is still recorded, and a bad one is ignored.
    const invite = form.invite ? await findInvite(sql, form.invite, { lock: true }) : undefined;
    const state = invite?.state ?? "unknown";
    rejection = needsInvite && state !== "usable" ? refuseInvite(context, state) : undefined;
    const account = rejection ? undefined : await createAccount(sql, wanted);
    if (account && invite?.state === "usable") await spendInvite(sql, invite.id, account.id);
    if (account && form.recovery) await setRecoveryCode(sql, account.id, form.recovery);
    return account && { accountId: account.id };
  });
  if (made) {
    log.info({ accountId: made.accountId, accountName: normaliseName(form.name) }, "signed up");
    return undefined;
  }
  return rejection ??
    refuseName(await findAccount(database, form.name) ? words.nameTaken : words.nameLookalike);
}

function show(
  context: Context,
  form: Form,
  { status, problems }: Rejection,
): Response {
  const { faction, next, invite } = form;
  const visit = context.req.method === "POST"
    ? keepInAddress(context, { faction, ...invite && { invite }, next })
    : context.var.visit;
  const page = problems.closed
    ? <ClosedPage visit={visit} next={next} why={problems.closed} />
    : <SignupPage {...{ visit, form, problems }} />;
  return renderPage(context, visit.text.signup.title, page, status);
}

export const handlers: Handlers = {
  async GET(context) {
    const { visit } = context.var;
    const { next, faction, invite = getCookie(context, INVITE_COOKIE) } = context.req.query();
    const form = FORM.parse({ faction: faction === "ember" ? faction : "tide", next, invite });
    if (visit.account) {
      const page = <SignedInPage visit={visit} name={visit.account.name} next={form.next} />;
      return renderPage(context, visit.text.signup.title, page);
    }
    const hasInvite = visit.realm.settings.signup === "invite" && form.invite !== "";
    const { problems } = await checkVisitor(context) ??
      (hasInvite ? await checkInvite(context, form.invite) : undefined) ?? NO_PROBLEMS;
    if (form.invite && !problems.invite) {
      setCookie(context, INVITE_COOKIE, form.invite, { httpOnly: true, sameSite: "Lax" });
    }
    return show(context, form, { status: 200, problems });
  },

  async POST(context) {
    const form = await readForm(context, FORM);
    const rejection = await actOnce(context, form, (commit) => signUp(context, form, commit))
      .catch((error) => rejectionFor(error, context));
    if (rejection) return show(context, form, rejection);
    if (getCookie(context, INVITE_COOKIE)) deleteCookie(context, INVITE_COOKIE);
    return context.redirect(form.next, 303);
  },
};

function ClosedPage({ visit, next, why }: { visit: Visit; next: string; why: string }): VNode {
  const { signup, nav } = visit.text;
  return (
    <Card visit={visit} title={signup.closed} lead={why}>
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
  const { invite, rules } = JOINING_TEXT[visit.language];
  const { settings } = visit.realm;
  const needsInvite = settings.signup === "invite";
  return (
    <Card visit={visit} title={signup.title} lead={needsInvite ? invite.lead : signup.lead}>
      {problems.form && <Notice tone="bad">{problems.form}</Notice>}
      <form method="post" action="/signup">
        {needsInvite
          ? (
            <Field
              name="invite"
              label={invite.label}
              autocomplete="off"
              value={form.invite}
              hint={invite.hint}
              problem={problems.invite}
            />
          )
          : form.invite && <input type="hidden" name="invite" value={form.invite} />}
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
        <LookChoice
          visit={visit}
          look={{ ...randomLook(Math.random), ...readLook(form) }}
          problem={problems.look}
        />
        <ShownCodeField visit={visit} code={form.recovery} />
        {settings.rules && (
          <div class="field">
            <label class="tick">
              <input
                type="checkbox"
                name="rules"
                checked={form.rules}
                required
                aria-invalid={problems.rules !== undefined}
              />
              <span>
                {rules.accept} <a href="/rules" target="_blank">{rules.link}</a>
              </span>
            </label>
            {problems.rules && <small class="problem" role="alert">{problems.rules}</small>}
          </div>
        )}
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
