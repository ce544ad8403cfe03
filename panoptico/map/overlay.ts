/** Draws what lies on top of the ground: places, lines, mobs, players and their names. */

import { MobState } from "../../platform/portrait_format.ts";
import { Faction } from "../../shared/entity.ts";
import type { Layout, Spot } from "../../shared/terrain/types.ts";
import { themeValue } from "../components/format.ts";
import type { Frame } from "./camera.ts";
import type { Crowd, PlayerFigure } from "./crowd.ts";

const MAX_NAMES = 80;
const NAME_HEIGHT_PIXELS = 14;
/** Dusk over the ground, so that whoever is on it stands out. */
const SHADE = "rgb(6 24 44 / 0.24)";

export class Overlay {
  readonly #context: CanvasRenderingContext2D;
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

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
  }

  draw(frame: Frame, layout: Layout, crowd: Crowd, followed?: PlayerFigure): void {
    const context = this.#context;
    const theme = this.#theme;
    context.fillStyle = SHADE;
    context.fillRect(0, 0, frame.width, frame.height);
    context.lineJoin = context.lineCap = "round";
    context.textAlign = "center";
    this.#drawPlaces(frame, layout);
    this.#drawLines(frame, crowd.routes, theme.parchment, 1.75, [1, 4]);
    this.#drawLines(frame, crowd.chases, theme.health, 2.5, []);

    const size = Math.min(Math.max(frame.pixelsPerTile ** 0.45, 0.7), 3);
    const mobs = (state: MobState): Spot[] => crowd.mobs.filter((mob) => mob.state === state);
    this.#drawDots(frame, mobs(MobState.Asleep), 1.3 * size, "rgb(247 236 210 / 0.6)");
    this.#drawDots(frame, mobs(MobState.Awake), 1.8 * size, theme.gold, theme["ink-950"]);
    this.#drawDots(frame, mobs(MobState.Boss), 6 * size, theme.experience, "#fff");
    for (
      const [faction, colour] of [[Faction.Tide, theme.tide], [Faction.Ember, theme.ember]] as const
    ) {
      const players = crowd.players.filter((player) => player.faction === faction);
      this.#drawDots(frame, players, 7 * size, `${colour}38`);
      this.#drawDots(frame, players, 3.2 * size, colour, "#fff");
    }
    if (followed) this.#drawDots(frame, [followed], 8 * size, "transparent", theme.gold);
    this.#drawNames(frame, followed ? [followed, ...crowd.players] : crowd.players, 3.2 * size + 7);
  }

  #drawPlaces(frame: Frame, { village, lair }: Layout): void {
    const context = this.#context;
    context.font = `bold 14px ${this.#theme["font-display"]}`;
    for (const [name, area] of Object.entries({ Village: village, Lair: lair })) {
      const radius = area.radiusTiles * frame.pixelsPerTile;
      this.#drawDots(frame, [area], radius, "transparent", "rgb(255 227 154 / 0.6)");
      this.#write(name, frame.left(area.x), frame.top(area.z) + radius + 17, this.#theme.gold);
    }
  }

  #drawLines(
    frame: Frame,
    lines: readonly Spot[][],
    colour: string,
    width: number,
    dash: number[],
  ): void {
    const context = this.#context;
    context.beginPath();
    for (const line of lines) {
      line.forEach(({ x, z }, index) =>
        context[index === 0 ? "moveTo" : "lineTo"](frame.left(x), frame.top(z))
      );
    }
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
    context.setLineDash([]);
  }

  #drawDots(
    frame: Frame,
    spots: readonly Spot[],
    radius: number,
    fill: string,
    rim?: string,
  ): void {
    const context = this.#context;
    context.beginPath();
    for (const spot of spots) {
      if (!isInside(frame, spot, radius)) continue;
      const [left, top] = [frame.left(spot.x), frame.top(spot.z)];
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

  /** The first to ask for a place keeps it, so that names never pile up. */
  #drawNames(frame: Frame, players: readonly PlayerFigure[], liftPixels: number): void {
    this.#context.font = `bold 12px ${this.#theme.font}`;
    const placed: { left: number; top: number; reach: number }[] = [];
    for (const player of players.filter((each) => isInside(frame, each, 0))) {
      const [left, top] = [frame.left(player.x), frame.top(player.z) - liftPixels];
      const reach = this.#context.measureText(player.name).width / 2 + 3;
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
    const context = this.#context;
    context.strokeStyle = this.#theme["ink-950"];
    context.lineWidth = 3;
    context.strokeText(text, left, top);
    context.fillStyle = colour;
    context.fillText(text, left, top);
  }
}

function isInside(frame: Frame, { x, z }: Spot, marginPixels: number): boolean {
  return Math.abs(frame.left(x) - frame.width / 2) < frame.width / 2 + marginPixels &&
    Math.abs(frame.top(z) - frame.height / 2) < frame.height / 2 + marginPixels;
}
