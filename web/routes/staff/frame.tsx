/** What surrounds each of the staff's pages: its tabs, and what came of the last form. */

import type { VNode } from "preact";
import { checkName, isReservedName } from "../../../platform/accounts/mod.ts";
import { echo } from "../../../platform/text.ts";
import { Notice } from "../../../ui/mod.ts";
import { FlashNotice } from "../../components/forms.tsx";
import type { Context, Visit } from "../../context.ts";
import { takeFlash } from "../../session.ts";
import { STAFF_TEXT } from "../../text/staff/mod.ts";
import { renderPage } from "../_app.tsx";
import { ActionForm } from "./actions.tsx";
import type { Refused } from "./form.ts";

const TABS = {
  reports: "/staff",
  players: "/staff/players",
  announce: "/staff/announce",
  invites: "/staff/invites",
  audit: "/staff/audit",
} as const;

interface Frame {
  readonly tab: keyof typeof TABS;
  /** By default, the tab's. */
  readonly title?: string;
  readonly refused?: Refused;
  readonly status?: number;
}

export function renderStaffPage(context: Context, frame: Frame, content: VNode): Response {
  const { visit } = context.var;
  const { tabs } = STAFF_TEXT[visit.language];
  const { tab, refused, title = tabs[tab], status = refused ? statusOf(refused) : 200 } = frame;
  const flash = refused ? undefined : takeFlash(context, "done", "reportClosed", "announced");
  const shown = (Object.keys(TABS) as Frame["tab"][])
    .filter((key) => key !== "audit" || visit.account?.role === "owner");
  const page = (
    <div class="page staff">
      <nav class="tabs" aria-label={visit.text.nav.staff}>
        {shown.map((key) => (
          <a key={key} href={TABS[key]} aria-current={key === tab ? "page" : undefined}>
            {tabs[key]}
          </a>
        ))}
      </nav>
      <FlashNotice visit={visit} flash={flash} />
      {refused && <RefusalNotice visit={visit} refused={refused} />}
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {content}
    </div>
  );
  return renderPage(context, title, page, status);
}

function statusOf({ refusal: { code } }: Refused): number {
  if (["notStaff", "outranked", "rankTooLow"].includes(code)) return 403;
  return ["badName", "badAmount", "tooLong", "emptyText"].includes(code) ? 400 : 409;
}

function explain(visit: Visit, { form, refusal }: Refused): string {
  if (form.intent === "rename" && refusal.code === "badName") {
    const problem = checkName(form.newName) ?? (isReservedName(form.newName) && "nameReserved");
    if (problem) return visit.text.problems[problem];
  }
  const { refusals } = STAFF_TEXT[visit.language];
  return refusals[refusal.code]?.(echo(refusal.subject)) ?? refusal.message;
}

/** Two refusals are questions. Their buttons send the same form again, with the answer. */
function RefusalNotice({ visit, refused }: { visit: Visit; refused: Refused }): VNode {
  const { actions: words, nothingDone } = STAFF_TEXT[visit.language];
  const { form, refusal: { code, message } } = refused;
  const { intent, account: _account, nonce: _nonce, ...typed } = form;
  return (
    <div class="after-submit stack">
      <Notice tone="bad">{explain(visit, refused)} {nothingDone}</Notice>
      {code === "wouldShorten" && (
        <ActionForm visit={visit} intent={intent} fields={{ ...typed, shorten: message }}>
          <button class="button danger" type="submit">{words.shorten}</button>
        </ActionForm>
      )}
      {code === "sharedAddress" && (
        <ActionForm visit={visit} intent={intent} fields={typed}>
          <div class="buttons">
            <button class="button" type="submit" name="shared" value="skip">
              {words.skipShared}
            </button>
            <button class="button danger" type="submit" name="shared" value="bar">
              {words.barShared}
            </button>
          </div>
        </ActionForm>
      )}
    </div>
  );
}
