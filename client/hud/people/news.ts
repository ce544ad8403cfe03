/** The lines that the chat gets when the player's party, guild or invitations change. */

import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Game } from "../../net/mod.ts";
import type { Feed } from "../state/feed.ts";
import { isolate, t } from "../words/language.ts";

const WORDS = catalogue({
  en: {
    party: (name: string) => `${name} invites you to a party.`,
    guild: (name: string, guild: string) => `${name} invites you to the guild ${guild}.`,
    friend: (name: string) => `${name} wants to be your friend.`,
    answerIn: { guild: "Answer in the Guild window.", friend: "Answer in the People window." },
    partyEnded: "You are no longer in a party.",
  },
  pt: {
    party: (name) => `${name} convida você para um grupo.`,
    guild: (name, guild) => `${name} convida você para a guilda ${guild}.`,
    friend: (name) => `${name} quer sua amizade.`,
    answerIn: { guild: "Responda na janela Guilda.", friend: "Responda na janela Pessoas." },
    partyEnded: "Você não está mais em um grupo.",
  },
});

export type Invitation = ServerMessageOf<"invitations">["received"][number];

export function invitationText({ kind, name, guild }: Invitation): string {
  return t(WORDS)[kind](isolate(name), isolate(guild));
}

/** Every channel sends each list again, so each is compared with the last. */
export function reportPeopleNews(game: Game, feed: Feed): void {
  let notice = "";
  let hadParty = false;
  /** Those that were waiting at login get a badge, and no line. */
  let known: readonly Invitation[] | undefined;
  game.subscribe((event) => {
    if (event.type === "guild") {
      if (event.notice && event.notice !== notice) {
        feed.addLine({ scope: "guild", kind: "guildNotice", text: event.notice });
      }
      notice = event.notice;
    } else if (event.type === "partyRoster") {
      if (hadParty && event.members.length === 0) feed.addNews(() => t(WORDS).partyEnded);
      hadParty = event.members.length > 0;
    } else if (event.type === "invitations") {
      for (const invitation of known ? event.received : []) {
        const { kind, name } = invitation;
        if (kind === "party" || known!.some((it) => it.kind === kind && it.name === name)) continue;
        feed.addNews(() => `${invitationText(invitation)} ${t(WORDS).answerIn[kind]}`);
      }
      known = event.received;
    }
  });
}
