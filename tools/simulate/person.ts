/** Somebody at a keyboard, on a bad network. Some play as bots do, and some try things. */

import type { Channel } from "../../channel/channel.ts";
import { PROTOCOL_VERSION } from "../../shared/constants.ts";
import { WEAPON_KINDS } from "../../shared/content/mod.ts";
import { type ClientMessage, encodeClientMessage } from "../../shared/protocol/mod.ts";
import { Brain } from "../bots/brain.ts";
import type { Dice } from "./dice.ts";
import { Line } from "./line.ts";
import { Mischief } from "./mischief.ts";

/** Longer than the channel waits for a silent client. */
const LONGEST_STALL_TICKS = 400;

export interface Scene {
  readonly channel: Channel;
  readonly dice: Dice;
  readonly names: readonly string[];
}

interface Tab {
  readonly line: Line;
  readonly mischief: Mischief;
  /** Without one, it stays where it is and only makes mischief. */
  readonly brain?: Brain;
}

export class Person {
  #tabs: Tab[] = [];

  constructor(private readonly scene: Scene, readonly characterId: number) {}

  get lines(): Line[] {
    return this.#tabs.map(({ line }) => line);
  }

  /** Call before each tick. */
  act(): void {
    const { dice } = this.scene;
    this.#tabs = this.#tabs.filter(({ line }) => !line.session.isEnded);
    const isAway = this.#tabs.length === 0;
    if (isAway ? dice.chance(0.1) : dice.faultEvery("doubleLogins", 120)) this.#connect();
    for (const tab of this.#tabs) {
      this.#suffer(tab.line);
      if (tab.line.game.self) this.#play(tab);
      tab.line.carryUp();
    }
  }

  #connect(): void {
    const { channel, dice, names } = this.scene;
    const line = new Line(channel, this.characterId);
    const character = { weapon: dice.pick(WEAPON_KINDS), random: () => dice.fraction() };
    const brain = dice.chance(0.6) ? new Brain(line.game, line.send, character) : undefined;
    this.#tabs.push({ line, brain, mischief: new Mischief(line.game, dice, names) });
    dice.count("connections");
    if (dice.fault("silentConnections", 0.03)) return;
    line.send({ type: "hello", version: PROTOCOL_VERSION, fingerprint: channel.fingerprint });
  }

  #suffer(line: Line): void {
    const { channel, dice } = this.scene;
    const later = (): number =>
      channel.world.tick + dice.between(1, dice.pick([20, LONGEST_STALL_TICKS]));
    if (dice.faultEvery("lineStalls", 120)) line.upStalledUntil = later();
    if (dice.faultEvery("lineStalls", 120)) line.downStalledUntil = later();
    // A join is short, and a drop in the middle of it is the interesting one.
    if (dice.faultEvery("drops", line.session.player ? 90 : 5)) line.session.closed();
  }

  #play({ line, brain, mischief }: Tab): void {
    const { dice } = this.scene;
    brain?.think();
    if (dice.faultEvery("hostileRequests", brain ? 3 : 0.15)) line.send(mischief.next());
    if (dice.faultEvery("doubleSpends", brain ? 30 : 2)) mischief.doubleSpend().forEach(line.send);
    if (dice.faultEvery("garbage", 150)) line.sendBytes(this.#garble(mischief.next()));
    if (dice.faultEvery("floods", 400)) {
      for (let left = dice.pick([100, 700]); left > 0; left--) line.send(mischief.next());
    }
    if (dice.chance(0.02)) {
      const move = !brain && dice.chance(0.25) ? dice.between(1, 255) : 0;
      line.hold({ move, aim: dice.between(0, 255), jump: !brain && dice.chance(0.3) });
    }
  }

  #garble(message: ClientMessage): Uint8Array {
    const { dice } = this.scene;
    const bytes = encodeClientMessage(message);
    bytes[dice.between(0, bytes.length - 1)] = dice.between(0, 255);
    return dice.chance(0.5) ? bytes : bytes.subarray(0, dice.between(0, bytes.length));
  }
}
