/** Takes an account's names and words out of the records that outlive it. */

import type { Fragment, Sql } from "../database/mod.ts";

/** No name can look like this. */
const DELETED = "[deleted]";
/** The fields of a report and of the audit log that people typed. */
const TYPED_FIELDS = ["reason", "note", "text"];
const NAME_FIELDS = ["name", "newName", "reporter", "subject", "from", "to"];

/** Call it before the account is deleted, in the same transaction. */
export async function anonymise(sql: Sql, id: number): Promise<void> {
  const names = await namesOf(sql, id);
  if (names.length === 0) return;
  const list = sql`array(select jsonb_array_elements_text(${JSON.stringify(names)}::text::jsonb))`;
  await anonymiseAudit(sql, id, names, list);
  await anonymiseReports(sql, id, names);
  await sql`delete from realm_events where sender_id = ${id}`;
  await sql`
    update realm_events set body = body
      || jsonb_build_object(case when body ->> 'name' is null then 'to' else 'name' end, ${DELETED}::text)
    where coalesce(body ->> 'name', body ->> 'to') = any (${list})
      and coalesce(body ->> 'name', body ->> 'to') <> ''`;
}

/** Its name, and those that staff have replaced. */
async function namesOf(sql: Sql, id: number): Promise<string[]> {
  const rows = await sql`
    select name from accounts where id = ${id}
    union select details ->> 'name' from audit_log where subject_id = ${id} and action = 'accounts rename'
    union select subject from reports where subject_id = ${id}
    union select reporter from reports where reporter_id = ${id}`;
  return rows.map(({ name }) => name);
}

/** A copy of a JSON value without these names, whether they are a field or a word in a typed text. */
function without<T>(names: readonly string[], value: T): T {
  const anyName = names.map((name) => name.replaceAll(".", "\\.")).join("|");
  const mention = new RegExp(`(?<![\\p{L}\\p{N}])(?:${anyName})(?![\\p{L}\\p{N}])`, "giu");
  return JSON.parse(JSON.stringify(value), (field, text) => {
    if (typeof text !== "string") return text;
    if (TYPED_FIELDS.includes(field)) return text.replace(mention, DELETED);
    return NAME_FIELDS.includes(field) && names.includes(text) ? DELETED : text;
  });
}

async function anonymiseReports(sql: Sql, id: number, names: readonly string[]): Promise<void> {
  // A report of the first release also holds what bystanders said.
  const patterns = names.flatMap((name) => [[{ from: name }], [{ to: name }]]);
  const reports = await sql`
    select id, reporter, subject, reason, note, lines, reporter_id from reports where id = any (array(
      select id from reports where reporter_id = ${id}
      union select id from reports where subject_id = ${id}
      union select id from jsonb_array_elements(${JSON.stringify(patterns)}::text::jsonb) pattern,
        lateral (select id from reports where lines @> pattern offset 0) found
    )) order by id for update`;
  const cleaned = without(names, reports).map((report) => ({
    ...report,
    reason: report.reporterId === id ? DELETED : report.reason,
    lines: report.lines.map((line: { from: string }) =>
      line.from === DELETED ? { ...line, text: DELETED } : line
    ),
  }));
  await sql`
    update reports r set (reporter, subject, reason, note, lines) = (n.reporter, n.subject, n.reason, n.note, n.lines),
      reporter_id = nullif(reporter_id, ${id}), subject_id = nullif(subject_id, ${id})
    from jsonb_to_recordset(${JSON.stringify(cleaned)}::text::jsonb)
      as n (id int, reporter text, subject text, reason text, note text, lines jsonb)
    where r.id = n.id`;
}

/** What was done stays, and when. Notes about the account go. */
async function anonymiseAudit(
  sql: Sql,
  id: number,
  names: readonly string[],
  list: Fragment,
): Promise<void> {
  const entries = await sql`
    select id, action, details from audit_log where id = any (array(
      select id from audit_log where subject_id = ${id}
      union select id from unnest(${list}) named, lateral (
        select id from audit_log where details ->> 'name' = named and subject_id is null
          and action like 'accounts %' offset 0) found
      union select a.id from reports r, lateral (
        select id from audit_log where subject_id = r.subject_id and details -> 'report' = to_jsonb(r.id)
        offset 0) a
      where r.reporter_id = ${id}
    )) order by id for update`;
  const cleaned = without(names, entries).map(({ id, action, details }) => (
    { id, details: action === "accounts note" ? { ...details, text: DELETED } : details }
  ));
  await sql`
    update audit_log a set details = n.details, subject_id = nullif(subject_id, ${id})
    from jsonb_to_recordset(${JSON.stringify(cleaned)}::text::jsonb) as n (id int, details jsonb)
    where a.id = n.id`;
  await sql`update audit_log set operator = ${DELETED}, actor_id = null where actor_id = ${id}`;
}
