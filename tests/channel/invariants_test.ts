import assert from "node:assert/strict";
import { Channel } from "../../channel/channel.ts";
import { wsTransport } from "../../channel/net/transports/ws.ts";
import { issueTicket } from "../../platform/channels/tickets.ts";
import { checkLedger } from "../../platform/characters/mod.ts";
import { createLog } from "../../platform/log.ts";
import { serveTestChannel } from "../support/channel.ts";
import { addCharacter, held } from "../support/characters.ts";
import { databaseTest } from "../support/database.ts";
import { until } from "../support/wait.ts";
import { Guest, HELLO } from "./live.ts";

databaseTest(
  "a live channel evicts a corrupt character, logs why, and goes on",
  async (database) => {
    // The channel runs in this process, so that the test can reach its world.
    let world;
    const { tick } = Channel.prototype;
    Channel.prototype.tick = function () {
      ({ world } = this);
      tick.call(this);
    };
    const logged = [];
    const log = createLog("channel", (line) => logged.push(JSON.parse(line)));

    try {
      await using channel = await serveTestChannel(database, {
        mobs: 0,
        transport: wsTransport,
        log,
      });
      const { id, port } = channel;
      const play = async (characterId) => {
        const guest = new Guest(port, await issueTicket(database, characterId, id));
        await until(() => guest.socket.readyState === WebSocket.OPEN);
        guest.send(HELLO);
        await until(() => guest.game.bag.has("training_bow"));
        return guest;
      };
      const [ana, rui] = [await addCharacter(database, "Ana"), await addCharacter(database, "Rui")];
      const [first, bystander] = [await play(ana), await play(rui)];
      const kit = await held(database, ana);

      // The database would take this operation for a retry, and confirm it without applying it.
      const discard = { type: "discard", item: "training_bow", refine: 0, count: 1 };
      world.playerByCharacter.get(ana).lastSequence = 0;
      first.send(discard);
      assert.equal(await first.ended, "unavailable");

      const second = await play(ana);
      assert.deepEqual(await held(database, ana), kit);
      world.playerByCharacter.get(ana).held.set("pelt", { item: "pelt", refine: 0, count: -1 });
      world.playerByCharacter.get(ana).experience = 9;
      assert.equal(await second.ended, "unavailable");

      const third = await play(ana);
      assert.notEqual(world.playerByCharacter.get(ana).experience, 9);
      for (const guest of [third, bystander]) {
        guest.send(discard);
        await until(() => !guest.game.bag.has("training_bow"));
      }
      assert.deepEqual(
        logged.filter(({ cause }) => cause).map(({ characterId, cause }) => [characterId, cause]),
        [[ana, "operation 1 came in place of 2"], [
          ana,
          "the bag holds -1 pelt under the key pelt",
        ]],
      );
      assert.deepEqual((await checkLedger(database)).imbalances, []);
    } finally {
      Channel.prototype.tick = tick;
    }
  },
);
