import type { Sql } from "./connect.ts";

/** A part of a statement. */
export type Fragment = ReturnType<Sql["unsafe"]>;

/** SQL: a `bigint[]`. Sent as text, because the pool doesn't fetch the types of arrays. */
export function integers(sql: Sql, values: readonly number[]): Fragment {
  return sql`${`{${values.join()}}`}::text::bigint[]`;
}
