import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { catalogue } from "../../../ui/mod.ts";
import { type Hud, useHud } from "../context.ts";
import { COMMAND_NAMES } from "../words/keys.ts";
import { t } from "../words/language.ts";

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

function sample({ client, game, view }: Hud, framesPerSecond: number, rate: number): Sample {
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

export function DebugOverlay(): VNode {
  const hud = useHud();
  const latest = useSignal(sample(hud, 0, 0));
  useEffect(() => {
    const { traffic } = hud.client;
    let since = { ms: hud.clockMs.peek(), bytes: traffic.bytes, frames: 0 };
    return hud.clockMs.subscribe((nowMs) => {
      const seconds = (nowMs - since.ms) / 1000;
      if (seconds > 0) since.frames++;
      if (nowMs - since.ms < SAMPLE_MS) return;
      const rate = (traffic.bytes - since.bytes) / seconds;
      latest.value = sample(hud, since.frames / seconds, rate);
      since = { ms: nowMs, bytes: traffic.bytes, frames: 0 };
    });
  }, []);
  return (
    <dl class="debug-overlay" aria-label={t(COMMAND_NAMES).debug}>
      {Object.entries(t(LABELS)).map(([key, label]) => (
        <div key={key}>
          <dt>{label}</dt>
          <dd>{latest.value[key as keyof Sample]}</dd>
        </div>
      ))}
    </dl>
  );
}
