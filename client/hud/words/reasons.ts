import type { ByeCode } from "../../../shared/protocol/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { t } from "./language.ts";

/** The errors of `/api/join` that are not also a channel's. */
type JoinError =
  | "signed_out"
  | "no_character"
  | "no_channel"
  | "unknown_channel"
  | "wrong_zone"
  | "wrong_version"
  | "bad_request"
  | "cross_site"
  | "too_slow"
  | "busy"
  | "internal";

export type Reason = ByeCode | JoinError | "lost" | "unreachable" | "stopped";

const REASONS = catalogue<Record<Reason, string>>({
  en: {
    wrongVersion: "This page and the server run different versions of the game.",
    wrong_version: "This page and the server run different versions of the game.",
    wrongTerrain: "This page and the server don't draw the same island.",
    malformed: "This page and the server did not understand each other.",
    flooding: "This page sent too many messages.",
    timedOut: "The connection was too slow.",
    replaced: "Your character is now being played in another window.",
    moved: "You are moving to another channel.",
    shuttingDown: "The channel is shutting down. Your character is saved.",
    full: "The channel is full.",
    unavailable: "Your character can't be loaded just now.",
    kicked: "The staff disconnected you.",
    banned: "This account is banned.",
    maintenance: "The realm is closed for maintenance.",
    signed_out: "You are signed out.",
    no_character: "This account has no character.",
    no_channel: "A channel is being opened for you.",
    unknown_channel: "That channel has closed.",
    wrong_zone: "That channel is on another island.",
    bad_request: "The server did not understand this page.",
    cross_site: "The server doesn't accept this page's address. Tell the realm's operator.",
    too_slow: "The connection was too slow.",
    busy: "The server is busy.",
    internal: "Something went wrong on the server.",
    lost: "The connection was lost.",
    unreachable: "The server does not answer.",
    stopped: "You have left the island.",
  },
  pt: {
    wrongVersion: "Esta página e o servidor usam versões diferentes do jogo.",
    wrong_version: "Esta página e o servidor usam versões diferentes do jogo.",
    wrongTerrain: "Esta página e o servidor não desenham a mesma ilha.",
    malformed: "Esta página e o servidor não se entenderam.",
    flooding: "Esta página enviou mensagens demais.",
    timedOut: "A conexão estava lenta demais.",
    replaced: "Seu personagem agora está sendo jogado em outra janela.",
    moved: "Você está indo para outro canal.",
    shuttingDown: "O canal está sendo desligado. Seu personagem foi salvo.",
    full: "O canal está cheio.",
    unavailable: "Não foi possível carregar seu personagem agora.",
    kicked: "A equipe desconectou você.",
    banned: "Esta conta foi banida.",
    maintenance: "O reino está fechado para manutenção.",
    signed_out: "Você saiu da conta.",
    no_character: "Esta conta não tem personagem.",
    no_channel: "Um canal está sendo aberto para você.",
    unknown_channel: "Esse canal foi fechado.",
    wrong_zone: "Esse canal fica em outra ilha.",
    bad_request: "O servidor não entendeu esta página.",
    cross_site: "O servidor não aceita o endereço desta página. Avise quem opera o reino.",
    too_slow: "A conexão estava lenta demais.",
    busy: "O servidor está ocupado.",
    internal: "Algo deu errado no servidor.",
    lost: "A conexão caiu.",
    unreachable: "O servidor não responde.",
    stopped: "Você deixou a ilha.",
  },
});

const UNKNOWN = catalogue({
  en: (code: string) => `The server refused, saying "${code}".`,
  pt: (code) => `O servidor recusou, dizendo "${code}".`,
});

/** Why the player is not in the world. A code from a newer server is shown as it came. */
export function reasonText(code: string): string {
  const reasons = t(REASONS);
  return Object.hasOwn(reasons, code) ? reasons[code as Reason] : t(UNKNOWN)(code);
}
