import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ZONES } from "../../../shared/content/mod.ts";
import {
  type ClientMessage,
  MAX_CHAT_LENGTH,
  type ServerMessageOf,
} from "../../../shared/protocol/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { Button } from "../parts/buttons.tsx";
import { useReply } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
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
  const words = t(WORDS);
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

export type OnlinePlayer = ServerMessageOf<"who">["players"][number];

function PlayerOptions({ name, known }: { name: string; known?: OnlinePlayer }): VNode {
  const { game, client, windows, composer } = useHud();
  const words = t(WORDS);
  const reporting = useSignal(false);
  const place = game.place!;
  const who = useReply(known ? undefined : { type: "askWho" });
  const listed = known ?? who?.players.find((player) => player.name === name);
  const ignored = game.ignoring.includes(name);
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
      <Button onClick={whisper}>{words.whisper}</Button>
      {listed?.zone === place.zone && listed.channel !== place.channel &&
        <Button onClick={() => client.switchChannel(listed.channel)}>{words.follow}</Button>}
      {!game.party.some((member) => member.name === name) &&
        <Button onClick={() => finish({ type: "invite", name })}>{words.invite}</Button>}
      <Button onClick={() => client.send({ type: "ignore", name, on: !ignored })}>
        {ignored ? t(TERMS).unignore : words.ignore}
      </Button>
      {reporting.value
        ? <ReportForm onSend={(reason) => finish({ type: "report", name, reason })} />
        : <Button onClick={() => reporting.value = true}>{words.report}</Button>}
    </>
  );
  return (
    <>
      {listed && (
        <small>
          {t(TERMS).level(listed.level)} · {t(ZONES[listed.zone].name)} ·{" "}
          {t(TERMS).channel(listed.channel)}
        </small>
      )}
      {name === game.self?.name ? <p class="blank">{words.you}</p> : options}
    </>
  );
}

/** Whisper to, invite, ignore or report a player. Without `known`, it asks where they are. */
export function playerWindow(name: string, known?: OnlinePlayer): WindowDefinition {
  const Component = (): VNode => <PlayerOptions name={name} known={known} />;
  return {
    id: `player ${name}`,
    icon: SYMBOLS.people,
    label: () => name,
    Component,
    style: "menu",
  };
}
