import type { VNode } from "preact";
import { z } from "zod";
import {
  checkPassword,
  deleteAccount,
  endAllSessions,
  setPassword,
  type SignedIn,
} from "../../platform/accounts/mod.ts";
import { kickCharacter } from "../../platform/channels/mod.ts";
import { type CharacterSummary, readCharacterSummary } from "../../platform/characters/mod.ts";
import { type Sql, transaction } from "../../platform/database/mod.ts";
import { Field, Notice } from "../../ui/mod.ts";
import { CharacterCard } from "../components/character_card.tsx";
import type { Context, Handlers, Visit } from "../context.ts";
import { NO_PROBLEMS, readForm, type Rejection, TEXT } from "../form.ts";
import { tryPassword } from "../limits.ts";
import { signIn, signOut } from "../session.ts";
import { renderPage } from "./_app.tsx";

const LOGIN_URL = "/login?next=/account";

const FORM = z.discriminatedUnion("intent", [
  z.object({ intent: z.literal("change_password"), current: TEXT, replacement: TEXT }),
  z.object({ intent: z.literal("sign_out_everywhere") }),
  z.object({ intent: z.literal("delete"), password: TEXT }),
]);

async function show(context: Context, account: SignedIn, rejection: Rejection): Promise<Response> {
  const { visit } = context.var;
  const character = await readCharacterSummary(context.env.database, account.id);
  if (!character) return context.redirect(LOGIN_URL, 303);
  const page = <AccountPage visit={visit} character={character} problems={rejection.problems} />;
  return renderPage(context, visit.text.nav.account, page, rejection.status);
}

/** A session alone may be a borrowed browser, so what can't be undone asks for the password. */
async function confirmOwner(
  context: Context,
  account: SignedIn,
  field: string,
  password: string,
): Promise<Rejection | undefined> {
  const { problems: words } = context.var.visit.text;
  const trial = await tryPassword(context, account.name, password);
  if (trial.outcome === "throttled") {
    return { status: 429, problems: { [field]: words.tooManyFailures(trial.waitSeconds) } };
  }
  if (trial.outcome === "wrong") return { status: 403, problems: { [field]: words.wrongPassword } };
  // Or deleting a banned account would free its name.
  const { isBanned, banEndsAt, banReason } = trial.account;
  return isBanned
    ? { status: 403, problems: { [field]: words.banned(banEndsAt, banReason) } }
    : undefined;
}

/** Makes a change that ends every session, and takes the character out of the world with it. */
function revokeAccess(
  context: Context,
  { id }: SignedIn,
  change: (sql: Sql, accountId: number) => Promise<void>,
): Promise<void> {
  return transaction(context.env.database, async (sql) => {
    await kickCharacter(sql, id, "signed_out");
    await change(sql, id);
  });
}

async function changePassword(
  context: Context,
  account: SignedIn,
  form: { current: string; replacement: string },
): Promise<Response> {
  const problem = checkPassword(form.replacement);
  const rejection = problem
    ? { status: 400, problems: { replacement: context.var.visit.text.problems[problem] } }
    : await confirmOwner(context, account, "current", form.current);
  if (rejection) return show(context, account, rejection);
  const hash = await context.env.hasher.hash(form.replacement);
  await revokeAccess(context, account, (sql, id) => setPassword(sql, id, hash));
  await signIn(context, account.id);
  return context.redirect("/account?changed", 303);
}

async function remove(context: Context, account: SignedIn, password: string): Promise<Response> {
  const rejection = await confirmOwner(context, account, "password", password);
  if (rejection) return show(context, account, rejection);
  await revokeAccess(context, account, deleteAccount);
  context.env.log.info({ accountId: account.id }, "an account was deleted by its owner");
  await signOut(context);
  return context.redirect("/?deleted", 303);
}

export const handlers: Handlers = {
  GET(context) {
    const { account } = context.var.visit;
    return account ? show(context, account, NO_PROBLEMS) : context.redirect(LOGIN_URL, 303);
  },

  async POST(context) {
    const { account } = context.var.visit;
    if (!account) return context.redirect(LOGIN_URL, 303);
    const form = await readForm(context, FORM);
    if (form.intent === "change_password") return changePassword(context, account, form);
    if (form.intent === "delete") return remove(context, account, form.password);
    await revokeAccess(context, account, endAllSessions);
    await signOut(context);
    return context.redirect("/login", 303);
  },
};

interface AccountProps {
  readonly visit: Visit;
  readonly character: CharacterSummary;
  readonly problems: Rejection["problems"];
}

export default function AccountPage({ visit, character, problems }: AccountProps): VNode {
  const { account: words, fields } = visit.text;
  return (
    <div class="page narrow">
      <img class="backdrop" src={visit.assets.url("harbour.jpg")} alt="" />
      <CharacterCard visit={visit} character={character} />
      {visit.url.searchParams.has("changed") && <Notice tone="good">{words.changed}</Notice>}
      <form class="panel" method="post" action="/account">
        <h2>{words.changePassword}</h2>
        <input type="hidden" name="intent" value="change_password" />
        <Field
          name="current"
          label={words.current}
          secret
          autocomplete="current-password"
          problem={problems.current}
        />
        <Field
          name="replacement"
          label={words.replacement}
          secret
          autocomplete="new-password"
          hint={fields.passwordHint}
          problem={problems.replacement}
        />
        <button class="button" type="submit">{words.changePassword}</button>
      </form>
      <form class="panel" method="post" action="/account">
        <h2>{words.signOutEverywhere}</h2>
        <input type="hidden" name="intent" value="sign_out_everywhere" />
        <p class="muted">{words.signOutEverywhereLead}</p>
        <button class="button" type="submit">{words.signOutEverywhere}</button>
      </form>
      <form class="panel" method="post" action="/account">
        <h2>{words.delete}</h2>
        <input type="hidden" name="intent" value="delete" />
        <p class="muted">{words.deleteLead}</p>
        <Field
          name="password"
          label={words.confirm}
          secret
          autocomplete="off"
          problem={problems.password}
        />
        <button class="button danger" type="submit">{words.deleteForGood}</button>
      </form>
    </div>
  );
}
