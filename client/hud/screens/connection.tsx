/** What is shown in place of the game: loading, a queue, a lost connection, a final error. */

import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ZONES } from "../../../shared/content/mod.ts";
import { catalogue, Logo } from "../../../ui/mod.ts";
import type { Status } from "../../net/mod.ts";
import { useHud } from "../context.ts";
import { Icon } from "../icons/icon.tsx";
import { islandArt } from "../icons/islands.ts";
import { Bar } from "../parts/bar.tsx";
import { Button } from "../parts/buttons.tsx";
import { sanctionText } from "../staff/sanctions.ts";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { reasonText } from "../words/reasons.ts";

const WORDS = catalogue({
  en: {
    joining: "Connecting…",
    building: (island: string) => `Raising ${island}…`,
    loading: "Loading",
    queued: (position: number) => `You are number ${position} in the queue.`,
    queuedFor: (position: number, channel: number) =>
      `You are number ${position} in the queue for channel ${channel}.`,
    stay: "Keep this page open: you will be let in as soon as there is room.",
    retrying: (seconds: number, attempt: number) =>
      `Trying again in ${seconds} s (attempt ${attempt}).`,
    anyChannel: "Take any channel",
    now: "Try now",
    ended: "Disconnected",
    playHere: "Play here",
    noWebgl: "This browser can't draw the island",
    webglCause: "Ilha needs WebGL 2, which is missing or turned off here. These usually mend it:",
    webglRemedies: [
      "Turn on hardware acceleration in the browser's settings, and restart it.",
      "Update the browser, or try a recent Chrome, Edge, Firefox or Safari.",
      "Update the graphics driver, and allow WebGL if an extension blocks it.",
    ],
    tips: [
      "Your weapon decides your skills, and you can change it at any time.",
      "The first three refinements never fail.",
      "Everybody who helps in a fight gets experience and loot.",
      "Creatures grow stronger the farther you go from the village.",
      "Pick a place on the map, and you will walk there.",
    ],
  },
  pt: {
    joining: "Conectando…",
    building: (island) => `Erguendo ${island}…`,
    loading: "Carregando",
    queued: (position) => `Você é o número ${position} na fila.`,
    queuedFor: (position, channel) => `Você é o número ${position} na fila do canal ${channel}.`,
    stay: "Deixe esta página aberta: você entra assim que houver vaga.",
    retrying: (seconds, attempt) => `Nova tentativa em ${seconds} s (tentativa ${attempt}).`,
    anyChannel: "Entrar em qualquer canal",
    now: "Tentar agora",
    ended: "Sem conexão",
    playHere: "Jogar aqui",
    noWebgl: "Este navegador não consegue desenhar a ilha",
    webglCause:
      "O Ilha precisa de WebGL 2, que está ausente ou desativado aqui. Isto costuma resolver:",
    webglRemedies: [
      "Ative a aceleração de hardware nas configurações do navegador e reinicie-o.",
      "Atualize o navegador ou use uma versão recente do Chrome, Edge, Firefox ou Safari.",
      "Atualize o driver de vídeo e libere o WebGL se alguma extensão o bloquear.",
    ],
    tips: [
      "Sua arma define suas habilidades, e você pode trocá-la quando quiser.",
      "Os três primeiros refinos nunca falham.",
      "Todos que ajudam em uma luta ganham experiência e itens.",
      "As criaturas ficam mais fortes conforme você se afasta da vila.",
      "Escolha um lugar no mapa para andar até lá.",
    ],
  },
});

/** The share of the loading bar that connecting fills. */
const CONNECTED_PERCENT = 15;

/** Covers the whole page, when there is no world to show. */
function FullPage({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="full-page">
      <Logo />
      {children}
    </div>
  );
}

function Retrying({ status }: { status: Extract<Status, { state: "retrying" }> }): VNode {
  const { client, game, clockMs } = useHud();
  const words = t(WORDS);
  const dueMs = useMemo(() => game.nowMs() + status.delayMs, [status]);
  const seconds = Math.max(1, Math.ceil(Math.min(status.delayMs, dueMs - clockMs.value) / 1000));
  return (
    <>
      <b role="status">{reasonText(status.reason)}</b>
      <span>{words.retrying(seconds, status.attempt)}</span>
      <Button onClick={() => client.retryNow()}>{words.now}</Button>
    </>
  );
}

function Queued({ status }: { status: Extract<Status, { state: "queued" }> }): VNode {
  const { client } = useHud();
  const words = t(WORDS);
  const { position, channel } = status;
  return (
    <>
      <b role="status">
        {channel === undefined ? words.queued(position) : words.queuedFor(position, channel)}
      </b>
      <span>{words.stay}</span>
      {channel !== undefined && (
        <Button onClick={() => client.takeAnyChannel()}>{words.anyChannel}</Button>
      )}
    </>
  );
}

function Progress(): VNode {
  const { status, game } = useHud();
  const words = t(WORDS);
  const current = status.value;
  if (current.state === "retrying") return <Retrying status={current} />;
  if (current.state === "queued") return <Queued status={current} />;
  const place = game.place;
  const text = current.state === "playing" && place
    ? words.building(t(ZONES[place.zone].name))
    : words.joining;
  return <b role="status">{text}</b>;
}

export function LoadingScreen(): VNode {
  const { view, clockMs, status, game, feed } = useHud();
  useLayoutEffect(() => {
    feed.setCovered(true);
    return () => feed.setCovered(false);
  }, []);
  const words = t(WORDS);
  const tip = useMemo(() => Math.floor(Math.random() * words.tips.length), []);
  const percent = useComputed(() => {
    clockMs.value;
    const { state } = status.value;
    // A bar that stands still through a queue or an outage would look like a hung page.
    if (state === "queued" || state === "retrying") return undefined;
    if (state !== "playing") return CONNECTED_PERCENT / 3;
    return Math.round(CONNECTED_PERCENT + (100 - CONNECTED_PERCENT) * view.progress);
  }).value;
  return (
    <FullPage>
      <div class="loading">
        <Icon art={islandArt(game.place?.zone ?? "forest")} />
        {percent !== undefined && (
          <Bar
            kind="activity"
            label={words.loading}
            value={percent}
            max={100}
            text={`${percent}%`}
          />
        )}
        <Progress />
        <p class="greeting">{words.tips[tip]}</p>
      </div>
    </FullPage>
  );
}

/** Covers the frozen world while the client reconnects. */
export function Reconnecting(): VNode {
  return (
    <div class="backdrop">
      <div class="reconnecting panel">
        <Progress />
      </div>
    </div>
  );
}

interface ErrorScreenProps {
  readonly title: string;
  readonly retryUrl: string;
  readonly retryLabel?: string;
  readonly children: ComponentChildren;
}

function ErrorScreen({ title, retryUrl, retryLabel, children }: ErrorScreenProps): VNode {
  return (
    <FullPage>
      <div class="error-panel panel" role="alert">
        <h1>{title}</h1>
        {children}
        <div class="buttons">
          <a class="button primary" href={retryUrl}>{retryLabel ?? t(TERMS).retry}</a>
          <a class="button" href="/">{t(TERMS).site}</a>
        </div>
      </div>
    </FullPage>
  );
}

export function EndScreen({ reason }: { reason: string }): VNode {
  const words = t(WORDS);
  const { game: { place }, feed: { dismissal } } = useHud();
  const retryUrl = place ? `/play?channel=${place.channel}` : "";
  const retryLabel = reason === "replaced" ? words.playHere : undefined;
  return (
    <ErrorScreen title={words.ended} retryUrl={retryUrl} retryLabel={retryLabel}>
      <p>{dismissal ? sanctionText(dismissal) : reasonText(reason)}</p>
    </ErrorScreen>
  );
}

export function NoWebgl(): VNode {
  const words = t(WORDS);
  return (
    <div class="hud">
      <ErrorScreen title={words.noWebgl} retryUrl="/play">
        <p>{words.webglCause}</p>
        <ul>{words.webglRemedies.map((remedy) => <li key={remedy}>{remedy}</li>)}</ul>
      </ErrorScreen>
    </div>
  );
}
