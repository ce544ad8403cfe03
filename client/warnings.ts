/** The circles of mobs' abilities, from warning to landing. They are both drawn and heard. */

import { TICK_SECONDS } from "../shared/constants.ts";
import type { Warning } from "../shared/content/abilities.ts";
import { Flag, NOBODY } from "../shared/entity.ts";
import type { ServerMessageOf } from "../shared/protocol/mod.ts";
import type { Spot } from "../shared/terrain/types.ts";
import type { Game, GameEvent } from "./net/mod.ts";

export const MAX_CIRCLES = 64;
/** A landing that is longer ago than this was missed, as in a hidden tab. */
const MISSED_MS = 600;

export interface Circle {
  readonly source: number;
  readonly kind: Warning;
  x: number;
  z: number;
  readonly radiusTiles: number;
  readonly safeTiles: number;
  readonly follows: number;
  /** Where its mob stood as it began. */
  readonly from: Spot;
  readonly startMs: number;
  readonly landMs: number;
  /** Later than the landing only for a pool. */
  readonly endMs: number;
  landed: boolean;
}

export interface WarningListener {
  begin(circle: Circle): void;
  land(circle: Circle): void;
  interrupt(source: number): void;
}

/** Goes by the game's clock, so that a warning is true at any frame rate. */
export class Warnings {
  /** Oldest first. At the limit, the oldest makes way. */
  circles: Circle[] = [];

  constructor(private readonly game: Game, private readonly listener: WarningListener) {}

  hear(event: GameEvent): void {
    if (event.type === "telegraph" || event.type === "casting") this.#begin(event);
    else if (event.type === "broken") this.#break(event.source);
    else if (event.type === "welcome") this.circles = [];
  }

  advance(): void {
    if (this.circles.length === 0) return;
    const nowMs = this.game.nowMs();
    for (const circle of this.circles) {
      if (circle.landed) continue;
      const { x, z } = this.game.entities.get(circle.follows) ?? circle;
      Object.assign(circle, { x, z, landed: nowMs >= circle.landMs });
      if (circle.landed && nowMs - circle.landMs < MISSED_MS) this.listener.land(circle);
    }
    this.circles = this.circles.filter(({ endMs }) => endMs > nowMs);
  }

  #begin(message: ServerMessageOf<"telegraph" | "casting">): void {
    const { kind = "strike", safeTiles = 0, lingerSeconds = 0, follows = NOBODY } = message;
    const { x, z } = this.game.entities.get(message.source) ?? message;
    const startMs = this.game.nowMs();
    const landMs = startMs + message.ticks * TICK_SECONDS * 1000;
    const times = { startMs, landMs, endMs: landMs + lingerSeconds * 1000, landed: false };
    const circle = { ...message, ...times, kind, safeTiles, follows, from: { x, z } };
    if (this.circles.push(circle) > MAX_CIRCLES) this.circles.shift();
    this.listener.begin(circle);
  }

  /** The channel ends the mob's pools too. It says the same of a mob that dies or gives up. */
  #break(source: number): void {
    this.advance();
    const flags = this.game.entities.get(source)?.flags ?? 0;
    const fightsOn = (flags & (Flag.Fighting | Flag.Dead)) === Flag.Fighting;
    const wasCasting = this.circles.some((it) => it.source === source && !it.landed);
    this.circles = this.circles.filter((it) => it.source !== source);
    if (fightsOn && wasCasting) this.listener.interrupt(source);
  }
}
