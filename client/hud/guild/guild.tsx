import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { MAX_CHAT_LENGTH, type ServerMessageOf } from "../../../shared/protocol/mod.ts";
import {
  GUILD_SIZE,
  mayInvite,
  maySetNotice,
  type Rank,
  RANKS,
} from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { PlayerText } from "../chat/lines.tsx";
import { useHud } from "../context.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { Button } from "../parts/buttons.tsx";
import { Tabs } from "../parts/choice.tsx";
import { ReceivedInvitations, receivedOf, SentInvitations } from "../people/invitations.tsx";
import { confirmed } from "../people/management.ts";
import { byPresence, InviteForm, PlayerRow } from "../people/rows.tsx";
import { isOnOtherChannel, JoinButton, WHEREABOUTS_REFRESH_MS } from "../people/whereabouts.tsx";
import { focusOnMount, RequestForm, useReply } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { Founding } from "./founding.tsx";
import { GuildTag, ownRank, RANK_NAMES } from "./ranks.tsx";

const WORDS = catalogue({
  en: {
    title: "Guild",
    tabs: { members: "Members", about: "Notice and more" },
    name: "A player's name",
    invite: "Invite",
    count: (online: number, total: number) => `${online} online · ${total} / ${GUILD_SIZE} members`,
    notice: "Notice",
    noNotice: "There is no notice. Members would see it here, and in the chat at login.",
    newNotice: "New notice",
    edit: "Edit the notice",
    save: "Save",
    page: "The guild's page",
    leave: "Leave guild",
    succession: "The longest-serving officer, or else member, will lead in your place.",
    dissolving: "You are its last member, so the guild will end. Its fee is not returned.",
  },
  pt: {
    title: "Guilda",
    tabs: { members: "Membros", about: "Aviso e mais" },
    name: "Nome de alguém",
    invite: "Convidar",
    count: (online, total) => `${online} on-line · ${total} / ${GUILD_SIZE} membros`,
    notice: "Aviso",
    noNotice: "Não há aviso. Os membros o veriam aqui, e na conversa ao entrar.",
    newNotice: "Novo aviso",
    edit: "Editar o aviso",
    save: "Salvar",
    page: "Página da guilda",
    leave: "Sair da guilda",
    succession: "O oficial mais antigo, ou então o membro mais antigo, vai liderar no seu lugar.",
    dissolving: "Só resta você, então a guilda vai acabar. A taxa não é devolvida.",
  },
});

interface PageProps {
  readonly guild: ServerMessageOf<"guild">;
  /** The player's own. */
  readonly rank: Rank;
}

function Members({ guild: { members }, rank }: PageProps): VNode {
  const { game } = useHud();
  const words = t(WORDS);
  useReply({ type: "askPeople" }, WHEREABOUTS_REFRESH_MS);
  const sorted = members.toSorted((a, b) =>
    RANKS.indexOf(b.rank) - RANKS.indexOf(a.rank) || byPresence(a, b)
  );
  return (
    <>
      {mayInvite("guild", rank) && (
        <InviteForm kind="guild" label={words.name} action={words.invite} />
      )}
      <div class="rows">
        <ReceivedInvitations kind="guild" />
        {sorted.map((member) => (
          <PlayerRow
            key={member.name}
            player={member}
            back={GUILD_WINDOW}
            note={<span class={`rank rank-${member.rank}`}>{t(RANK_NAMES)[member.rank]}</span>}
          >
            {isOnOtherChannel(game, member) && <JoinButton name={member.name} />}
          </PlayerRow>
        ))}
        <SentInvitations kind="guild" />
      </div>
      <small>{words.count(members.filter(({ channel }) => channel).length, members.length)}</small>
    </>
  );
}

function Notice({ guild: { notice }, rank }: PageProps): VNode {
  const words = t(WORDS);
  /** Set while the notice is being edited. */
  const draft = useSignal<string>();
  return (
    <>
      <h3>{words.notice}</h3>
      <p class="guild-notice">
        {notice ? <PlayerText text={notice} /> : <small>{words.noNotice}</small>}
      </p>
      {maySetNotice(rank) && (draft.value === undefined
        ? <Button onClick={() => draft.value = notice}>{words.edit}</Button>
        : (
          <RequestForm
            class="inline-form"
            request={{ type: "setGuildNotice", text: draft.value }}
            action={words.save}
            onDone={() => draft.value = undefined}
          >
            <input
              class="input"
              ref={focusOnMount}
              aria-label={words.newNotice}
              value={draft.value}
              maxLength={MAX_CHAT_LENGTH}
              autocomplete="off"
              dir="auto"
              onInput={({ currentTarget }) => draft.value = currentTarget.value}
            />
          </RequestForm>
        ))}
    </>
  );
}

function About({ guild, rank }: PageProps): VNode {
  const words = t(WORDS);
  const consequence = guild.members.length === 1
    ? words.dissolving
    : `${t(TERMS).leaving} ${rank === "leader" ? words.succession : ""}`;
  const leave = confirmed(useHud(), words.leave, consequence, {
    type: "leaveGroup",
    kind: "guild",
  });
  return (
    <>
      <Notice guild={guild} rank={rank} />
      <div class="buttons guild-foot">
        <a class="button" href={`/guilds/${encodeURIComponent(guild.tag)}`} target="_blank">
          {words.page}
        </a>
        <Button tone="danger" onClick={leave.act}>{leave.label}</Button>
      </div>
    </>
  );
}

function Guild(): VNode {
  const { game } = useHud();
  const { guild } = game.people;
  if (!guild) {
    return (
      <>
        <ReceivedInvitations kind="guild" />
        <Founding />
      </>
    );
  }
  const props = { guild, rank: ownRank(game) ?? "member" };
  const pages = { members: <Members {...props} />, about: <About {...props} /> };
  return <Tabs names={t(WORDS).tabs}>{(tab) => pages[tab]}</Tabs>;
}

function OwnTag(): VNode | null {
  const { guild } = useHud().game.people;
  return guild ? <GuildTag tag={guild.tag} /> : null;
}

export const GUILD_WINDOW: WindowDefinition = {
  id: "guild",
  key: "KeyJ",
  icon: SYMBOLS.guild,
  label: () => t(WORDS).title,
  title: ({ people }) => people.guild?.name ?? t(WORDS).title,
  Component: Guild,
  Aside: OwnTag,
  badge: (game) => receivedOf(game, "guild").length,
  listedIn: ["toolbar", "menu"],
};
