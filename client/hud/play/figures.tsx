import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { catalogue } from "../../../ui/mod.ts";
import { type Session, useSession } from "../session.ts";
import { COMMAND_NAMES } from "../words/keys.ts";
import { say } from "../words/language.ts";

const SAMPLE_MS = 1000;

const LABELS = catalogue({
  en: {
    frames: "Frames",
    ping: "Ping",
    received: "Received",
    entities: "Entities",
    chunks: "Chunks drawn",
    calls: "Draw calls",
    triangles: "Triangles",
    meshes: "Meshes",
    quality: "Quality",
    position: "Position",
  },
  pt: {
    frames: "Quadros",
    ping: "Latência",
    received: "Recebido",
    entities: "Entidades",
    chunks: "Setores visíveis",
    calls: "Chamadas",
    triangles: "Triângulos",
    meshes: "Malhas",
    quality: "Qualidade",
    position: "Posição",
  },
});

type Sample = Record<keyof typeof LABELS.en, string | number>;

function sample({ client, game, view }: Session, framesPerSecond: number, rate: number): Sample {
  const { stats } = view;
  return {
    frames: `${framesPerSecond.toFixed(0)}/s`,
    ping: `${client.traffic.pingMs} ms`,
    received: `${(rate / 1000).toFixed(1)} KB/s`,
    entities: game.entities.size,
    chunks: `${stats.chunksDrawn} / ${stats.chunksLoaded}`,
    calls: stats.drawCalls,
    triangles: stats.triangles,
    meshes: `${(stats.meshBytes / 1e6).toFixed(1)} MB`,
    quality: stats.quality,
    position: game.self ? `${game.self.x.toFixed(1)}, ${game.self.z.toFixed(1)}` : "",
  };
}

/** The debug overlay. */
export function Figures(): VNode {
  const session = useSession();
  const latest = useSignal(sample(session, 0, 0));
  useEffect(() => {
    const { traffic } = session.client;
    let since = { ms: session.clockMs.peek(), bytes: traffic.bytes, frames: 0 };
    return session.clockMs.subscribe((nowMs) => {
      const seconds = (nowMs - since.ms) / 1000;
      if (seconds > 0) since.frames++;
      if (nowMs - since.ms < SAMPLE_MS) return;
      const rate = (traffic.bytes - since.bytes) / seconds;
      latest.value = sample(session, since.frames / seconds, rate);
      since = { ms: nowMs, bytes: traffic.bytes, frames: 0 };
    });
  }, []);
  return (
    <dl class="figures" aria-label={say(COMMAND_NAMES).debug}>
      {Object.entries(say(LABELS)).map(([key, label]) => (
        <div key={key}>
          <dt>{label}</dt>
          <dd>{latest.value[key as keyof Sample]}</dd>
        </div>
      ))}
    </dl>
  );
}
