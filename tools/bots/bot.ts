import { answerCall } from "../../client/net/calls.ts";
import { GameClient, siteTickets } from "../../client/net/mod.ts";
import { WEAPON_KINDS } from "../../shared/content/mod.ts";
import { type BotProfile, Brain } from "./brain.ts";
import { Dealing } from "./dealing.ts";
import { Socialising, type SocialProfile } from "./socialising.ts";
import { keepTally, type Tally } from "./tally.ts";

const THINK_EVERY_MS = 100;

export interface BotOptions extends Partial<BotProfile & SocialProfile> {
  readonly siteUrl: string;
  readonly name: string;
  /** A `Cookie` header that is signed in. */
  readonly cookie: string;
  /** Joins and does nothing, for a caller that drives `client` itself. */
  readonly idle?: boolean;
  readonly channel?: number;
}

/** A headless player, on the same client that the browser uses. It joins at once. */
export class Bot implements AsyncDisposable {
  readonly name: string;
  readonly client: GameClient;
  readonly tally: Tally;
  readonly dealing?: Dealing;
  /** How often it was welcomed into a channel. */
  joins = 0;
  /** Resolves, with the reason, when it has stopped or was refused for good. */
  readonly ended: Promise<string>;

  constructor({ siteUrl, name, cookie, idle, channel, ...profile }: BotOptions) {
    this.name = name;
    const client = this.client = new GameClient({ tickets: siteTickets(siteUrl, cookie), channel });
    this.tally = keepTally(client.game);
    client.game.subscribe((event) => {
      if (event.type === "welcome" && !event.again) this.joins++;
      if (event.type === "called" && !idle) answerCall(client, event);
    });
    const weapon = WEAPON_KINDS[Math.floor(Math.random() * WEAPON_KINDS.length)];
    const brain = idle ? undefined : new Brain(client.game, (message) => client.send(message), {
      weapon,
      random: Math.random,
      ...profile,
    });
    const { companions, random = Math.random } = profile;
    const socialising = brain && companions &&
      new Socialising(client, { ...profile, companions, random });
    const dealing = this.dealing = socialising && new Dealing(client, { companions, random });
    const timer = setInterval(() => {
      if (!this.isPlaying) return;
      if (!client.game.expedition) dealing?.think();
      if (!dealing?.isBusy) brain?.think();
      socialising?.think();
    }, THINK_EVERY_MS);
    this.ended = client.run().finally(() => clearInterval(timer));
  }

  get isPlaying(): boolean {
    return this.client.status.state === "playing";
  }

  async stop(): Promise<void> {
    this.client.stop();
    await this.ended;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop();
  }
}
