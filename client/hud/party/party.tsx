import type { VNode } from "preact";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { Glyph } from "../icons/icon.tsx";
import { Bar } from "../parts/bar.tsx";
import { Button } from "../parts/buttons.tsx";
import { playerWindow } from "../people/player.tsx";
import { confirmWindow } from "../windows/confirm.tsx";
import { isolate, t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    party: "Party",
    leave: "Leave party",
    leaving: "You will need a new invitation to come back.",
    invites: (name: string) => `${isolate(name)} invites you to a party.`,
    accept: "Join",
    decline: "Decline",
  },
  pt: {
    party: "Grupo",
    leave: "Sair do grupo",
    leaving: "Você vai precisar de um novo convite para voltar.",
    invites: (name) => `${isolate(name)} convida você para um grupo.`,
    accept: "Entrar",
    decline: "Recusar",
  },
});

export function PartyFrames(): VNode | null {
  const { game, client, windows } = useHud();
  const others = game.party.filter(({ id }) => id !== game.selfId);
  if (others.length === 0) return null;
  const words = t(WORDS);
  const leave = (): void =>
    windows.open(
      confirmWindow(words.leave, words.leaving, () => client.send({ type: "leaveParty" })),
    );
  return (
    <section class="party" aria-label={words.party}>
      {others.map(({ name, level, hp, maxHp }) => (
        <button
          key={name}
          type="button"
          class="party-member glass"
          onClick={() => windows.open(playerWindow(name))}
        >
          <b class="level">{level}</b>
          <bdi class="unit-name">{name}</bdi>
          <Bar kind="health" label={t(TERMS).hp} value={hp} max={maxHp} text="" />
        </button>
      ))}
      <button type="button" class="party-leave glass" aria-label={words.leave} onClick={leave}>
        <Glyph name="leave" />
        <span>{words.leave}</span>
      </button>
    </section>
  );
}

export function Invitation(): VNode | null {
  const { feed, client } = useHud();
  const [invitation] = feed.invitations.entries;
  if (!invitation) return null;
  const words = t(WORDS);
  const answer = (accept: boolean): void => {
    client.send({ type: "answerInvite", accept });
    feed.invitations.take();
  };
  return (
    <div class="invitation panel" role="alert">
      <p>{words.invites(invitation.name)}</p>
      <Button tone="primary" onClick={() => answer(true)}>{words.accept}</Button>
      <Button onClick={() => answer(false)}>{words.decline}</Button>
    </div>
  );
}
