import type { VNode } from "preact";
import { MAX_FRIENDS } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { GlyphButton } from "../parts/buttons.tsx";
import { RequestButton, useReply } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
import { ReceivedInvitations, SentInvitations } from "./invitations.tsx";
import { unfriendAction } from "./management.ts";
import { byPresence, InviteForm, PlayerRow } from "./rows.tsx";
import {
  isOnOtherChannel,
  JoinButton,
  type Listing,
  WHEREABOUTS_REFRESH_MS,
} from "./whereabouts.tsx";

const WORDS = catalogue({
  en: {
    name: "A player's name",
    add: "Add friend",
    invite: "Invite",
    none: "Friends see where you are, and can join you. Both of you must agree.",
    count: (online: number, total: number) =>
      `${online} online · ${total} / ${MAX_FRIENDS} friends`,
  },
  pt: {
    name: "Nome de alguém",
    add: "Adicionar",
    invite: "Convidar",
    none: "Amigos veem onde você está e podem ir até você. Os dois precisam concordar.",
    count: (online, total) => `${online} on-line · ${total} / ${MAX_FRIENDS} amigos`,
  },
});

function FriendRow({ friend, back }: { friend: Listing; back: WindowDefinition }): VNode {
  const hud = useHud();
  const { name, channel } = friend;
  const isInParty = hud.game.people.party.some((member) => member.name === name);
  const remove = unfriendAction(hud, name, back);
  return (
    <PlayerRow player={friend} back={back}>
      {isOnOtherChannel(hud.game, friend) && <JoinButton name={name} />}
      {channel !== 0 && !isInParty && (
        <RequestButton request={{ type: "inviteTo", kind: "party", name }} tone="plain">
          {t(WORDS).invite}
        </RequestButton>
      )}
      <GlyphButton glyph="close" label={remove.label} onClick={remove.act} />
    </PlayerRow>
  );
}

export function Friends({ back }: { back: WindowDefinition }): VNode {
  const { friends } = useHud().game.people;
  const words = t(WORDS);
  useReply({ type: "askPeople" }, WHEREABOUTS_REFRESH_MS);
  return (
    <>
      <InviteForm kind="friend" label={words.name} action={words.add} />
      <div class="rows">
        <ReceivedInvitations kind="friend" />
        {friends.toSorted(byPresence).map((friend) => (
          <FriendRow key={friend.name} friend={friend} back={back} />
        ))}
        <SentInvitations kind="friend" />
        {friends.length === 0 && <p class="blank">{words.none}</p>}
      </div>
      <small>{words.count(friends.filter(({ channel }) => channel).length, friends.length)}</small>
    </>
  );
}
