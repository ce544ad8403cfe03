/** A player's card: who and where they are, and all that can be done about them. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Faction } from "../../../shared/entity.ts";
import { MAX_CHAT_LENGTH, type ServerMessageOf } from "../../../shared/protocol/mod.ts";
import {
  GROUP_KINDS,
  INVITATION_KINDS,
  type InvitationKind,
  mayInvite,
} from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Game } from "../../net/mod.ts";
import { useHud } from "../context.ts";
import { letterWindow } from "../goods/mail.tsx";
import { GuildTag, ownRank } from "../guild/ranks.tsx";
import { Icon } from "../icons/icon.tsx";
import { FACTION_ART, SYMBOLS } from "../icons/symbols.ts";
import { Button, GlyphButton } from "../parts/buttons.tsx";
import { focusOnMount, RequestButton, RequestForm, useLoaded } from "../requests.tsx";
import { StaffActions } from "../staff/actions.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { noticeText } from "../words/notices.ts";
import { memberActions, unfriendAction } from "./management.ts";
import {
  isOnOtherChannel,
  JoinButton,
  whereabouts,
  WHEREABOUTS_REFRESH_MS,
} from "./whereabouts.tsx";

const WORDS = catalogue({
  en: {
    you: "This is you.",
    back: "Back",
    whisper: "Whisper",
    trade: "Trade",
    letter: "Send mail",
    invite: { party: "Invite to party", guild: "Invite to guild", friend: "Add friend" },
    withdraw: {
      party: "Withdraw party invitation",
      guild: "Withdraw guild invitation",
      friend: "Withdraw friend request",
    },
    ignore: "Ignore",
    report: "Report",
    reason: "What happened?",
    context: "The staff get this, with what this player said to you in the last day.",
    send: "Send report",
  },
  pt: {
    you: "Este é o seu personagem.",
    back: "Voltar",
    whisper: "Sussurrar",
    trade: "Trocar",
    letter: "Enviar carta",
    invite: {
      party: "Convidar para o grupo",
      guild: "Convidar para a guilda",
      friend: "Pedir amizade",
    },
    withdraw: {
      party: "Cancelar convite do grupo",
      guild: "Cancelar convite da guilda",
      friend: "Cancelar pedido de amizade",
    },
    ignore: "Ignorar",
    report: "Denunciar",
    reason: "O que aconteceu?",
    context: "A equipe recebe isto, com o que essa pessoa disse a você no último dia.",
    send: "Enviar denúncia",
  },
});

type Player = ServerMessageOf<"player">;

function ReportForm({ name }: { name: string }): VNode {
  const { windows } = useHud();
  const words = t(WORDS);
  const reason = useSignal("");
  return (
    <RequestForm
      class="field"
      request={{ type: "report", name, reason: reason.value }}
      action={words.send}
      tone="danger"
      onDone={() => windows.close()}
    >
      <label for="report-reason">{words.reason}</label>
      <input
        id="report-reason"
        ref={focusOnMount}
        class="input"
        required
        maxLength={MAX_CHAT_LENGTH}
        autocomplete="off"
        onInput={({ currentTarget }) => reason.value = currentTarget.value}
      />
      <small>{words.context}</small>
    </RequestForm>
  );
}

function canInvite(game: Game, kind: InvitationKind, { name, channel, tag }: Player): boolean {
  const { party, friends } = game.people;
  if (kind === "friend") return !friends.some((friend) => friend.name === name);
  if (kind === "party") return channel !== 0 && !party.some((member) => member.name === name);
  const rank = ownRank(game);
  return tag === "" && rank !== undefined && mayInvite(kind, rank);
}

function InviteButton({ kind, player }: { kind: InvitationKind; player: Player }): VNode | null {
  const { game } = useHud();
  const { name } = player;
  if (!canInvite(game, kind, player)) return null;
  const isSent = game.people.invitations.sent.some((it) => it.kind === kind && it.name === name);
  return (
    <RequestButton request={{ type: isSent ? "withdraw" : "inviteTo", kind, name }} tone="plain">
      {t(WORDS)[isSent ? "withdraw" : "invite"][kind]}
    </RequestButton>
  );
}

function Options({ player }: { player: Player }): VNode {
  const hud = useHud();
  const { game, windows, composer } = hud;
  const { name } = player;
  const words = t(WORDS);
  const reporting = useSignal(false);
  if (reporting.value) return <ReportForm name={name} />;
  const ignored = game.ignoring.includes(name);
  const actions = GROUP_KINDS.flatMap((kind) => memberActions(hud, kind, name));
  if (!canInvite(game, "friend", player)) actions.push(unfriendAction(hud, name));
  const whisper = (): void => {
    windows.close();
    composer.open({ scope: "whisper", to: name });
  };
  return (
    <>
      <div class="card-actions">
        {isOnOtherChannel(game, player) && <JoinButton name={name} />}
        <Button disabled={player.channel === 0} onClick={whisper}>{words.whisper}</Button>
        {player.channel === game.place?.channel && (
          <RequestButton request={{ type: "requestTrade", name }} tone="plain">
            {words.trade}
          </RequestButton>
        )}
        <Button onClick={() => windows.open(letterWindow(name))}>{words.letter}</Button>
        {INVITATION_KINDS.map((kind) => <InviteButton key={kind} kind={kind} player={player} />)}
      </div>
      <div class="card-actions">
        {actions.map(({ label, act }) => <Button key={label} onClick={act}>{label}</Button>)}
        <RequestButton request={{ type: "ignore", name, on: !ignored }} tone="plain">
          {ignored ? t(TERMS).unignore : words.ignore}
        </RequestButton>
        <Button onClick={() => reporting.value = true}>{words.report}</Button>
      </div>
      <StaffActions name={name} />
    </>
  );
}

function Card({ name }: { name: string }): VNode {
  const { game, client } = useHud();
  const isGone = useSignal(false);
  const player = useLoaded(async () => {
    if (isGone.peek()) return undefined;
    const answer = await client.request({ type: "askPlayer", name });
    isGone.value = answer.type === "refused" && answer.code === "noSuchPlayer";
    return answer.type === "done" ? answer.reply : undefined;
  }, WHEREABOUTS_REFRESH_MS);
  if (isGone.value) return <p class="blank">{noticeText("noSuchPlayer", name)}</p>;
  if (!player) return <p class="blank">{t(TERMS).asking}</p>;
  const faction = player.faction as Faction;
  return (
    <>
      <div class={`card-head ${player.channel === 0 ? "offline" : ""}`}>
        <Icon art={FACTION_ART[faction] ?? SYMBOLS.people} />
        <b>{t(TERMS).level(player.level)} · {t(TERMS).factions[faction]}</b>
        <span class="presence">{whereabouts(player)}</span>
        {player.guild && (
          <span>
            <bdi>{player.guild}</bdi> <GuildTag tag={player.tag} />
          </span>
        )}
      </div>
      {player.name === game.self?.name
        ? <p class="blank">{t(WORDS).you}</p>
        : <Options player={player} />}
    </>
  );
}

/** With `back`, the title bar has a button that returns to that window. */
export function playerWindow(name: string, back?: WindowDefinition): WindowDefinition {
  function Back(): VNode {
    const { windows } = useHud();
    return <GlyphButton glyph="back" label={t(WORDS).back} onClick={() => windows.open(back!)} />;
  }
  return {
    id: `player ${name}`,
    icon: SYMBOLS.people,
    label: () => name,
    Component: () => <Card name={name} />,
    Aside: back && Back,
    style: "player",
  };
}
