/** Invitations: to a party or a trade over the game, since they soon expire, and the others in their windows. */

import type { VNode } from "preact";
import type { InvitationKind } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Game, Request } from "../../net/mod.ts";
import { useHud } from "../context.ts";
import { useSettled } from "../parts/settled.ts";
import { RequestButton } from "../requests.tsx";
import { isolate, t } from "../words/language.ts";
import { type Invitation, invitationText } from "./news.ts";

const WORDS = catalogue({
  en: {
    accept: "Accept",
    decline: "Decline",
    waiting: "Has not answered",
    withdraw: "Withdraw",
    trade: (name: string) => `${name} wants to trade.`,
  },
  pt: {
    accept: "Aceitar",
    decline: "Recusar",
    waiting: "Não respondeu",
    withdraw: "Cancelar",
    trade: (name) => `${name} quer fazer uma troca.`,
  },
});

/** Longer than it takes to stop a click that is already on its way. */
const SETTLE_MS = 600;

export function receivedOf({ people }: Game, kind: InvitationKind): Invitation[] {
  return people.invitations.received.filter((invitation) => invitation.kind === kind);
}

interface QuestionProps {
  readonly name: string;
  readonly text: string;
  readonly place: number;
  readonly answerWith: (accept: boolean) => Request;
}

/** It takes no click just after it has appeared or moved, as that was meant for something else. */
function Question({ name, text, place, answerWith }: QuestionProps): VNode {
  const isSettled = useSettled(`${place} ${text}`, SETTLE_MS);
  return (
    <div class="row invitation" role="group" aria-label={name}>
      <p>{text}</p>
      <span class="person-actions">
        {[true, false].map((accept) => (
          <RequestButton
            key={accept}
            request={answerWith(accept)}
            tone={accept ? "primary" : "plain"}
            disabled={!isSettled}
          >
            {t(WORDS)[accept ? "accept" : "decline"]}
          </RequestButton>
        ))}
      </span>
    </div>
  );
}

export function ReceivedInvitations({ kind }: { kind: InvitationKind }): VNode {
  return (
    <>
      {receivedOf(useHud().game, kind).map((invitation, place) => (
        <Question
          key={invitation.name}
          name={invitation.name}
          text={invitationText(invitation)}
          place={place}
          answerWith={(accept) => ({ type: "answer", kind, name: invitation.name, accept })}
        />
      ))}
    </>
  );
}

export function SentInvitations({ kind }: { kind: InvitationKind }): VNode {
  const sent = useHud().game.people.invitations.sent.filter((it) => it.kind === kind);
  return (
    <>
      {sent.map(({ name }) => (
        <div key={name} class="row" role="group" aria-label={name}>
          <span class="row-name">
            <bdi>{name}</bdi> <small>{t(WORDS).waiting}</small>
          </span>
          <RequestButton request={{ type: "withdraw", kind, name }} tone="plain">
            {t(WORDS).withdraw}
          </RequestButton>
        </div>
      ))}
    </>
  );
}

export function UrgentInvitations(): VNode | null {
  const { game } = useHud();
  const parties = receivedOf(game, "party").length;
  if (parties + game.tradeRequests.length === 0) return null;
  return (
    <div class="invitations panel" role="alert">
      <ReceivedInvitations kind="party" />
      {game.tradeRequests.map((name, place) => (
        <Question
          key={name}
          name={name}
          text={t(WORDS).trade(isolate(name))}
          place={parties + place}
          answerWith={(accept) => ({ type: accept ? "requestTrade" : "declineTrade", name })}
        />
      ))}
    </div>
  );
}
