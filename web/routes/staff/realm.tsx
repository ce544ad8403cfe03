/** The staff's pages that concern no one player. */

import { inviteLink, listInvites, MAX_INVITE_USES } from "../../../platform/accounts/invites.ts";
import { listEntries } from "../../../platform/staff/records.ts";
import type { Context } from "../../context.ts";
import { STAFF_TEXT } from "../../text/staff/mod.ts";
import { shortTime } from "../../text/time.ts";
import { ActionForm, Line, TermField, typedIn } from "./actions.tsx";
import { idIn, PAGE_ROWS, type Refused } from "./form.ts";
import { renderStaffPage } from "./frame.tsx";
import { EntryList, PlayerLink, Rows } from "./lists.tsx";

export function showAnnounce(context: Context, refused?: Refused): Response {
  const { visit } = context.var;
  const { announce: words } = STAFF_TEXT[visit.language];
  return renderStaffPage(
    context,
    { tab: "announce", refused },
    <section class="panel">
      <ActionForm visit={visit} intent="announce">
        <Line name="text" label={words.label} typed={typedIn("announce", refused)} />
        <button class="button primary" type="submit">{words.submit}</button>
      </ActionForm>
    </section>,
  );
}

export async function showInvites(context: Context, refused?: Refused): Promise<Response> {
  const { visit } = context.var;
  const { invites: words, player, forGood, byOperator, reports } = STAFF_TEXT[visit.language];
  const invites = await listInvites(context.env.database, { limit: PAGE_ROWS });
  const typed = typedIn("createInvite", refused);
  const { signup, "site-url": siteUrl } = visit.realm.settings;
  return renderStaffPage(
    context,
    { tab: "invites", refused },
    <>
      <section class="panel">
        <p class="muted">{words.signup[signup]}</p>
        <ActionForm visit={visit} intent="createInvite">
          <label class="field">
            <b>{words.uses}</b>
            <input
              class="input"
              type="number"
              name="uses"
              min={1}
              max={MAX_INVITE_USES}
              value={typed?.uses ?? 1}
              required
            />
          </label>
          <TermField visit={visit} usual="7d" typed={typed} />
          <button class="button primary" type="submit">{words.create}</button>
        </ActionForm>
      </section>
      <section class="panel">
        <h2>{words.usable}</h2>
        <Rows rows={invites} empty={words.none}>
          {({ code, used, uses, expiresAt, creator, creatorId }) => (
            <>
              <code>{inviteLink(code, siteUrl || visit.url.origin)}</code>
              <p>
                {words.used(used, uses)},{" "}
                {expiresAt ? player.until(shortTime(visit.language, expiresAt)) : forGood},{" "}
                {reports.by} {creatorId === null && creator !== null
                  ? `${byOperator} (${creator})`
                  : <PlayerLink visit={visit} id={creatorId} name={creator} />}
              </p>
              <ActionForm visit={visit} intent="revokeInvite" fields={{ code }}>
                <button class="button" type="submit">{words.revoke}</button>
              </ActionForm>
            </>
          )}
        </Rows>
      </section>
    </>,
  );
}

export async function showAudit(context: Context): Promise<Response> {
  const { visit } = context.var;
  const after = idIn(context.req.query("after"));
  const rows = await listEntries(context.env.database, { after, limit: PAGE_ROWS + 1 });
  return renderStaffPage(
    context,
    { tab: "audit" },
    <section class="panel">
      <EntryList visit={visit} rows={rows} empty={STAFF_TEXT[visit.language].player.noHistory} />
    </section>,
  );
}
