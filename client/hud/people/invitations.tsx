/** Invitations: to a party, a trade or an expedition over the game, since they soon expire, and the others in their windows. */

import type { VNode } from "preact";
import type { InvitationKind } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { answerCall } from "../../net/calls.ts";
import type { Game, Request } from "../../net/mod.ts";
import { useHud } from "../context.ts";
import { voyageName } from "../expeditions/words.ts";
import { Button } from "../parts/buttons.tsx";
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
    called: (name: string, voyage: string) => `${name} sets out on an expedition: ${voyage}. Join?`,
  },
  pt: {
    accept: "Aceitar",
    decline: "Recusar",
    waiting: "Não respondeu",
    withdraw: "Cancelar",
    trade: (name) => `${name} quer fazer uma troca.`,
    called: (name, voyage) => `${name} parte em expedição: ${voyage}. Vai junto?`,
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
  /** A request, or else what to do. */
  readonly answerWith: (accept: boolean) => Request | (() => void);
}

/** It takes no click just after it has appeared or moved, as that was meant for something else. */
function Question({ name, text, place, answerWith }: QuestionProps): VNode {
  const isSettled = useSettled(`${place} ${text}`, SETTLE_MS);
  return (
    <div class="row invitation" role="group" aria-label={name}>
      <p>{text}</p>
      <span class="person-actions">
        {[true, false].map((accept) => {
          const answer = answerWith(accept);
          const props = {
            tone: accept ? "primary" : "plain",
            disabled: !isSettled,
            children: t(WORDS)[accept ? "accept" : "decline"],
          } as const;
          return typeof answer === "function"
            ? <Button key={accept} {...props} onClick={answer} />
            : <RequestButton key={accept} {...props} request={answer} />;
        })}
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
  const { game, client, call } = useHud();
  const called = call.value;
  const parties = receivedOf(game, "party").length;
  if (parties + game.tradeRequests.length === 0 && !called) return null;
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
      {called && (
        <Question
          name={called.name}
          text={t(WORDS).called(isolate(called.name), voyageName(called))}
          place={parties + game.tradeRequests.length}
          answerWith={(accept) => async () => {
            call.value = undefined;
            // After a refusal, such as for being in a fight, it can be answered again.
            if (accept && !await answerCall(client, called)) call.value ??= called;
          }}
        />
      )}
    </div>
  );
}
