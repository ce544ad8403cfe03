import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ZONES } from "../../../shared/content/mod.ts";
import { type ClientMessage, MAX_CHAT_LENGTH } from "../../../shared/protocol/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { EMBLEMS } from "../icons/emblems.ts";
import { Window } from "../parts/window.tsx";
import { useSession } from "../session.ts";
import { say } from "../words/language.ts";
import { TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    you: "This is you.",
    whisper: "Whisper",
    invite: "Invite to party",
    follow: "Switch to their channel",
    ignore: "Ignore",
    report: "Report",
    reason: "What happened?",
    context: "The operators get this, with the chat around it.",
    send: "Send report",
  },
  pt: {
    you: "Este é o seu personagem.",
    whisper: "Sussurrar",
    invite: "Convidar para o grupo",
    follow: "Ir para o mesmo canal",
    ignore: "Ignorar",
    report: "Denunciar",
    reason: "O que aconteceu?",
    context: "Os operadores recebem isto, junto com a conversa ao redor.",
    send: "Enviar denúncia",
  },
});

function ReportForm({ onSend }: { onSend: (reason: string) => void }): VNode {
  const words = say(WORDS);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current!.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onSend(String(new FormData(event.currentTarget as HTMLFormElement).get("reason")));
  };
  return (
    <form class="field" onSubmit={submit}>
      <label for="report-reason">{words.reason}</label>
      <input
        id="report-reason"
        ref={input}
        class="input"
        name="reason"
        required
        maxLength={MAX_CHAT_LENGTH}
        autocomplete="off"
      />
      <small>{words.context}</small>
      <button type="submit" class="button danger">{words.send}</button>
    </form>
  );
}

/** What can be done about another player. */
export function PlayerWindow({ name }: { name: string }): VNode {
  const { mirror, client, windows, composer } = useSession();
  const words = say(WORDS);
  const reporting = useSignal(false);
  const place = mirror.place.value!;
  const listed = mirror.who.value?.players.find((player) => player.name === name);
  useEffect(() => void (listed ?? client.send({ type: "askWho" })), []);
  const ignored = mirror.ignoring.value.includes(name);
  const option = (label: string, act: () => void): VNode => (
    <button type="button" class="button" onClick={act}>{label}</button>
  );
  const finish = (message: ClientMessage): void => {
    client.send(message);
    windows.close();
  };
  const whisper = (): void => {
    windows.close();
    composer.open({ scope: "whisper", to: name });
  };
  const options = (
    <>
      {option(words.whisper, whisper)}
      {listed?.zone === place.zone && listed.channel !== place.channel &&
        option(words.follow, () => client.switchChannel(listed.channel))}
      {!mirror.party.value.some((member) => member.name === name) &&
        option(words.invite, () => finish({ type: "invite", name }))}
      {option(
        ignored ? say(TERMS).unignore : words.ignore,
        () => client.send({ type: "ignore", name, on: !ignored }),
      )}
      {reporting.value
        ? <ReportForm onSend={(reason) => finish({ type: "report", name, reason })} />
        : option(words.report, () => reporting.value = true)}
    </>
  );
  return (
    <Window name="menu" title={name} art={EMBLEMS.people}>
      {listed && (
        <small>
          {say(TERMS).level(listed.level)} · {say(ZONES[listed.zone].name)} ·{" "}
          {say(TERMS).channel(listed.channel)}
        </small>
      )}
      {name === mirror.self.value?.name ? <p class="blank">{words.you}</p> : options}
    </Window>
  );
}
