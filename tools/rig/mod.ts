/**
 * A real channel and real clients with no socket, database or clock between them, so that an hour
 * of play takes seconds and the same seed plays the same game.
 */

import { Channel, type ChannelParts } from "../../channel/channel.ts";
import { createWorld, type World } from "../../channel/sim/mod.ts";
import { DEFAULT_SETTINGS } from "../../platform/realm/settings.ts";
import { PROTOCOL_VERSION, ticksOf } from "../../shared/constants.ts";
import { ZONES } from "../../shared/content/mod.ts";
import type { ZoneKey } from "../../shared/terrain/mod.ts";
import { surroundingsOf } from "../bots/surroundings.ts";
import { MemorySocial } from "./memory_social.ts";
import { characterFrom, MemoryStore, type Sketch } from "./memory_store.ts";
import { Visitor } from "./visitor.ts";

export type { Sketch, Visitor };

/** A tenth of a second, as with a real database. */
const COMMIT_PERIOD_TICKS = 3;

export class Rig {
  readonly world: World;
  readonly channel: Channel;
  readonly store: MemoryStore = new MemoryStore();
  readonly visitors: Visitor[] = [];

  constructor(
    seed = 1,
    zone: ZoneKey = "forest",
    createSocial: ChannelParts["createSocial"] = () => new MemorySocial(),
    mobs?: number,
  ) {
    this.world = createWorld(surroundingsOf(zone, ZONES[zone].seed).terrain, [seed], mobs);
    this.channel = new Channel({
      world: this.world,
      store: this.store,
      capacity: 2000,
      createSocial,
    });
  }

  /** Makes a character and brings it into the world, which takes a tick. */
  join(sketch: Sketch = {}): Promise<Visitor> {
    const characterId = this.store.characters.size + 1;
    const character = characterFrom(sketch, characterId, this.world.terrain.zone);
    this.store.characters.set(characterId, character);
    return this.rejoin(characterId);
  }

  async rejoin(characterId: number): Promise<Visitor> {
    const visitor = new Visitor(this.channel, characterId);
    this.visitors.push(visitor);
    visitor.send({
      type: "hello",
      version: PROTOCOL_VERSION,
      fingerprint: this.channel.fingerprint,
    });
    // The store answers in a microtask.
    await Promise.resolve();
    this.tick();
    return visitor;
  }

  /** The player closes its page. */
  leave(visitor: Visitor): void {
    this.visitors.splice(this.visitors.indexOf(visitor), 1);
    visitor.session.closed();
  }

  /** From the next tick, it is this day since 1970. */
  setDay(day: number): void {
    const { rates, gifts } = this.world;
    this.channel.setRealm({
      settings: DEFAULT_SETTINGS,
      events: [],
      content: "",
      rates,
      gifts,
      day,
    });
  }

  tick(): void {
    for (const visitor of this.visitors) visitor.sendDueInput();
    if (this.world.tick % COMMIT_PERIOD_TICKS === 0) this.store.flush(this.channel.listener);
    this.channel.tick();
  }

  /** Ticks until `isDone`, which is called before each tick, or for this long. Tells which. */
  run(seconds: number, isDone: () => unknown = () => false): boolean {
    for (let left = ticksOf(seconds); left > 0; left--) {
      if (isDone()) return true;
      this.tick();
    }
    return Boolean(isDone());
  }
}
