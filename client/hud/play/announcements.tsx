import type { VNode } from "preact";
import { catalogue } from "../../../ui/mod.ts";
import { ItemIcon } from "../parts/item_card.tsx";
import { useSession } from "../session.ts";
import { figure, isolate, say } from "../words/language.ts";
import { pieceName } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    invites: (name: string) => `${isolate(name)} invites you to a party.`,
    accept: "Join",
    decline: "Decline",
  },
  pt: {
    invites: (name) => `${isolate(name)} convida você para um grupo.`,
    accept: "Entrar",
    decline: "Recusar",
  },
});

export function Toasts(): VNode {
  return (
    <div class="toasts" role="status">
      {useSession().feed.toasts.entries.map(({ id, text, tone }) => (
        <p key={id} class={`toast toast-${tone}`} dir="auto">{text}</p>
      ))}
    </div>
  );
}

export function Banners(): VNode {
  return (
    <div class="banners" role="status">
      {useSession().feed.banners.entries.map(({ id, kind, above, title, below }) => (
        <div key={id} class={`banner banner-${kind}`}>
          {above && <small>{above}</small>}
          <strong>{title}</strong>
          {below && <span>{below}</span>}
        </div>
      ))}
    </div>
  );
}

export function Loot(): VNode {
  return (
    <ul class="loot" aria-live="polite">
      {useSession().feed.loot.entries.map((stack) => (
        <li key={stack.id}>
          <b>+{figure(stack.count)}</b> {pieceName(stack)} <ItemIcon piece={stack} />
        </li>
      ))}
    </ul>
  );
}

export function Invitation(): VNode | null {
  const { feed, client } = useSession();
  const [invitation] = feed.invitations.entries;
  if (!invitation) return null;
  const words = say(WORDS);
  const answer = (accept: boolean): void => {
    client.send({ type: "answerInvite", accept });
    feed.invitations.take();
  };
  return (
    <div class="invitation panel" role="alert">
      <p>{words.invites(invitation.name)}</p>
      <button type="button" class="button primary" onClick={() => answer(true)}>
        {words.accept}
      </button>
      <button type="button" class="button" onClick={() => answer(false)}>{words.decline}</button>
    </div>
  );
}
