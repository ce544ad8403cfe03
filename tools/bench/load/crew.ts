import { TICK_SECONDS, ticksOf } from "../../../shared/constants.ts";
import { WEAPON_KINDS } from "../../../shared/content/mod.ts";
import { PARTY_SIZE } from "../../../shared/rules/mod.ts";
import { InputSender } from "../../../client/net/input_sender.ts";
import { Brain } from "../../bots/mod.ts";
import { seededRandom } from "../random.ts";
import { nameOf, type Seat } from "./seats.ts";
import type { Link } from "./types.ts";

const READ_BEATS = ticksOf(0.2);
const ASK_BEATS = ticksOf(4);

/** One of a party of five that goes on one expedition after another, and fights as bots do. */
export class CrewMember {
  readonly #brain: Brain;
  readonly #sender = new InputSender();
  #beat: number;

  constructor(private readonly link: Link, private readonly seat: Seat) {
    const random = seededRandom(seat.number + 1);
    const weapon = WEAPON_KINDS[seat.number % WEAPON_KINDS.length];
    this.#brain = new Brain(link.game, (message) => link.send(message), { weapon, random });
    this.#beat = Math.floor(random() * ASK_BEATS);
    link.game.subscribe(({ type }) => type === "called" && link.send({ type: "embark" }));
  }

  /** Called 30 times a second. */
  beat(): void {
    const { link } = this;
    if (++this.#beat % READ_BEATS === 0) link.socket.wake();
    if (link.game.place!.islet) this.#brain.think();
    else if (this.#beat % ASK_BEATS === 0 && this.seat.crewPlace === 0) this.#lead();
    const frame = this.#sender.poll(this.#beat * 1001 * TICK_SECONDS, link.game.tick);
    if (frame) link.send(frame);
  }

  #lead(): void {
    const { link, seat } = this;
    const names = Array.from({ length: PARTY_SIZE }, (_, place) => nameOf(seat.number + place));
    const absent = names.slice(1).filter((name) => !link.game.party.some((it) => it.name === name));
    for (const name of absent) link.send({ type: "invite", name });
    if (absent.length === 0 && !link.game.expedition) {
      link.send({ type: "setOut", tier: 1, daily: false });
    }
  }
}
