/** A real channel among faults. The same settings play the same run, to the bit. */

import { Channel } from "../../channel/channel.ts";
import type { ChannelCommand } from "../../channel/persist/mod.ts";
import { createWorld, type World } from "../../channel/sim/mod.ts";
import { ticksOf } from "../../shared/constants.ts";
import { ITEMS, ZONE_KEYS } from "../../shared/content/mod.ts";
import { MAX_LEVEL } from "../../shared/rules/mod.ts";
import { DEFAULT_SEEDS } from "../../shared/terrain/mod.ts";
import { surroundingsOf } from "../bots/surroundings.ts";
import { SILENCE } from "../rig/silence.ts";
import { Books } from "./books.ts";
import { createCharacter, somewhere } from "./cast.ts";
import { Dice } from "./dice.ts";
import { FaultyStore } from "./faulty_store.ts";
import { checkNumbers, checkWalls } from "./invariants/bodies.ts";
import { ItemAudit } from "./invariants/items.ts";
import { checkEmpty, checkLeases } from "./invariants/leases.ts";
import { checkView } from "./invariants/views.ts";
import { Person } from "./person.ts";

/** Longer than the longest stall, a takeover and a fight's linger, one after another. */
const SETTLE_TICKS = ticksOf(40);
/** A store's answer reaches the inbox within this many promises. */
const PROMISE_HOPS = 4;

export class Simulation {
  readonly world: World;
  readonly channel: Channel;
  readonly dice: Dice;
  readonly books: Books = new Books();
  readonly store: FaultyStore;
  readonly people: Person[] = [];
  readonly #audit: ItemAudit;

  /** The seed also chooses the island. */
  constructor(seed: number, players: number) {
    const zone = ZONE_KEYS[seed % ZONE_KEYS.length];
    const { terrain } = surroundingsOf(zone, DEFAULT_SEEDS[zone]);
    const dice = this.dice = new Dice([seed, 1]);
    const world = this.world = createWorld(terrain, [seed]);
    const store = this.store = new FaultyStore(this.books, dice);
    // One seat short, so that somebody is often turned away.
    const capacity = Math.max(2, players - 1);
    const channel = this.channel = new Channel({
      ...{ world, store, capacity },
      createSocial: () => SILENCE,
    });
    this.#audit = new ItemAudit(world, this.books);
    const names: string[] = [];
    for (let characterId = 1; characterId <= players; characterId++) {
      const character = createCharacter(characterId, terrain, dice);
      this.books.characters.set(characterId, character);
      names.push(character.name);
      this.people.push(new Person({ channel, dice, names }, characterId));
    }
  }

  /** Throws `Violation`, or whatever the channel throws. */
  async tick(): Promise<void> {
    for (const person of this.people) person.act();
    if (this.dice.faultEvery("commands", 10)) this.channel.listener.command(this.#command());
    if (this.dice.faultEvery("journeys", 2)) this.#playElsewhere();
    await this.#advance();
  }

  /** Ends the faults and every connection, and checks that nothing stays behind. */
  async finish(): Promise<void> {
    this.dice.calm = true;
    for (const { session } of this.people.flatMap(({ lines }) => lines)) session.closed();
    for (let left = SETTLE_TICKS; left > 0; left--) await this.#advance();
    checkEmpty(this.channel, this.store);
  }

  check(): void {
    const { world } = this;
    checkNumbers(world);
    checkWalls(world);
    this.#audit.check();
    checkLeases(this.channel, this.store);
    for (const { lines } of this.people) for (const line of lines) checkView(world, line);
  }

  async #advance(): Promise<void> {
    this.store.advance(this.channel.listener);
    for (let hop = 0; hop < PROMISE_HOPS; hop++) await undefined;
    this.channel.tick();
    for (const { lines } of this.people) for (const line of lines) line.carryDown();
    this.check();
    this.#countDeeds();
  }

  #countDeeds(): void {
    const { operations, told } = this.world.outbox;
    for (const { reason } of operations) this.dice.count(`${reason}Operations`);
    for (const { message } of told) if (message.type === "died") this.dice.count("deaths");
  }

  /** A character that is not here is saved somewhere else on the island. */
  #playElsewhere(): void {
    const { characterId } = this.dice.pick(this.people);
    if (this.store.queue.get(characterId)) return;
    const character = this.books.characters.get(characterId)!;
    const state = { ...character.state, position: somewhere(this.world.terrain, this.dice) };
    this.books.characters.set(characterId, { ...character, state });
  }

  #command(): ChannelCommand {
    const { dice } = this;
    const { characterId } = dice.pick(this.people);
    if (dice.chance(0.03)) return { kind: "maintenance", seconds: 0 };
    if (dice.chance(0.5)) {
      const gift = {
        item: dice.pick(ITEMS).key,
        refine: dice.pick([0, 3]),
        count: dice.pick([1, 50]),
      };
      this.#audit.gifts.push(gift);
      return { kind: "give", characterId, ...gift };
    }
    return dice.pick<ChannelCommand>([
      { kind: "kick", characterId, reason: "kicked" },
      { kind: "unstick", characterId },
      { kind: "set_level", characterId, level: dice.between(1, MAX_LEVEL) },
      { kind: "spawn_boss" },
    ]);
  }
}
