/** What the staff's pages are sent, and the actions that it asks for. */

import { z } from "zod";
import { submitOnce } from "../../../platform/accounts/mod.ts";
import { Refusal } from "../../../platform/http/mod.ts";
import { type Action, performIn } from "../../../platform/staff/actions.ts";
import { StaffRefusal } from "../../../platform/staff/mod.ts";
import { parseDuration } from "../../../platform/values.ts";
import type { Context } from "../../context.ts";
import { readForm, submissionKey, TEXT } from "../../form.ts";
import { redirectWithFlash, refuseOtherAccount, SHOWN_ACCOUNT } from "../../session.ts";

/** Rows in a list. */
export const PAGE_ROWS = 25;

/** As the admin command's `--for` takes them. */
export const TERMS = ["10m", "1h", "6h", "1d", "3d", "7d", "30d", "forever"] as const;
export type Term = typeof TERMS[number];

const ID = z.coerce.number().int().min(1).max(2 ** 31 - 1);
const TERM = z.enum(TERMS);

/** `close` is the id of a report, which is closed in the same transaction, with the `note`. */
const COMMON = z.object({ account: SHOWN_ACCOUNT, nonce: TEXT, close: ID.optional(), note: TEXT });
const ON_PLAYER = COMMON.extend({ subject: ID });

const FORM = z.discriminatedUnion("intent", [
  ON_PLAYER.extend({ intent: z.enum(["mute", "ban"]), term: TERM, reason: TEXT, shorten: TEXT }),
  ON_PLAYER.extend({ intent: z.enum(["unmute", "unban", "unbarSignups"]) }),
  ON_PLAYER.extend({ intent: z.literal("kick"), reason: TEXT }),
  ON_PLAYER.extend({ intent: z.literal("rename"), newName: TEXT }),
  ON_PLAYER.extend({ intent: z.literal("note"), text: TEXT }),
  ON_PLAYER.extend({ intent: z.literal("role"), role: z.enum(["player", "moderator"]) }),
  ON_PLAYER.extend({
    intent: z.literal("barSignups"),
    term: TERM.exclude(["forever"]),
    shared: z.enum(["bar", "skip"]).optional(),
  }),
  COMMON.extend({ intent: z.literal("closeReport"), close: ID }),
  COMMON.extend({ intent: z.literal("announce"), text: TEXT }),
  COMMON.extend({ intent: z.literal("createInvite"), term: TERM, uses: z.coerce.number() }),
  COMMON.extend({ intent: z.literal("revokeInvite"), code: TEXT }),
]);

export type StaffForm = z.infer<typeof FORM>;

/** A form that changed nothing, and why. */
export interface Refused {
  readonly form: StaffForm;
  readonly refusal: StaffRefusal;
}

/** Answers with a page, which says why if one of its forms was refused. */
export type Show = (context: Context, refused?: Refused) => Response | Promise<Response>;

/** Undefined is for good. */
export function secondsOf(term: Term): number | undefined {
  return term === "forever" ? undefined : parseDuration(term);
}

/** An id in the path or the query. There is no page for anything else in its place. */
export function idIn(text: string | undefined): number | undefined {
  const { success, data } = ID.optional().safeParse(text);
  if (!success) throw new Refusal(404, "not_found");
  return data;
}

function actionsOf(form: StaffForm): Action[] {
  const { close: report, note } = form;
  const closing: Action[] = report ? [{ kind: "closeReport", report, note }] : [];
  // Closed first, so that the second of two moderators is told that, and not of the first's mute.
  return form.intent === "closeReport" ? closing : [...closing, actionOf(form)];
}

function actionOf(form: Exclude<StaffForm, { intent: "closeReport" }>): Action {
  switch (form.intent) {
    case "mute":
    case "ban": {
      const { intent: kind, subject: id, reason, shorten } = form;
      return { kind, id, seconds: secondsOf(form.term), reason, shorten };
    }
    case "unmute":
    case "unban":
    case "unbarSignups":
      return { kind: form.intent, id: form.subject };
    case "kick":
      return { kind: "kick", id: form.subject, reason: form.reason };
    case "rename":
      return { kind: "rename", id: form.subject, newName: form.newName };
    case "note":
      return { kind: "note", id: form.subject, text: form.text };
    case "role":
      return { kind: "role", id: form.subject, role: form.role };
    case "barSignups": {
      const { subject: id, shared } = form;
      return { kind: "barSignups", id, seconds: parseDuration(form.term), shared };
    }
    case "announce":
      return { kind: "announce", text: form.text };
    case "createInvite":
      return { kind: "createInvite", uses: form.uses, seconds: secondsOf(form.term) };
    case "revokeInvite":
      return { kind: "revokeInvite", code: form.code };
  }
}

/** Does all that a form asks or nothing, and once however often it comes. */
export async function submit(context: Context, show: Show): Promise<Response> {
  const form = await readForm(context, FORM);
  refuseOtherAccount(context, form.account);
  const actor = { accountId: context.var.visit.account!.id };
  try {
    // Not `actOnce`, whose new session would end the game that the moderator has open.
    await submitOnce(context.env.database, submissionKey(form), async (sql) => {
      for (const action of actionsOf(form)) await performIn(sql, actor, action);
      return { accountId: null };
    });
  } catch (refusal) {
    if (!(refusal instanceof StaffRefusal)) throw refusal;
    return await show(context, { form, refusal });
  }
  if (form.close) return redirectWithFlash(context, "/staff", "reportClosed");
  const flash = form.intent === "announce" ? "announced" : "done";
  return redirectWithFlash(context, context.req.path, flash);
}
