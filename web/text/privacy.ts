/** The privacy page of a realm whose owner has written none. Keep it true when storage changes. */

import { SESSION_SECONDS } from "../../platform/accounts/mod.ts";
import type { Settings } from "../../platform/realm/mod.ts";
import { parseDuration } from "../../platform/values.ts";
import { EXPIRY_DAYS } from "../../shared/rules/mod.ts";
import { lengthOfTime } from "../../ui/durations.ts";
import type { Language } from "../../ui/mod.ts";

/** A channel keeps chat this long whatever the setting says. */
const LEAST_CHAT_SECONDS = 120;

/** Lengths of time, in words. */
interface Kept {
  readonly session: string;
  readonly chat: string;
  readonly addresses: string;
  /** These four may have no limit. */
  readonly reports?: string;
  readonly audit?: string;
  readonly ledger?: string;
  readonly scores?: string;
}

const NO_LIMIT = { en: "with no time limit", pt: "sem prazo" };

const en = (kept: Kept): string => `
This realm runs Ilha. It asks for no e-mail address or real name, and its pages have no advertising or trackers.

## What is stored

- **Your account:** its name, hashes of its password and recovery code, who invited it, and when it was made and last played, until it is deleted.
- **Your character:** its progress, titles, items, friends, party, guild and ignored players, until the account is deleted.
- **Your scores in the rankings:** ${
  kept.scores ? `for ${kept.scores} after their season ends` : NO_LIMIT.en
}.
- **Your letters and market orders:** for ${EXPIRY_DAYS} days at most.
- **Your logins:** for ${kept.session}, or until you log out.
- **Chat, whispers included:** for ${kept.chat}, as evidence for reports.
- **Reports, with the chat that they quote:** ${
  kept.reports ? `for ${kept.reports} after they are closed` : NO_LIMIT.en
}.
- **What the staff did and noted:** ${kept.audit ? `for ${kept.audit}` : NO_LIMIT.en}.
- **A ledger of the items and coins that you gained and spent, and whom you traded with:** ${
  kept.ledger ? `for ${kept.ledger}, and then as totals` : NO_LIMIT.en
}.
- **Your network address and a cookie of your browser:** as hashes, for ${kept.addresses} or while a bar on signups lasts. They show the staff which accounts have one in common, and not what it is.

## Who sees it

Anybody can see your character's name, level, faction, island, guild, scores and titles, and whether it is playing. The staff read reports. Whoever runs the realm can read the whole database, and may also keep backups, server logs and recordings of play and chat for longer than is said here.

## Cookies

Cookies keep you logged in, tell your browser from others, remember your language and your invitation, and carry a message to the next page. The game keeps your preferences in your browser.

## Your choices

On [your account's page](/account) you can download your data, and delete the account unless it is banned. Deleting also takes your name and words out of reports and the staff's records.`;

const pt = (kept: Kept): string => `
Este reino usa o Ilha. Ele não pede e-mail nem nome real, e suas páginas não têm anúncios nem rastreadores.

## O que é guardado

- **Sua conta:** o nome, hashes da senha e do código de recuperação, quem a convidou e quando foi criada e usada pela última vez, até ser excluída.
- **Seu personagem:** progresso, títulos, itens, amigos, grupo, guilda e jogadores ignorados, até a conta ser excluída.
- **Suas marcas no ranking:** ${
  kept.scores ? `por ${kept.scores} depois do fim da temporada` : NO_LIMIT.pt
}.
- **Suas cartas e ofertas no mercado:** por no máximo ${EXPIRY_DAYS} dias.
- **Suas sessões:** por ${kept.session}, ou até você sair.
- **O chat, inclusive sussurros:** por ${kept.chat}, como prova para denúncias.
- **Denúncias, com o chat que citam:** ${
  kept.reports ? `por ${kept.reports} depois de encerradas` : NO_LIMIT.pt
}.
- **O que a equipe fez e anotou:** ${kept.audit ? `por ${kept.audit}` : NO_LIMIT.pt}.
- **Um registro dos itens e moedas que você ganhou e gastou, e de com quem negociou:** ${
  kept.ledger ? `por ${kept.ledger}, e depois como totais` : NO_LIMIT.pt
}.
- **Seu endereço de rede e um cookie do seu navegador:** como hashes, por ${kept.addresses} ou enquanto durar um bloqueio de cadastros. Eles mostram à equipe quais contas têm um em comum, e não qual é.

## Quem vê

Qualquer pessoa pode ver o nome, o nível, a facção, a ilha, a guilda, as marcas e os títulos do seu personagem, e se ele está jogando. A equipe lê as denúncias. Quem mantém o reino pode ler todo o banco de dados, e pode guardar backups, logs do servidor e gravações do jogo e do chat por mais tempo do que se diz aqui.

## Cookies

Os cookies mantêm sua sessão, distinguem seu navegador de outros, lembram seu idioma e seu convite, e levam uma mensagem à página seguinte. O jogo guarda suas preferências no seu navegador.

## Suas escolhas

Na [página da sua conta](/account) você pode baixar seus dados e excluir a conta, a menos que esteja banida. Excluir também tira seu nome e suas palavras das denúncias e dos registros da equipe.`;

/** In Markdown. */
export function defaultPrivacy(language: Language, settings: Settings): string {
  const words = (seconds: number): string => lengthOfTime(language, seconds);
  const limit = (time: string): string | undefined =>
    time === "forever" ? undefined : words(parseDuration(time));
  return { en, pt }[language]({
    session: words(SESSION_SECONDS),
    chat: words(Math.max(LEAST_CHAT_SECONDS, parseDuration(settings["keep-chat"]))),
    addresses: words(parseDuration(settings["keep-addresses"])),
    reports: limit(settings["keep-reports"]),
    audit: limit(settings["keep-audit"]),
    ledger: limit(settings["keep-ledger"]),
    scores: limit(settings["keep-scores"]),
  });
}
