import { Controls, nextEnemy } from "./input/mod.ts";
import { GameClient, siteTickets } from "./net/mod.ts";
import { createView } from "./render/mod.ts";
import { Settings } from "./settings.ts";

const root = document.getElementById("game")!;
const canvas = document.createElement("canvas");
const overlay = document.createElement("div");
const loading = document.createElement("progress");
canvas.style.cssText = "position:fixed;inset:0;width:100%;height:100%;touch-action:none";
overlay.style.cssText = "position:fixed;inset:0;overflow:hidden;pointer-events:none";
loading.style.cssText = "position:fixed;top:50%;left:30%;width:40%";
root.replaceChildren(canvas, overlay, loading);

const settings = new Settings(() => localStorage);
const client = new GameClient({ tickets: siteTickets(location.origin) });
const view = createView({
  canvas,
  overlay,
  game: client.game,
  settings: { quality: settings.current.quality, reducedMotion: false },
});
const controls = new Controls({
  canvas,
  view,
  client,
  bindings: () => settings.current.keys,
  onCommand(command): void {
    const enemy = nextEnemy(client.game);
    if (command === "nextTarget" && enemy) client.send({ type: "target", id: enemy.id });
    if (command.startsWith("skill")) client.send({ type: "useSkill", index: +command[5] - 1 });
  },
  onPick(picked): void {
    if (picked.kind === "entity") return client.send({ type: "target", id: picked.id });
    if (picked.kind === "node") return client.send({ type: "gather", plant: picked.id });
    client.send({ type: "moveTo", x: picked.x, z: picked.z });
    view.markClick(picked.x, picked.z);
  },
  onHover: (picked) => canvas.style.cursor = picked && picked.kind !== "ground" ? "pointer" : "",
});

let lastMs = performance.now();
requestAnimationFrame(function frame(nowMs: number): void {
  const seconds = Math.max(0, nowMs - lastMs) / 1000;
  lastMs = nowMs;
  controls.frame(seconds);
  view.frame(seconds);
  loading.value = view.progress;
  loading.hidden = view.progress >= 1;
  requestAnimationFrame(frame);
});
client.run();
