/** Draws what lies on top of the ground: places, lines, mobs, players and their names. */

import { MobState } from "../../platform/portrait_format.ts";
import { Faction } from "../../shared/entity.ts";
import type { Layout, Spot } from "../../shared/terrain/types.ts";
import { themeValue } from "../components/format.ts";
import type { Viewport } from "./camera.ts";
import type { Markers, PlayerMarker } from "./markers.ts";

const MAX_NAMES = 80;
const NAME_HEIGHT_PIXELS = 14;
/** Darkens the ground, so that the markers stand out. */
const SHADE = "rgb(6 24 44 / 0.24)";

export class Overlay {
  readonly #theme = Object.fromEntries(
    [
      "ink-950",
      "parchment",
      "gold",
      "tide",
      "ember",
      "health",
      "experience",
      "font",
      "font-display",
    ]
      .map((name) => [name, themeValue(name)]),
  );

  constructor(private readonly context: CanvasRenderingContext2D) {}

  draw(viewport: Viewport, layout: Layout, markers: Markers, followed?: PlayerMarker): void {
    const context = this.context;
    const theme = this.#theme;
    context.fillStyle = SHADE;
    context.fillRect(0, 0, viewport.width, viewport.height);
    context.lineJoin = context.lineCap = "round";
    context.textAlign = "center";
    this.#drawPlaces(viewport, layout);
    this.#drawLines(viewport, markers.routes, theme.parchment, 1.75, [1, 4]);
    this.#drawLines(viewport, markers.chases, theme.health, 2.5, []);

    const size = Math.min(Math.max(viewport.pixelsPerTile ** 0.45, 0.7), 3);
    const mobs = (state: MobState): Spot[] => markers.mobs.filter((mob) => mob.state === state);
    this.#drawDots(viewport, mobs(MobState.Asleep), 1.3 * size, "rgb(247 236 210 / 0.6)");
    this.#drawDots(viewport, mobs(MobState.Awake), 1.8 * size, theme.gold, theme["ink-950"]);
    this.#drawDots(viewport, mobs(MobState.Boss), 6 * size, theme.experience, "#fff");
    for (
      const [faction, colour] of [[Faction.Tide, theme.tide], [Faction.Ember, theme.ember]] as const
    ) {
      const players = markers.players.filter((player) => player.faction === faction);
      this.#drawDots(viewport, players, 7 * size, `${colour}38`);
      this.#drawDots(viewport, players, 3.2 * size, colour, "#fff");
    }
    if (followed) this.#drawDots(viewport, [followed], 8 * size, "transparent", theme.gold);
    this.#drawNames(
      viewport,
      followed ? [followed, ...markers.players] : markers.players,
      3.2 * size + 7,
    );
  }

  #drawPlaces(viewport: Viewport, { village, lair }: Layout): void {
    const context = this.context;
    context.font = `bold 14px ${this.#theme["font-display"]}`;
    for (const [name, area] of Object.entries({ Village: village, Lair: lair })) {
      const radius = area.radiusTiles * viewport.pixelsPerTile;
      this.#drawDots(viewport, [area], radius, "transparent", "rgb(255 227 154 / 0.6)");
      this.#write(
        name,
        viewport.left(area.x),
        viewport.top(area.z) + radius + 17,
        this.#theme.gold,
      );
    }
  }

  #drawLines(
    viewport: Viewport,
    lines: readonly Spot[][],
    colour: string,
    width: number,
    dash: number[],
  ): void {
    const context = this.context;
    context.beginPath();
    for (const line of lines) {
      line.forEach(({ x, z }, index) =>
        context[index === 0 ? "moveTo" : "lineTo"](viewport.left(x), viewport.top(z))
      );
    }
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
    context.setLineDash([]);
  }

  #drawDots(
    viewport: Viewport,
    spots: readonly Spot[],
    radius: number,
    fill: string,
    rim?: string,
  ): void {
    const context = this.context;
    context.beginPath();
    for (const spot of spots) {
      if (!isInside(viewport, spot, radius)) continue;
      const [left, top] = [viewport.left(spot.x), viewport.top(spot.z)];
      context.moveTo(left + radius, top);
      context.arc(left, top, radius, 0, 2 * Math.PI);
    }
    if (rim) {
      context.strokeStyle = rim;
      context.lineWidth = 2;
      context.stroke();
    }
    context.fillStyle = fill;
    context.fill();
  }

  /** A name that would overlap an earlier one is left out. */
  #drawNames(viewport: Viewport, players: readonly PlayerMarker[], liftPixels: number): void {
    this.context.font = `bold 12px ${this.#theme.font}`;
    const placed: { left: number; top: number; reach: number }[] = [];
    for (const player of players.filter((each) => isInside(viewport, each, 0))) {
      const [left, top] = [viewport.left(player.x), viewport.top(player.z) - liftPixels];
      const reach = this.context.measureText(player.name).width / 2 + 3;
      const isCovered = placed.some((other) =>
        Math.abs(other.top - top) < NAME_HEIGHT_PIXELS &&
        Math.abs(other.left - left) < other.reach + reach
      );
      if (isCovered) continue;
      this.#write(player.name, left, top, player.hpPercent > 0 ? "#fff" : this.#theme.health);
      if (placed.push({ left, top, reach }) === MAX_NAMES) return;
    }
  }

  #write(text: string, left: number, top: number, colour: string): void {
    const context = this.context;
    context.strokeStyle = this.#theme["ink-950"];
    context.lineWidth = 3;
    context.strokeText(text, left, top);
    context.fillStyle = colour;
    context.fillText(text, left, top);
  }
}

function isInside(viewport: Viewport, { x, z }: Spot, marginPixels: number): boolean {
  return Math.abs(viewport.left(x) - viewport.width / 2) < viewport.width / 2 + marginPixels &&
    Math.abs(viewport.top(z) - viewport.height / 2) < viewport.height / 2 + marginPixels;
}
