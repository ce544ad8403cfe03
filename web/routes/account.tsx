import type { VNode } from "preact";
import { z } from "zod";
import {
  checkPassword,
  deleteAccount,
  endAllSessions,
  setPassword,
  type SignedIn,
} from "../../platform/accounts/mod.ts";
import { hasRecoveryCode, setRecoveryCode } from "../../platform/accounts/recovery.ts";
import { kickCharacter } from "../../platform/channels/mod.ts";
import { type CharacterSummary, readCharacterSummary } from "../../platform/characters/mod.ts";
import type { Sql } from "../../platform/database/mod.ts";
import { Field, type Flash } from "../../ui/mod.ts";
import { CharacterCard } from "../components/characters.tsx";
import { AccountField, FlashNotice, NonceField } from "../components/forms.tsx";
import { CodePage, NEW_CODE, NewCodeField } from "../components/recovery.tsx";
import type { Context, Handlers, Visit } from "../context.ts";
import {
  redirectToLogin,
  redirectWithFlash,
  refuseOtherAccount,
  SHOWN_ACCOUNT,
  takeFlash,
} from "../session.ts";
import { actOnce, type Commit, NO_PROBLEMS, readForm, type Rejection, TEXT } from "../form.ts";
import { tryPassword } from "../limits.ts";
import { JOINING_TEXT } from "../text/joining.ts";
import { renderPage } from "./_app.tsx";

const COMMON = z.object({ account: SHOWN_ACCOUNT, nonce: TEXT });
const FORM = z.discriminatedUnion("intent", [
  COMMON.extend({ intent: z.literal("change_password"), current: TEXT, replacement: TEXT }),
  COMMON.extend({ intent: z.literal("sign_out_everywhere") }),
  COMMON.extend({ intent: z.literal("delete"), password: TEXT }),
  COMMON.extend({ intent: z.literal("renew_code"), confirmation: TEXT, recovery: NEW_CODE }),
]);

type Renewal = Extract<z.infer<typeof FORM>, { intent: "renew_code" }>;
/** The forms that end every session. */
type Form = Exclude<z.infer<typeof FORM>, Renewal>;

/** Where each form leads once it has succeeded, and what that page says. */
const SUCCESS: Record<Form["intent"], [location: string, flash: Flash]> = {
  change_password: ["/account?changed", "passwordChanged"],
  sign_out_everywhere: ["/login", "signedOutEverywhere"],
  delete: ["/?deleted", "accountDeleted"],
};

const SIGNED_OUT: Rejection = { status: 401, problems: {} };

async function show(context: Context, { status, problems }: Rejection): Promise<Response> {
  const { visit } = context.var;
  const { account } = visit;
  const character = account && await readCharacterSummary(context.env.database, account.id);
  if (!account || !character) {
    return redirectToLogin(context, status === 200 ? "loginForAccount" : "nothingDone");
  }
  const flash = status === 200 ? takeFlash(context, "passwordChanged") : undefined;
  const hasCode = await hasRecoveryCode(context.env.database, account.id);
  const page = <AccountPage {...{ visit, account, character, hasCode, problems, flash }} />;
  return renderPage(context, visit.text.nav.account, page, status);
}

/** Somebody else may be using the browser, so irreversible changes need the password. */
async function confirmOwner(
  context: Context,
  account: SignedIn,
  field: string,
  password: string,
): Promise<Rejection | undefined> {
  const { problems: words } = context.var.visit.text;
  const attempt = await tryPassword(context, account.name, password);
  if (attempt.outcome === "throttled") {
    return { status: 429, problems: { [field]: words.tooManyFailures(attempt.waitSeconds) } };
  }
  if (attempt.outcome === "wrong") {
    return { status: 403, problems: { [field]: words.wrongPassword } };
  }
  // Otherwise a banned player could delete the account, and so free its name.
  const { isBanned, banEndsAt, banReason } = attempt.account;
  return isBanned
    ? { status: 403, problems: { [field]: words.banned(banEndsAt, banReason) } }
    : undefined;
}

async function act(context: Context, form: Form, commit: Commit): Promise<Rejection | undefined> {
  const { account, text } = context.var.visit;
  if (!account) return SIGNED_OUT;
  /** Each change ends every session, and takes the character out of the world with it. */
  const revokeAccess = (change: (sql: Sql, id: number) => Promise<void>): Promise<unknown> =>
    commit(async (sql) => {
      await kickCharacter(sql, account.id, "signed_out");
      await change(sql, account.id);
      return { accountId: form.intent === "change_password" ? account.id : null };
    });

  if (form.intent === "change_password") {
    const problem = checkPassword(form.replacement);
    if (problem) return { status: 400, problems: { replacement: text.problems[problem] } };
    const rejection = await confirmOwner(context, account, "current", form.current);
    if (rejection) return rejection;
    const hash = await context.env.hasher.hash(form.replacement);
    await revokeAccess((sql, id) => setPassword(sql, id, hash));
  } else if (form.intent === "delete") {
    const rejection = await confirmOwner(context, account, "password", form.password);
    if (rejection) return rejection;
    await revokeAccess(deleteAccount);
    context.env.log.info({ accountId: account.id }, "an account was deleted by its owner");
  } else await revokeAccess(endAllSessions);
  return undefined;
}

async function renewCode(context: Context, { confirmation, recovery }: Renewal): Promise<Response> {
  const { visit } = context.var;
  if (!visit.account) return show(context, SIGNED_OUT);
  const rejection = await confirmOwner(context, visit.account, "confirmation", confirmation);
  if (rejection) return show(context, rejection);
  await setRecoveryCode(context.env.database, visit.account.id, recovery);
  const { title, renewed } = JOINING_TEXT[visit.language].recovery;
  const page = <CodePage visit={visit} code={recovery} lead={renewed} next="/account" />;
  return renderPage(context, title, page);
}

export const handlers: Handlers = {
  GET: (context) => show(context, NO_PROBLEMS),

  async POST(context) {
    const form = await readForm(context, FORM);
    refuseOtherAccount(context, form.account);
    if (form.intent === "renew_code") return renewCode(context, form);
    const rejection = await actOnce(context, form, (commit) => act(context, form, commit));
    if (rejection) return show(context, rejection);
    return redirectWithFlash(context, ...SUCCESS[form.intent]);
  },
};

interface AccountProps {
  readonly visit: Visit;
  readonly account: SignedIn;
  readonly character: CharacterSummary;
  readonly hasCode: boolean;
  readonly problems: Rejection["problems"];
  readonly flash?: Flash;
}

export default function AccountPage(
  { visit, account, character, hasCode, problems, flash }: AccountProps,
): VNode {
  const { account: words, fields } = visit.text;
  const { recovery } = JOINING_TEXT[visit.language];
  const hiddenFields = (intent: (Form | Renewal)["intent"]): VNode => (
    <>
      <input type="hidden" name="intent" value={intent} />
      <AccountField account={account} />
      <NonceField />
    </>
  );
  return (
    <div class="page narrow">
      <img class="backdrop" src={visit.assets.url("harbour.jpg")} alt="" />
      <CharacterCard visit={visit} character={character} />
      <FlashNotice visit={visit} flash={flash} />
      <form class="panel" method="post" action="/account">
        <h2>{words.changePassword}</h2>
        {hiddenFields("change_password")}
        <Field
          name="current"
          label={words.current}
          secret
          reveal={fields.reveal}
          autocomplete="current-password"
          problem={problems.current}
        />
        <Field
          name="replacement"
          label={words.replacement}
          secret
          reveal={fields.reveal}
          autocomplete="new-password"
          hint={fields.passwordHint}
          problem={problems.replacement}
        />
        <button class="button" type="submit">{words.changePassword}</button>
      </form>
      <form class="panel" method="post" action="/account">
        <h2>{recovery.label}</h2>
        {hiddenFields("renew_code")}
        <NewCodeField />
        <p class="muted">{hasCode ? recovery.present : recovery.absent}</p>
        <Field
          name="confirmation"
          label={fields.password}
          secret
          reveal={fields.reveal}
          autocomplete="current-password"
          problem={problems.confirmation}
        />
        <button class="button" type="submit">{recovery.renew}</button>
      </form>
      <form class="panel" action="/account/data">
        <h2>{words.download}</h2>
        <AccountField account={account} />
        <p class="muted">{words.downloadLead}</p>
        <button class="button" type="submit">{words.download}</button>
      </form>
      <form class="panel" method="post" action="/account">
        <h2>{words.signOutEverywhere}</h2>
        {hiddenFields("sign_out_everywhere")}
        <p class="muted">{words.signOutEverywhereLead}</p>
        <button class="button" type="submit">{words.signOutEverywhere}</button>
      </form>
      <form class="panel" method="post" action="/account">
        <h2>{words.delete}</h2>
        {hiddenFields("delete")}
        <p class="muted">{words.deleteLead}</p>
        <Field
          name="password"
          label={words.confirm}
          secret
          reveal={fields.reveal}
          autocomplete="off"
          problem={problems.password}
        />
        <button class="button danger" type="submit">{words.deleteForGood}</button>
      </form>
    </div>
  );
}
