import { z } from "zod";
import { readFields, Refusal } from "../platform/http/mod.ts";
import { nextPage } from "../ui/mod.ts";
import type { Context } from "./context.ts";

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
