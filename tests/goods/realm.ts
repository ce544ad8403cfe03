/** Real channels on real SQL with no clock and no fault, and players who act when a test says so. */

import assert from "node:assert/strict";
import { PendingRequests } from "../../client/net/requests.ts";
import { checkLedger } from "../../platform/characters/mod.ts";
import { PROTOCOL_VERSION, ticksOf } from "../../shared/constants.ts";
import { gearOf, ITEMS } from "../../shared/content/mod.ts";
import { BAG_SLOTS, EXCHANGE_LEVEL, pieceKey, stacksOf } from "../../shared/rules/mod.ts";
import { compareRecords } from "../../tools/chaos/compare.ts";
import { createClientLog, recordClient, recordSent } from "../../tools/chaos/client_log.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { FaultRandom } from "../../tools/simulate/fault_random.ts";
import { SimulatedRealm } from "../../tools/simulate/realm/realm.ts";

export const stacks = stacksOf;
export const stack = (item, count = 1, refine = 0) => ({ item, refine, count });

/** Different pieces that leave so many slots free, beside the starter kit. */
export function clutter(free) {
  const gear = ITEMS.filter(({ key }) => gearOf(key)?.tier > 2);
  return gear.flatMap(({ key }) => [stack(key, 1, 1), stack(key, 1, 2)]).slice(
    0,
    BAG_SLOTS - 3 - free,
  );
}

class Player {
  log = createClientLog();
  heard = [];

  constructor(realm, id, name) {
    Object.assign(this, { realm, id, name });
  }

  /** Resolves once it has its lists, and what was sent to it. */
  async join(channel = 0) {
    const { realm } = this;
    const host = realm.hosts[channel].channel;
    const askedMs = performance.now();
    const visitor = this.visitor = new Visitor(host, this.id, () => performance.now());
    const requests = this.requests = new PendingRequests();
    const game = this.game = visitor.game;
    const before = this.of("invitations").length;
    recordClient(this.log, game, () => askedMs);
    game.subscribe((event) =>
      event.type !== "frame" && (this.heard.push(event), requests.receive(event))
    );
    this.send({ type: "hello", version: PROTOCOL_VERSION, fingerprint: host.fingerprint });
    await realm.until(() => this.of("invitations").length > before);
    await realm.run(0.5);
    return this;
  }

  async leave() {
    this.visitor.session.closed();
    await this.realm.run(0.3);
  }

  send(message) {
    recordSent(this.log, this.game, message);
    this.visitor.send(message);
  }

  /** Sends a request, and gives a function that tells its answer, if there is one yet. */
  start(type, fields) {
    let answer;
    this.requests.add({ type, ...fields }, (message) => this.send(message)).then((it) =>
      answer = it
    );
    return () => answer;
  }

  async reply(type, fields) {
    const answer = await this.realm.until(this.start(type, fields));
    assert.equal(answer.code ?? answer.type, "done");
    return answer.reply;
  }

  /** Gives "done", or the code of the refusal. */
  async ask(type, fields) {
    return (await this.realm.until(this.start(type, fields))).code ?? "done";
  }

  /** Of the pieces with these keys, as its client shows them. */
  has(...keys) {
    return keys.map((key) => this.game.bag.get(key)?.count ?? 0);
  }

  of(type) {
    return this.heard.filter((event) => event.type === type);
  }
}

class Realm {
  players = [];

  constructor(simulated) {
    Object.assign(this, { simulated, hosts: simulated.hosts, sql: simulated.database.direct });
  }

  async player(
    name,
    has = {},
    { channel = 0, level = EXCHANGE_LEVEL, beside = "banker", more = [] } = {},
  ) {
    const holdings = [...stacksOf(has), ...more];
    const id = await this.simulated.addCharacter(name, { holdings, level, beside });
    const player = new Player(this, id, name);
    this.players.push(player);
    return await player.join(channel);
  }

  async tick() {
    for (const { visitor } of this.players) if (visitor?.game.place) visitor.sendDueInput();
    await this.simulated.tick();
  }

  async run(seconds) {
    for (let left = ticksOf(seconds); left > 0; left--) await this.tick();
  }

  async until(condition) {
    for (let left = ticksOf(30); !condition(); left--) {
      assert.ok(left > 0, `never: ${condition}`);
      await this.tick();
    }
    return condition();
  }

  /** Sends requests in one tick, and gives "done" or the code of each. */
  async race(...requests) {
    const answers = requests.map(([player, type, fields]) => player.start(type, fields));
    await this.until(() => answers.every((answer) => answer()));
    return answers.map((answer) => answer().code ?? "done");
  }

  /** The first leads it. */
  async guild(leader, ...members) {
    const [name, tag] = [`Guild of ${leader.name}`, leader.name.slice(0, 3)];
    await this.sql`insert into charters values (${leader.id}, 0)`;
    await leader.reply("foundGuild", { name, tag });
    for (const member of members) {
      await leader.reply("inviteTo", { kind: "guild", name: member.name });
      await member.reply("answer", { kind: "guild", name: leader.name, accept: true });
    }
  }

  /** What a character has in its bag and its parcels together, by piece. */
  async owned({ id }, ...keys) {
    const rows = await this.sql`
      select item, refine, count from holdings where character_id = ${id}
      union all select item, refine, count from parcels where owner_id = ${id} and place <> 'guild'`;
    return keys.map((key) =>
      rows.reduce((sum, row) => sum + (pieceKey(row) === key ? row.count : 0), 0)
    );
  }
}

/** A test on a realm of two channels. At its end every record must agree. */
export function goodsTest(name, body, engine) {
  Deno.test(name, async () => {
    const random = Object.assign(new FaultRandom([1]), { isSuspended: true });
    await using simulated = await SimulatedRealm.open(2, random, engine);
    const realm = new Realm(simulated);
    await body(realm);
    await realm.run(1);
    const { problems } = await compareRecords(realm.sql, realm.players);
    assert.deepEqual([...problems, ...simulated.alarms], []);
    assert.deepEqual((await checkLedger(realm.sql)).imbalances, []);
  });
}
