/** Settings that come from the environment. */

import { z } from "zod";
import { causeOf } from "./cause.ts";
import { parseDatabaseUrl } from "./database/url.ts";

export const DATABASE_URL = z.string({ error: "is not set" }).superRefine((text, context) => {
  try {
    parseDatabaseUrl(text, () => undefined);
  } catch (error) {
    context.addIssue({ code: "custom", message: causeOf(error) });
  }
});

export const LOG_LEVEL = z.enum(["debug", "info", "warn", "error", "silent"], {
  error: "must be debug, info, warn, error or silent",
}).default("info");

/**
 * Reads and checks the variables named by the keys of `shape`. An empty one counts as unset. The
 * error names the variable and never shows its value, which may be a secret.
 */
export function readEnvironment<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.infer<z.ZodObject<Shape>> {
  const values = Object.keys(shape).map((name) => [name, readVariable(name)]);
  const result = z.object(shape).safeParse(Object.fromEntries(values));
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new Error(`${String(path[0])} ${message}`);
}

function readVariable(variable: string): string | undefined {
  // One that the program's permissions leave out would read as unset, and nobody would know why.
  if (Deno.permissions.querySync({ name: "env", variable }).state !== "granted") {
    throw new Error(`${variable} is not among this program's permissions in deno.json`);
  }
  return Deno.env.get(variable) || undefined;
}

/** `DATABASE_URL`, checked, for a program that cannot run without it. */
export function databaseUrl(): string {
  return readEnvironment({ DATABASE_URL }).DATABASE_URL;
}
