/**
 * Reading a form, and acting on it once. A double tap sends a form twice, and the browser drops the
 * first answer with its cookie. So the second request must do nothing, and get the same answer.
 */

import { z } from "zod";
import { findSubmission, type Submission, submitOnce } from "../platform/accounts/mod.ts";
import type { Sql } from "../platform/database/mod.ts";
import { readFields, Refusal } from "../platform/http/mod.ts";
import { sha256 } from "../platform/secrets.ts";
import { nextPage } from "../ui/mod.ts";
import type { Context } from "./context.ts";
import { signIn, signOut } from "./session.ts";

/** A text field. A missing one is empty, so that the page can say what it needs. */
export const TEXT = z.string().default("");

/** The field `next`: where to go once signed in. */
export const NEXT = z.unknown().optional().transform(nextPage);

/** Reads a request's fields. What no page of ours could have sent is refused. */
export async function readForm<Form>(context: Context, schema: z.ZodType<Form>): Promise<Form> {
  const result = schema.safeParse(await readFields(context.req.raw));
  if (!result.success) throw new Refusal(400, "bad_request");
  return result.data;
}

/** Why a form is sent back. */
export interface Rejection {
  readonly status: number;
  /** By the name of the field, or under `form` for the whole. */
  readonly problems: Partial<Record<string, string>>;
}

export const NO_PROBLEMS: Rejection = { status: 200, problems: {} };

/** Runs the form's change in a transaction, at most once. Undefined means that it did nothing. */
export type Commit = (
  change: (sql: Sql) => Promise<Submission | undefined>,
) => Promise<Submission | undefined>;

/** The nonce is not stored, so the key is no help in guessing the form's passwords. */
export function submissionKey(form: { readonly nonce?: string }): string {
  return sha256(JSON.stringify([form, form.nonce || crypto.randomUUID()]));
}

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
  const key = submissionKey(form);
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
