/** Invitations: a party's over the game, since it soon expires, and the others in their windows. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { InvitationKind } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Game } from "../../net/mod.ts";
import { useHud } from "../context.ts";
import { RequestButton } from "../requests.tsx";
import { t } from "../words/language.ts";
import { type Invitation, invitationText } from "./news.ts";

const WORDS = catalogue({
  en: { accept: "Accept", decline: "Decline", waiting: "Has not answered", withdraw: "Withdraw" },
  pt: { accept: "Aceitar", decline: "Recusar", waiting: "Não respondeu", withdraw: "Cancelar" },
});

/** Longer than it takes to stop a click that is already on its way. */
const SETTLE_MS = 600;

export function receivedOf({ people }: Game, kind: InvitationKind): Invitation[] {
  return people.invitations.received.filter((invitation) => invitation.kind === kind);
}

/** It takes no click just after it has appeared or moved, as that was meant for something else. */
function Received({ invitation, place }: { invitation: Invitation; place: number }): VNode {
  const { kind, name, guild } = invitation;
  const shown = `${place} ${guild}`;
  const settled = useSignal("");
  useEffect(() => {
    settled.value = "";
    const timer = setTimeout(() => settled.value = shown, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="row invitation" role="group" aria-label={name}>
      <p>{invitationText(invitation)}</p>
      <span class="person-actions">
        {[true, false].map((accept) => (
          <RequestButton
            key={accept}
            request={{ type: "answer", kind, name, accept }}
            tone={accept ? "primary" : "plain"}
            disabled={settled.value !== shown}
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
        <Received key={invitation.name} invitation={invitation} place={place} />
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

export function PartyInvitations(): VNode | null {
  if (receivedOf(useHud().game, "party").length === 0) return null;
  return (
    <div class="invitations panel" role="alert">
      <ReceivedInvitations kind="party" />
    </div>
  );
}
