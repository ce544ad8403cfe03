/** What the player may do about another's friendship, membership or rank. */

import { type GroupKind, mayRemove, maySetRanks } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Request } from "../../net/mod.ts";
import type { Hud } from "../context.ts";
import { requestOnce } from "../requests.tsx";
import { confirmWindow } from "../windows/confirm.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { isolate, t } from "../words/language.ts";

const WORDS = catalogue({
  en: {
    unfriend: "Remove friend",
    unfriending: (name: string) => `You and ${name} will leave each other's list of friends.`,
    remove: { party: "Remove from party", guild: "Remove from guild" },
    removing: (name: string) => `${name} will need a new invitation to come back.`,
    lead: { party: "Make party leader", guild: "Make guild leader" },
    leading: (name: string) => `${name} will lead in your place, and you can't undo this.`,
    officer: "Make officer",
    member: "Make member",
  },
  pt: {
    unfriend: "Desfazer amizade",
    unfriending: (name) => `Você e ${name} sairão da lista de amigos um do outro.`,
    remove: { party: "Remover do grupo", guild: "Remover da guilda" },
    removing: (name) => `${name} vai precisar de um novo convite para voltar.`,
    lead: { party: "Tornar líder do grupo", guild: "Tornar líder da guilda" },
    leading: (name) => `${name} vai liderar no seu lugar, e você não poderá desfazer isso.`,
    officer: "Tornar oficial",
    member: "Tornar membro",
  },
});

export interface Action {
  readonly label: string;
  readonly act: () => void;
}

/** An action that asks first, and then returns to the open window, or to `back`. */
export function confirmed(
  { windows, client }: Hud,
  label: string,
  consequence: string,
  request: Request,
  back?: WindowDefinition,
): Action {
  const send = (): unknown => client.request(request);
  return {
    label,
    act: () => windows.open(confirmWindow(label, consequence, send, back ?? windows.current.value)),
  };
}

export function unfriendAction(hud: Hud, name: string, back?: WindowDefinition): Action {
  const { unfriend, unfriending } = t(WORDS);
  return confirmed(hud, unfriend, unfriending(isolate(name)), { type: "unfriend", name }, back);
}

/** What the player's rank allows. The server checks it again. */
export function memberActions(hud: Hud, kind: GroupKind, name: string): Action[] {
  const { people, self } = hud.game;
  const members = kind === "party" ? people.party : people.guild?.members ?? [];
  const [own, other] = [self?.name, name].map((name) => members.find((it) => it.name === name));
  if (!own || !other) return [];
  const words = t(WORDS);
  const actions: Action[] = [];
  if (maySetRanks(own.rank)) {
    if (kind === "guild") {
      const rank = other.rank === "member" ? "officer" : "member";
      const act = (): unknown => requestOnce(hud, { type: "setRank", kind, name, rank });
      actions.push({ label: words[rank], act });
    }
    const request = { type: "setRank", kind, name, rank: "leader" } as const;
    actions.push(confirmed(hud, words.lead[kind], words.leading(isolate(name)), request));
  }
  if (mayRemove(own.rank, other.rank)) {
    const request = { type: "removeMember", kind, name } as const;
    actions.push(confirmed(hud, words.remove[kind], words.removing(isolate(name)), request));
  }
  return actions;
}
