/**
 * A new recovery code is made with its form, and stored when the form comes back. So a form that is
 * sent twice stores and shows the same code.
 */

import type { VNode } from "preact";
import { z } from "zod";
import { isWellFormed, newRecoveryCode } from "../../platform/accounts/recovery.ts";
import type { Visit } from "../context.ts";
import { JOINING_TEXT } from "../text/joining.ts";
import { Card } from "./layout.tsx";

/** The field `recovery`. */
export const NEW_CODE = z.string().refine(isWellFormed);

export function NewCodeField({ code = newRecoveryCode() }: { code?: string }): VNode {
  return <input type="hidden" name="recovery" value={code} />;
}

/** For signup, which leads straight into the game and so shows the code beforehand. */
export function ShownCodeField(
  { visit, code = newRecoveryCode() }: { visit: Visit; code?: string },
): VNode {
  const { recovery: words } = JOINING_TEXT[visit.language];
  return (
    <div class="field">
      <b>{words.title}</b>
      <code class="recovery-code">{code}</code>
      <small>{words.atSignup}</small>
      <NewCodeField code={code} />
    </div>
  );
}

interface CodePageProps {
  readonly visit: Visit;
  readonly code: string;
  readonly lead: string;
  readonly next: string;
}

export function CodePage({ visit, code, lead, next }: CodePageProps): VNode {
  const { recovery: words } = JOINING_TEXT[visit.language];
  return (
    <Card visit={visit} title={words.title} lead={lead}>
      <code class="recovery-code">{code}</code>
      <p>{words.keep}</p>
      <a class="button primary" href={next}>{words.saved}</a>
    </Card>
  );
}
