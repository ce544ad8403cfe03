/** The privacy page of a realm whose owner has written none. Keep it true when storage changes. */

import { SESSION_SECONDS } from "../../platform/accounts/mod.ts";
import type { Settings } from "../../platform/realm/mod.ts";
import { parseDuration } from "../../platform/values.ts";
import { type Language, LANGUAGE_TAGS } from "../../ui/mod.ts";

const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60], ["second", 1]] as const;
/** A channel keeps chat this long whatever the setting says. */
const LEAST_CHAT_SECONDS = 120;

/** Lengths of time, in words. */
interface Kept {
  readonly session: string;
  readonly chat: string;
}

const en = (kept: Kept): string => `
This realm runs Ilha. It asks for no e-mail address or real name, and its pages have no advertising or trackers.

## What is stored

- **Your account:** its name, a hash of its password, and when it was made and last played, until it is deleted.
- **Your character:** its progress, items, friends, party, guild and ignored players, until the account is deleted.
- **Your logins:** for ${kept.session}, or until you log out.
- **Chat, whispers included:** for ${kept.chat}, as evidence for reports.
- **Reports, with the chat that they quote, and what the staff did:** with no time limit.
- **A ledger of the items and coins that you gained and spent:** with no time limit.
- **Your network address:** as a hash for about an hour, to limit signups and password guesses.

## Who sees it

Anybody can see your character's name, level, faction, island and guild, and whether it is playing. The staff read reports. Whoever runs the realm can read the whole database, and may also keep backups, server logs and recordings of play and chat for longer than is said here.

## Cookies

Cookies keep you logged in, remember your language and carry a message to the next page. The game keeps your preferences in your browser.

## Your choices

You can delete your account on [its page](/account), unless it is banned.`;

const pt = (kept: Kept): string => `
Este reino usa o Ilha. Ele não pede e-mail nem nome real, e suas páginas não têm anúncios nem rastreadores.

## O que é guardado

- **Sua conta:** o nome, um hash da senha e quando foi criada e usada pela última vez, até ser excluída.
- **Seu personagem:** progresso, itens, amigos, grupo, guilda e jogadores ignorados, até a conta ser excluída.
- **Suas sessões:** por ${kept.session}, ou até você sair.
- **O chat, inclusive sussurros:** por ${kept.chat}, como prova para denúncias.
- **Denúncias, com o chat que citam, e o que a equipe fez:** sem prazo.
- **Um registro dos itens e moedas que você ganhou e gastou:** sem prazo.
- **Seu endereço de rede:** como hash por cerca de uma hora, para limitar cadastros e tentativas de senha.

## Quem vê

Qualquer pessoa pode ver o nome, o nível, a facção, a ilha e a guilda do seu personagem, e se ele está jogando. A equipe lê as denúncias. Quem mantém o reino pode ler todo o banco de dados, e pode guardar backups, logs do servidor e gravações do jogo e do chat por mais tempo do que se diz aqui.

## Cookies

Os cookies mantêm sua sessão, lembram seu idioma e levam uma mensagem à página seguinte. O jogo guarda suas preferências no seu navegador.

## Suas escolhas

Você pode excluir sua conta na [página dela](/account), a menos que esteja banida.`;

/** As in "36 hours" or "30 days". */
function lengthOf(language: Language, seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0)!;
  return (seconds / size)
    .toLocaleString(LANGUAGE_TAGS[language], { style: "unit", unit, unitDisplay: "long" });
}

/** In Markdown. */
export function defaultPrivacy(language: Language, settings: Settings): string {
  return { en, pt }[language]({
    session: lengthOf(language, SESSION_SECONDS),
    chat: lengthOf(language, Math.max(LEAST_CHAT_SECONDS, parseDuration(settings["keep-chat"]))),
  });
}
