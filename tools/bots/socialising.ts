/** A bot's friends, party and guild. It answers anybody's invitations, and invites only bots. */

import type { Entity, GameClient } from "../../client/net/mod.ts";
import { COIN } from "../../shared/content/mod.ts";
import { EntityKind } from "../../shared/entity.ts";
import type { ServerMessageOf } from "../../shared/protocol/mod.ts";
import { GUILD_FEE_COINS, type InvitationKind } from "../../shared/rules/mod.ts";
import { Controls } from "./controls.ts";

type Roster = ServerMessageOf<"partyRoster">["members"];
type Invitation = ServerMessageOf<"invitations">["received"][number];

const MEET_TILES = 20;
/** Bots stop inviting at these sizes, which leaves room for people. */
const SIZES: Readonly<Record<InvitationKind, number>> = { friend: 8, party: 3, guild: 30 };
const PARTY_LEVEL_GAP = 2;
const PAUSE_MS = 1000;
/** The time between invitations grows by half each time, from the first to the last. */
const INVITE_EVERY_MS = { first: 6000, last: 90_000 };
/** Nobody can invite one who is in a party, so a bot stays free this long for a new friend. */
const FREE_FOR_PERSON_MS = 120_000;
const TALK_EVERY_MS = 240_000;

const GUILD_PLACES = [
  "Harbour",
  "Summit",
  "Driftwood",
  "Lantern",
  "Meadow",
  "Reef",
  "North",
  "Fog",
];
const GUILD_BANDS = ["Rovers", "Wardens", "Crew", "Pilots", "Foragers", "Hunters", "League"];
const LINES = {
  party: ["Right behind you.", "Good fight.", "I could use some ore.", "Bora!", "Boa!"],
  guild: ["Hello, all.", "Who is up for the boss later?", "New blade at last.", "Boa caçada!"],
} as const;

export interface SocialProfile {
  /** The names of the bots that it may invite. Everybody else is taken for a person. */
  readonly companions: ReadonlySet<string>;
  /** Founds a guild once it has the fee. */
  readonly isFounder?: boolean;
  /** Joins no party of bots, so that a person can always invite it. */
  readonly isLoner?: boolean;
  readonly random: () => number;
}

export class Socialising {
  readonly #client: GameClient;
  readonly #profile: SocialProfile;
  readonly #controls: Controls;
  #idleUntilMs = Infinity;
  #inviteEveryMs: number = INVITE_EVERY_MS.first;
  #inviteAtMs = 0;
  #foundAtMs = 0;
  #freeUntilMs = 0;
  #talkAtMs: number;

  constructor(client: GameClient, profile: SocialProfile) {
    const { game } = this.#client = client;
    this.#profile = profile;
    this.#controls = new Controls(game, (message) => client.send(message), profile.random);
    this.#talkAtMs = game.nowMs() + profile.random() * TALK_EVERY_MS;
    // It waits for its lists, of which this is the last.
    const unsubscribe = game.subscribe(({ type }) => {
      if (type !== "invitations") return;
      this.#idleUntilMs = 0;
      this.#inviteAtMs = game.nowMs() + (0.5 + profile.random()) * INVITE_EVERY_MS.first;
      unsubscribe();
    });
  }

  /** Call often. It does one thing at a time, and pauses after each. */
  async think(): Promise<void> {
    const { game } = this.#client;
    const nowMs = game.nowMs();
    if (!game.self || nowMs < this.#idleUntilMs) return;
    this.#idleUntilMs = Infinity;
    const [invitation] = game.people.invitations.received;
    if (invitation) await this.#answer(invitation);
    else if (nowMs >= this.#foundAtMs && this.#canFound()) await this.#found();
    else if (nowMs >= this.#inviteAtMs) await this.#invite();
    else if (nowMs >= this.#talkAtMs) await this.#talk();
    this.#idleUntilMs = game.nowMs() + PAUSE_MS;
  }

  async #answer({ kind, name }: Invitation): Promise<void> {
    const client = this.#client;
    const isFromBot = this.#profile.companions.has(name);
    if (kind !== "guild" && !isFromBot) await this.#leaveBots();
    const wants = { friend: true, party: this.#partiesWithBots(), guild: !this.#canFound() };
    const accept = !isFromBot || wants[kind];
    const answer = await client.request({ type: "answer", kind, name, accept });
    // An invitation that can't be accepted would stay open.
    if (answer.type === "refused" && accept) {
      await client.request({ type: "answer", kind, name, accept: false });
    }
  }

  /** Its own invitations go too, or other bots would follow it into a person's party. */
  async #leaveBots(): Promise<void> {
    const client = this.#client;
    const { party, invitations } = client.game.people;
    this.#freeUntilMs = client.game.nowMs() + FREE_FOR_PERSON_MS;
    if (!this.#areBots(party)) return;
    for (const { kind, name } of invitations.sent) {
      if (kind === "party") await client.request({ type: "withdraw", kind, name });
    }
    if (party.length > 0) await client.request({ type: "leaveGroup", kind: "party" });
  }

  #partiesWithBots(): boolean {
    return !this.#profile.isLoner && this.#client.game.nowMs() >= this.#freeUntilMs;
  }

  #canFound(): boolean {
    return this.#profile.isFounder === true && !this.#client.game.people.guild &&
      this.#controls.countOf(COIN) >= GUILD_FEE_COINS;
  }

  async #found(): Promise<void> {
    const client = this.#client;
    const [place, band] = [this.#controls.pick(GUILD_PLACES), this.#controls.pick(GUILD_BANDS)];
    const tag = place.slice(0, 2) + band[0];
    const guild = { type: "foundGuild", name: `${place} ${band}`, tag } as const;
    const answer = await client.request(guild);
    if (answer.type === "refused" && answer.code === "noCharter") {
      await client.request({ type: "buyCharter" });
      await client.request(guild);
    }
    // If the name was taken, it tries another later.
    this.#foundAtMs = client.game.nowMs() + this.#inviteEveryMs;
  }

  async #invite(): Promise<void> {
    const controls = this.#controls;
    const { game, self } = controls;
    const { friends, party, guild, invitations } = game.people;
    const met = controls.around(EntityKind.Player, MEET_TILES)
      .filter((other) => other !== self && this.#profile.companions.has(other.name));
    const invite = async (
      kind: InvitationKind,
      known: readonly { name: string }[],
      suits: (other: Entity) => boolean,
    ): Promise<void> => {
      const counted = [...known, ...invitations.sent.filter((open) => open.kind === kind)];
      const others = met.filter(suits).filter(({ name }) => !counted.some((o) => o.name === name));
      if (counted.length >= SIZES[kind] || others.length === 0) return;
      await this.#client.request({ type: "inviteTo", kind, name: controls.pick(others).name });
    };

    this.#inviteAtMs = game.nowMs() + (0.5 + controls.random()) * this.#inviteEveryMs;
    if (this.#partiesWithBots() && (party.length === 0 || this.#leadsBots(party))) {
      await invite("party", party, ({ level }) => Math.abs(level - self.level) <= PARTY_LEVEL_GAP);
    }
    await invite("friend", friends, () => true);
    const isRecruiting = guild && this.#leadsBots(guild.members);
    if (isRecruiting) {
      await invite("guild", guild.members, (o) => o.faction === self.faction && !o.guildTag);
    }
    const lastMs = isRecruiting ? 2 * INVITE_EVERY_MS.first : INVITE_EVERY_MS.last;
    this.#inviteEveryMs = Math.min(lastMs, 1.5 * this.#inviteEveryMs);
  }

  async #talk(): Promise<void> {
    const controls = this.#controls;
    const { party, guild } = controls.game.people;
    this.#talkAtMs = controls.game.nowMs() + (0.5 + controls.random()) * TALK_EVERY_MS;
    const scope = controls.pick(["party", "guild", "nearby"] as const);
    if (scope === "party" && party.length > 0 || scope === "guild" && guild) {
      await this.#client.request({ type: "say", scope, to: "", text: controls.pick(LINES[scope]) });
    } else {
      const emote = controls.pick(["wave", "cheer", "bow", "dance"] as const);
      await this.#client.request({ type: "emote", emote });
    }
  }

  #areBots(members: Roster): boolean {
    return members.every(({ name }) => this.#profile.companions.has(name));
  }

  #leadsBots(members: Roster): boolean {
    const leader = members.find(({ rank }) => rank === "leader");
    return leader?.name === this.#client.game.self?.name && this.#areBots(members);
  }
}
