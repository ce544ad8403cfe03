import type { VNode } from "preact";
import { type Look, LOOK_OPTIONS, LOOK_PARTS, type LookPart } from "../../shared/rules/mod.ts";
import { LookOptions, LookPortrait } from "../../ui/components/look_options.tsx";
import type { Visit } from "../context.ts";
import { JOINING_TEXT } from "../text/joining.ts";

/** The parts that a form chose. Undefined if one of them is not an option. */
export function readLook(form: Readonly<Record<LookPart, string>>): Partial<Look> | undefined {
  const chosen = LOOK_PARTS.filter((part) => form[part] !== "")
    .map((part) => [part, Number(form[part]) - 1] as const);
  const known = chosen.every(([part, option]) => option in LOOK_OPTIONS[part]);
  return known ? Object.fromEntries(chosen) : undefined;
}

interface LookChoiceProps {
  readonly visit: Visit;
  readonly look: Look;
  readonly problem?: string;
}

/** Only a picture until it is opened, so that signup stays short. */
export function LookChoice({ visit: { language }, look, problem }: LookChoiceProps): VNode {
  const words = JOINING_TEXT[language].look;
  return (
    <details class="look-choice field" open={problem !== undefined}>
      <summary>
        <LookPortrait />
        <b>{words.label}</b>
        <span>{words.change}</span>
      </summary>
      {problem && <small class="problem" role="alert">{problem}</small>}
      <LookOptions language={language} look={look} />
    </details>
  );
}
