import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { COIN } from "../../../shared/content/mod.ts";
import type { NoticeCode } from "../../../shared/protocol/mod.ts";
import {
  GUILD_FEE_COINS,
  GUILD_NAME_LENGTH,
  GUILD_SIZE,
  GUILD_TAG_LENGTH,
  stacksOf,
} from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Answer } from "../../net/mod.ts";
import { type Hud, useHud } from "../context.ts";
import { Cost } from "../items/amounts.tsx";
import { NAME_FIELD_LENGTH } from "../people/rows.tsx";
import { requestOnce, SubmitButton } from "../requests.tsx";
import { t } from "../words/language.ts";
import { noticeText } from "../words/notices.ts";

const WORDS = catalogue({
  en: {
    about: `A guild holds up to ${GUILD_SIZE} players of your faction. It has its own chat, ` +
      "and a tag beside each member's name.",
    name: "Name",
    tag: "Tag",
    length: (min: number, max: number) => `${min} to ${max} characters`,
    found: "Found a guild",
    paid: "The fee is paid. You will not be charged again.",
  },
  pt: {
    about: `Uma guilda reúne até ${GUILD_SIZE} jogadores da sua facção. Ela tem uma conversa ` +
      "própria e uma sigla ao lado do nome de cada membro.",
    name: "Nome",
    tag: "Sigla",
    length: (min, max) => `${min} a ${max} caracteres`,
    found: "Fundar uma guilda",
    paid: "A taxa está paga. Você não vai pagar de novo.",
  },
});

const LENGTHS = { name: GUILD_NAME_LENGTH, tag: GUILD_TAG_LENGTH };
const FAULTY_FIELDS: Partial<Record<NoticeCode, keyof typeof LENGTHS>> = {
  badGuildName: "name",
  guildNameTaken: "name",
  badGuildTag: "tag",
  guildTagTaken: "tag",
};

/** Pays only when the fee is all that is missing, so a fee that was paid before is used first. */
async function found(
  hud: Hud,
  fields: { name: string; tag: string },
  onPaid: () => void,
): Promise<Answer | undefined> {
  const request = { type: "foundGuild", ...fields } as const;
  const first = await requestOnce(hud, request);
  if (first?.type !== "refused" || first.code !== "noCharter") return first;
  const payment = await requestOnce(hud, { type: "buyCharter" });
  if (payment?.type !== "done") return payment;
  onPaid();
  return await requestOnce(hud, request);
}

/** The button works without the coins too, since only the server knows of a fee already paid. */
export function Founding(): VNode {
  const hud = useHud();
  const words = t(WORDS);
  const fields = useSignal({ name: "", tag: "" });
  const isPaid = useSignal(false);
  const answer = useSignal<Answer>();
  const refusal = answer.value?.type === "refused" ? answer.value : undefined;
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    answer.value = await found(hud, fields.value, () => isPaid.value = true);
  };
  return (
    <form class="founding" onSubmit={submit}>
      <p class="greeting">{words.about}</p>
      {(["name", "tag"] as const).map((field) => (
        <div key={field} class={`field founding-${field}`}>
          <label for={`guild-${field}`}>{words[field]}</label>
          <input
            id={`guild-${field}`}
            class="input"
            required
            maxLength={NAME_FIELD_LENGTH}
            autocomplete="off"
            dir="auto"
            aria-invalid={refusal && FAULTY_FIELDS[refusal.code] === field}
            onInput={({ currentTarget }) =>
              fields.value = { ...fields.value, [field]: currentTarget.value }}
          />
          <small>{words.length(LENGTHS[field].min, LENGTHS[field].max)}</small>
        </div>
      ))}
      {refusal && <p class="notice bad">{noticeText(refusal.code, refusal.name)}</p>}
      {isPaid.value
        ? <p class="notice good">{words.paid}</p>
        : <Cost cost={stacksOf({ [COIN]: GUILD_FEE_COINS })} />}
      <SubmitButton>{words.found}</SubmitButton>
    </form>
  );
}
