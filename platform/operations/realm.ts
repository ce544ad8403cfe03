/** The switches that apply to a whole realm. */

import type { Sql } from "../database/mod.ts";

export interface Realm {
  readonly signupOpen: boolean;
  /** Zero once maintenance has begun; null while none is planned. */
  readonly maintenanceInSeconds: number | null;
}

export async function readRealm(sql: Sql): Promise<Realm> {
  const [realm] = await sql<Realm[]>`
    select signup_open, case when maintenance_at is not null
      then greatest(0, ceil(extract(epoch from maintenance_at - now())))::integer
    end as maintenance_in_seconds
    from realm`;
  return realm;
}

export async function setSignupOpen(sql: Sql, open: boolean): Promise<void> {
  await sql`update realm set signup_open = ${open}, invite_only = false`;
}

/** Plans maintenance, or with null calls it off or ends it. The channels count down themselves. */
export async function setMaintenance(sql: Sql, inSeconds: number | null): Promise<void> {
  await sql`update realm set maintenance_at = now() + make_interval(secs => ${inSeconds})`;
}
