/** What stands between the player and the world: loading, a queue, a lost connection, a refusal. */

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ZONES } from "../../../shared/content/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Status } from "../../net/mod.ts";
import { islandArt } from "../icons/islands.ts";
import { Picture } from "../icons/picture.tsx";
import { Bar } from "../parts/bar.tsx";
import { useSession } from "../session.ts";
import { say } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { wordReason } from "../words/reasons.ts";
import { Curtain } from "./curtain.tsx";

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

function Retrying({ status }: { status: Extract<Status, { state: "retrying" }> }): VNode {
  const { client, game, clockMs } = useSession();
  const words = say(WORDS);
  const dueMs = useMemo(() => game.nowMs() + status.delayMs, [status]);
  const seconds = Math.max(1, Math.ceil(Math.min(status.delayMs, dueMs - clockMs.value) / 1000));
  return (
    <>
      <b role="status">{wordReason(status.reason)}</b>
      <span>{words.retrying(seconds, status.attempt)}</span>
      <button type="button" class="button" onClick={() => client.retryNow()}>{words.now}</button>
    </>
  );
}

function Queued({ status }: { status: Extract<Status, { state: "queued" }> }): VNode {
  const { client } = useSession();
  const words = say(WORDS);
  const { position, channel } = status;
  return (
    <>
      <b role="status">
        {channel === undefined ? words.queued(position) : words.queuedFor(position, channel)}
      </b>
      <span>{words.stay}</span>
      {channel !== undefined && (
        <button
          type="button"
          class="button"
          onClick={() => client.takeAnyChannel()}
        >
          {words.anyChannel}
        </button>
      )}
    </>
  );
}

function Progress(): VNode {
  const { status, mirror } = useSession();
  const words = say(WORDS);
  const current = status.value;
  if (current.state === "retrying") return <Retrying status={current} />;
  if (current.state === "queued") return <Queued status={current} />;
  const place = mirror.place.value;
  const text = current.state === "playing" && place
    ? words.building(say(ZONES[place.zone].name))
    : words.joining;
  return <b role="status">{text}</b>;
}

export function LoadingScreen(): VNode {
  const { view, clockMs, status, mirror } = useSession();
  const words = say(WORDS);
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
    <Curtain>
      <div class="loading">
        <Picture art={islandArt(mirror.place.value?.zone ?? "forest")} />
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
    </Curtain>
  );
}

/** Over a world that has stopped, while the client works on getting back. */
export function Reconnecting(): VNode {
  return (
    <div class="veil">
      <div class="reconnecting panel">
        <Progress />
      </div>
    </div>
  );
}

export function EndScreen({ reason }: { reason: string }): VNode {
  const words = say(WORDS);
  const { place } = useSession().game;
  return (
    <Curtain>
      <div class="verdict panel" role="alert">
        <h1>{words.ended}</h1>
        <p>{wordReason(reason)}</p>
        <div class="buttons">
          <a class="button primary" href={place ? `/play?channel=${place.channel}` : ""}>
            {reason === "replaced" ? words.playHere : say(TERMS).retry}
          </a>
          <a class="button" href="/">{say(TERMS).site}</a>
        </div>
      </div>
    </Curtain>
  );
}
