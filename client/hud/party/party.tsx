import type { VNode } from "preact";
import { islandName } from "../../../shared/content/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Game } from "../../net/mod.ts";
import { useHud } from "../context.ts";
import { Glyph, Icon } from "../icons/icon.tsx";
import { SYMBOLS } from "../icons/symbols.ts";
import { Bar } from "../parts/bar.tsx";
import { playerWindow } from "../people/player.tsx";
import { whereabouts } from "../people/whereabouts.tsx";
import { confirmWindow } from "../windows/confirm.tsx";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: { party: "Party", leader: "Party leader", leave: "Leave party" },
  pt: { party: "Grupo", leader: "Líder do grupo", leave: "Sair do grupo" },
});

type Member = Game["people"]["party"][number];

/** A crown, if this player leads the party. */
export function LeaderMark({ name }: { name: string }): VNode | null {
  const leader = useHud().game.people.party.find(({ rank }) => rank === "leader");
  if (leader?.name !== name) return null;
  return (
    <span class="leader-mark" role="img" aria-label={t(WORDS).leader}>
      <Icon art={SYMBOLS.crown} />
    </span>
  );
}

/** Health for a member on this channel. For any other, the island, or on this one the channel. */
function MemberFrame({ member }: { member: Member }): VNode {
  const { game, windows } = useHud();
  const { name, zone, channel } = member;
  const here = game.party.find((it) => it.name === name);
  const place = channel === 0
    ? whereabouts(member)
    : zone === game.place!.zone
    ? t(TERMS).channel(channel)
    : t(islandName(zone));
  return (
    <button
      type="button"
      class={`party-member glass ${!here && channel === 0 ? "offline" : ""}`}
      onClick={() => windows.open(playerWindow(name))}
    >
      <b class="level">{(here ?? member).level}</b>
      <span class="person-name">
        <bdi class="unit-name">{name}</bdi>
        <LeaderMark name={name} />
      </span>
      {here
        ? <Bar kind="health" label={t(TERMS).hp} value={here.hp} max={here.maxHp} text="" />
        : <small title={whereabouts(member)}>{place}</small>}
    </button>
  );
}

export function PartyFrames(): VNode | null {
  const { game: { people, self }, client, windows } = useHud();
  if (people.party.length === 0 || !self) return null;
  const words = t(WORDS);
  const send = (): unknown => client.request({ type: "leaveGroup", kind: "party" });
  const leave = (): void => windows.open(confirmWindow(words.leave, t(TERMS).leaving, send));
  return (
    <section class="party" aria-label={words.party}>
      {people.party.filter(({ name }) => name !== self.name).map((member) => (
        <MemberFrame key={member.name} member={member} />
      ))}
      <button type="button" class="party-leave glass" aria-label={words.leave} onClick={leave}>
        <Glyph name="leave" />
        <span>{words.leave}</span>
      </button>
    </section>
  );
}
