/** Sets a new password for whoever has the account's recovery code. */

import type { VNode } from "preact";
import { z } from "zod";
import {
  checkPassword,
  findAccount,
  setPassword,
  spendAttempt,
} from "../../platform/accounts/mod.ts";
import { isRecoveryCode, setRecoveryCode } from "../../platform/accounts/recovery.ts";
import { kickCharacter } from "../../platform/channels/mod.ts";
import { Field, Notice } from "../../ui/mod.ts";
import { NonceField } from "../components/forms.tsx";
import { Card } from "../components/layout.tsx";
import { Contact } from "../components/realm.tsx";
import { CodePage, NEW_CODE, NewCodeField } from "../components/recovery.tsx";
import type { Context, Handlers, Visit } from "../context.ts";
import { actOnce, type Commit, NO_PROBLEMS, readForm, type Rejection, TEXT } from "../form.ts";
import { recoveryThrottles } from "../limits.ts";
import { JOINING_TEXT } from "../text/joining.ts";
import { renderPage } from "./_app.tsx";
import { rejectionFor } from "./_error.tsx";

const FORM = z.object({ name: TEXT, code: TEXT, password: TEXT, recovery: NEW_CODE, nonce: TEXT });

type Form = z.infer<typeof FORM>;

async function recover(
  context: Context,
  form: Form,
  commit: Commit,
): Promise<Rejection | undefined> {
  const { database, hasher, log } = context.env;
  const { language, text: { problems: words } } = context.var.visit;
  const problem = checkPassword(form.password);
  if (problem) return { status: 400, problems: { password: words[problem] } };
  const waitSeconds = await spendAttempt(database, recoveryThrottles(context));
  if (waitSeconds > 0) {
    context.header("retry-after", String(waitSeconds));
    return { status: 429, problems: { form: words.tooManyFailures(waitSeconds) } };
  }
  const wrong = { status: 401, problems: { code: JOINING_TEXT[language].recovery.wrong } };
  const account = await findAccount(database, form.name);
  if (!account || !await isRecoveryCode(database, account.id, form.code)) return wrong;
  const { id, isBanned, banEndsAt, banReason } = account;
  if (isBanned) return { status: 403, problems: { form: words.banned(banEndsAt, banReason) } };

  const hash = await hasher.hash(form.password);
  const done = await commit(async (sql) => {
    if (!await isRecoveryCode(sql, id, form.code)) return undefined;
    await kickCharacter(sql, id, "signed_out");
    await setPassword(sql, id, hash);
    await setRecoveryCode(sql, id, form.recovery);
    return { accountId: id };
  });
  if (!done) return wrong;
  log.info({ accountId: id }, "an account was recovered by its code");
}

function show(context: Context, form: Partial<Form>, { status, problems }: Rejection): Response {
  const { visit } = context.var;
  const { recoverTitle } = JOINING_TEXT[visit.language].recovery;
  return renderPage(context, recoverTitle, <RecoverPage {...{ visit, form, problems }} />, status);
}

export const handlers: Handlers = {
  GET: (context) => show(context, {}, NO_PROBLEMS),

  async POST(context) {
    const form = await readForm(context, FORM);
    const rejection = await actOnce(context, form, (commit) => recover(context, form, commit))
      .catch((error) => rejectionFor(error, context));
    if (rejection) return show(context, form, rejection);
    const { visit } = context.var;
    const { title, recovered } = JOINING_TEXT[visit.language].recovery;
    const page = <CodePage visit={visit} code={form.recovery} lead={recovered} next="/play" />;
    return renderPage(context, title, page);
  },
};

interface RecoverProps {
  readonly visit: Visit;
  readonly form: Partial<Form>;
  readonly problems: Rejection["problems"];
}

function RecoverPage({ visit, form, problems }: RecoverProps): VNode {
  const { fields, account } = visit.text;
  const { recovery: words } = JOINING_TEXT[visit.language];
  return (
    <Card visit={visit} title={words.recoverTitle} lead={words.recoverLead}>
      {problems.form && <Notice tone="bad">{problems.form}</Notice>}
      <form method="post" action="/recover">
        <Field name="name" label={fields.name} autocomplete="username" value={form.name} />
        <Field
          name="code"
          label={words.label}
          autocomplete="off"
          value={form.code}
          problem={problems.code}
        />
        <Field
          name="password"
          label={account.replacement}
          secret
          reveal={fields.reveal}
          autocomplete="new-password"
          hint={fields.passwordHint}
          problem={problems.password}
        />
        <NewCodeField />
        <NonceField />
        <button class="button primary" type="submit">{words.submit}</button>
      </form>
      <p class="aside muted">
        {words.noCode} <Contact visit={visit} />
      </p>
    </Card>
  );
}
