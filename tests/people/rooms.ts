/** The services of several channels on one database, with players who have no socket and no body. */

import assert from "node:assert/strict";
import { createSocial } from "../../channel/social/mod.ts";
import { Game } from "../../client/net/mod.ts";
import { PendingRequests } from "../../client/net/requests.ts";
import { writeMessage, Writer } from "../../shared/protocol/mod.ts";
import { addChannel, addCharacter, lease, silentLog } from "../support/characters.ts";
import { until } from "../support/wait.ts";

export const soon = (condition) => until(condition, { everyMs: 5 });

/** One client, which may connect many times. What it is sent goes through the real codec. */
class Player {
  game = new Game();
  heard = [];
  /** As the simulation was last told. */
  groups = { partyId: 0, guildTag: "" };
  /** While set, it reads nothing, as a paused page does. */
  paused = false;
  #requests = new PendingRequests();

  constructor(database, id, name) {
    Object.assign(this, { database, id, name });
    this.game.subscribe((event) => {
      this.heard.push(event);
      if (event.type !== "frame") this.#requests.receive(event);
    });
  }

  get people() {
    return this.game.people;
  }

  /** Players with the same `place` are near each other. */
  async connect(room, place) {
    await lease(this.database, this.id, room.id);
    this.room = room;
    this.peer = {
      ...{ characterId: this.id, name: this.name, entityId: room.peers.length + 1, place },
      send: (message) => {
        const frame = new Writer();
        frame.u16(0);
        writeMessage(frame, message);
        if (!this.paused) this.game.receive(frame.view());
      },
      whenReceived: (callback) => this.paused || callback(),
      simulate: (arrival) => this[arrival.kind] = arrival,
    };
    room.peers.push(this.peer);
    room.social.join(this.peer);
  }

  /** Connects, and waits for its lists. */
  async enter(room, place) {
    const before = this.of("invitations").length;
    await this.connect(room, place);
    await soon(() => this.of("invitations").length > before);
    return this;
  }

  async leave() {
    this.room.social.leave(this.peer);
    await this.database`
      update characters set channel_id = null, saved_at = now() where id = ${this.id}`;
  }

  send(message) {
    this.room.social.handle(this.peer, message);
  }

  request(type, fields) {
    return this.#requests.add({ type, ...fields }, (message) => this.send(message));
  }

  /** Gives "done", or the code of the refusal. */
  async ask(type, fields) {
    return (await this.request(type, fields)).code ?? "done";
  }

  say(scope, text, to = "") {
    return this.ask("say", { scope, text, to });
  }

  /** Invites the guest, who accepts. */
  async bring(kind, guest) {
    assert.equal(await this.ask("inviteTo", { kind, name: guest.name }), "done");
    assert.equal(await guest.ask("answer", { kind, name: this.name, accept: true }), "done");
  }

  async found(name, tag) {
    await this.database`insert into charters values (${this.id}, 1) on conflict do nothing`;
    return await this.ask("foundGuild", { name, tag });
  }

  of(type) {
    return this.heard.filter((event) => event.type === type);
  }

  lines() {
    return this.of("chat").map(({ text }) => text);
  }

  /** A list may be read before the event that tells of its change. */
  isTold(notice) {
    return soon(() => this.notices().includes(notice));
  }

  notices() {
    return this.of("notice").map(({ code, name }) => `${code} ${name}`.trim());
  }
}

/** `await using rooms = await openRooms(database)`. A room's pool is `pools[index]`, if given. */
export async function openRooms(database, count = 2, pools = []) {
  const rooms = [];
  for (let id = 1; id <= count; id++) {
    await addChannel(database, id, { capacity: 1000 });
    const peers = [];
    const nearby = ({ place }) => peers.filter((other) => place && other.place === place);
    const options = { database: pools[id - 1] ?? database, channelId: id, log: silentLog };
    rooms.push({ id, peers, social: createSocial({ ...options, audience: { nearby } }) });
  }
  return Object.assign(rooms, {
    add: async (name) => new Player(database, await addCharacter(database, name), name),
    /** New players, dealt to the rooms in turn. */
    async enter(...names) {
      const players = [];
      for (const name of names) players.push(await this.add(name));
      return await Promise.all(players.map((player, turn) => player.enter(rooms[turn % count])));
    },
    [Symbol.asyncDispose]: () => Promise.all(rooms.map(({ social }) => social.close())),
  });
}

export const namesOf = (list) => list.map(({ name }) => name);
export const ranksOf = (list) => list.map(({ name, rank }) => `${name} ${rank}`);
