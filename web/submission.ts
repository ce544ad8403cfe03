/**
 * A double tap sends a form twice, and the browser drops the first answer with its cookie. So the
 * second request must do nothing, and be answered as the first was.
 */

import { createHash } from "node:crypto";
import { findSubmission, type Submission, submitOnce } from "../platform/accounts/mod.ts";
import type { Sql } from "../platform/database/mod.ts";
import type { Context } from "./context.ts";
import type { Rejection } from "./form.ts";
import { signIn, signOut } from "./session.ts";

/** Runs the form's change in a transaction, at most once. Undefined means that it did nothing. */
export type Commit = (
  change: (sql: Sql) => Promise<Submission | undefined>,
) => Promise<Submission | undefined>;

/**
 * Has `attempt` check a form and commit it, unless the same form has just been committed. Then it
 * signs the visitor in or out, as the change said. A form without a nonce is never a repeat.
 */
export async function actOnce(
  context: Context,
  form: { readonly nonce?: string },
  attempt: (commit: Commit) => Promise<Rejection | undefined>,
): Promise<Rejection | undefined> {
  const { database } = context.env;
  // The nonce is not stored, so the key is no help in guessing the form's passwords.
  const fields = JSON.stringify([form, form.nonce || crypto.randomUUID()]);
  const key = createHash("sha256").update(fields).digest("hex");
  let done = await findSubmission(database, key);
  if (!done) {
    const rejection = await attempt(async (change) =>
      done = await submitOnce(database, key, change)
    );
    // The first request may have committed meanwhile, and be the cause of the rejection.
    done ??= await findSubmission(database, key);
    if (!done) return rejection;
  }
  await (done.accountId === null ? signOut(context) : signIn(context, done.accountId));
  return undefined;
}
