/** The forms of the staff's pages. */

import type { ComponentChildren, VNode } from "preact";
import { NAME_MAX_CHARACTERS } from "../../../platform/accounts/mod.ts";
import type { AccountRow } from "../../../platform/operations/mod.ts";
import { MAX_NOTE_LENGTH } from "../../../platform/staff/actions.ts";
import { MAX_CHAT_LENGTH } from "../../../shared/protocol/mod.ts";
import { mayActOn } from "../../../shared/rules/mod.ts";
import { lengthOfTime } from "../../../ui/durations.ts";
import { AccountField, NonceField } from "../../components/forms.tsx";
import type { Visit } from "../../context.ts";
import { STAFF_TEXT } from "../../text/staff/mod.ts";
import { type Refused, secondsOf, type StaffForm, type Term, TERMS } from "./form.ts";

type Fields = Readonly<Record<string, string | number | null | undefined>>;

interface ActionFormProps {
  readonly visit: Visit;
  readonly intent: StaffForm["intent"];
  /** Hidden ones. */
  readonly fields?: Fields;
  readonly children: ComponentChildren;
}

export function ActionForm({ visit, intent, fields, children }: ActionFormProps): VNode {
  return (
    <form method="post" action={visit.url.pathname}>
      {Object.entries({ intent, ...fields }).filter(([, value]) => value !== undefined)
        .map(([name, value]) => <input key={name} type="hidden" name={name} value={value} />)}
      <AccountField account={visit.account!} />
      <NonceField />
      {children}
    </form>
  );
}

/** What was typed in a form that has come back. Undefined if it is another that was refused. */
export function typedIn(intent: StaffForm["intent"], refused?: Refused): Fields | undefined {
  return refused?.form.intent === intent ? refused.form : undefined;
}

interface LineProps {
  readonly name: string;
  readonly label: string;
  readonly typed?: Fields;
  readonly max?: number;
  readonly optional?: boolean;
}

/** A field for a sentence. */
export function Line({ name, label, typed, max = MAX_CHAT_LENGTH, optional }: LineProps): VNode {
  return (
    <label class="field">
      <b>{label}</b>
      <input
        class="input"
        name={name}
        value={typed?.[name] ?? undefined}
        maxlength={max}
        required={!optional}
        autocomplete="off"
      />
    </label>
  );
}

interface TermProps {
  readonly visit: Visit;
  readonly usual: Term;
  readonly typed?: Fields;
  readonly mustEnd?: boolean;
}

export function TermField({ visit: { language }, usual, typed, mustEnd }: TermProps): VNode {
  const words = STAFF_TEXT[language];
  return (
    <label class="field">
      <b>{words.actions.term}</b>
      <select class="input" name="term">
        {TERMS.filter((term) => !mustEnd || term !== "forever").map((term) => (
          <option key={term} value={term} selected={term === (typed?.term ?? usual)}>
            {term === "forever" ? words.forGood : lengthOfTime(language, secondsOf(term)!)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface FoldProps {
  readonly title: string;
  readonly open: boolean;
  readonly children: ComponentChildren;
}

/** Opening one closes the others. */
export function Fold({ title, open, children }: FoldProps): VNode {
  return (
    <details name="action" open={open}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

interface ActionsProps {
  readonly visit: Visit;
  /** Undefined if the account is deleted. */
  readonly subject?: AccountRow;
  /** The id of an open report, which each form can then close too. */
  readonly report?: number;
  readonly refused?: Refused;
  /** More folds. */
  readonly children?: ComponentChildren;
}

/** What the reader may do to a player. */
export function Actions({ visit, subject, report, refused, children }: ActionsProps): VNode {
  const { actions: words } = STAFF_TEXT[visit.language];
  const mayAct = subject && mayActOn(visit.account!.role, subject.role);
  const note = (typed?: Fields): VNode => (
    <Line name="note" label={words.closingNote} typed={typed} max={MAX_NOTE_LENGTH} optional />
  );
  const fold = (
    intent: "mute" | "ban" | "kick" | "rename",
    fields: (typed?: Fields) => VNode,
  ): VNode => {
    const typed = typedIn(intent, refused);
    const look = intent === "ban" ? "button danger" : "button primary";
    return (
      <Fold title={words[intent]} open={typed !== undefined}>
        <ActionForm visit={visit} intent={intent} fields={{ subject: subject!.id }}>
          {fields(typed)}
          {report && note(typed)}
          <div class="buttons">
            {report && (
              <button class={look} type="submit" name="close" value={report}>
                {words.andClose(words[intent])}
              </button>
            )}
            <button class={report ? "button" : look} type="submit">
              {report ? words.only(words[intent]) : words[intent]}
            </button>
          </div>
        </ActionForm>
      </Fold>
    );
  };
  const sanction = (usual: Term) => (typed?: Fields): VNode => (
    <>
      <TermField visit={visit} usual={usual} typed={typed} />
      <Line name="reason" label={words.reason} typed={typed} />
    </>
  );
  const closing = typedIn("closeReport", refused);
  return (
    <section class="panel actions">
      <h2>{words.title}</h2>
      {subject && !mayAct && <p class="muted">{words.outranked}</p>}
      {mayAct && (
        <>
          {fold("mute", sanction("1h"))}
          {fold("ban", sanction("1d"))}
          {subject.channelId !== null &&
            fold("kick", (typed) => <Line name="reason" label={words.reason} typed={typed} />)}
          {fold(
            "rename",
            (typed) => (
              <Line name="newName" label={words.newName} typed={typed} max={NAME_MAX_CHARACTERS} />
            ),
          )}
          {children}
        </>
      )}
      {report && (
        <Fold title={words.closeAlone} open={closing !== undefined || !mayAct}>
          <ActionForm visit={visit} intent="closeReport" fields={{ close: report }}>
            {note(closing)}
            <button class="button primary" type="submit">{words.closeReport}</button>
          </ActionForm>
        </Fold>
      )}
    </section>
  );
}
