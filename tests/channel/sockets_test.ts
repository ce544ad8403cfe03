import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { TRANSPORT_NAMES } from "../../channel/net/transports/choice.ts";
import { createTestDatabase } from "../support/database.ts";
import { until } from "../support/wait.ts";
import { clientFrame } from "../support/websocket.ts";
import { HELLO, startChannel, upgradeByHand } from "./live.ts";

for (const transport of TRANSPORT_NAMES) {
  Deno.test(`a channel on the ${transport} transport`, {
    ignore: transport === "direct" && Deno.build.os !== "linux",
  }, async (t) => {
    await using fresh = await createTestDatabase();
    await using channel = await startChannel(fresh, transport);
    const bystander = await channel.play();
    // These two take ten seconds to be noticed, so they begin now.
    const shy = await channel.connect();
    const deaf = await channel.play();
    deaf.isReading = false;

    await t.step("answers plain HTTP with what it is", async () => {
      const response = await fetch(`http://127.0.0.1:${channel.port}/`);
      assert.equal(response.status, 426);
      assert.match(await response.text(), /WebSocket only/);
    });

    await t.step("takes a ticket once, and no other", async () => {
      const ticket = await channel.ticket();
      const guests = await Promise.all([ticket, ticket, ticket, "forged"].map(channel.connect));
      assert.equal(guests.filter(({ wasOpen }) => wasOpen).length, 1);
      assert.ok(!guests[3].wasOpen);
      for (const guest of guests) guest.socket.close();
      await Promise.all(guests.map(({ ended }) => ended));
    });

    await t.step("refuses another version or terrain, with the reason", async () => {
      const hellos = { wrongVersion: { version: 0 }, wrongTerrain: { fingerprint: 1 } };
      for (const [reason, difference] of Object.entries(hellos)) {
        const guest = await channel.connect();
        guest.send({ ...HELLO, ...difference });
        assert.equal(await guest.ended, reason);
      }
    });

    await t.step("closes the connection that sends nonsense", async () => {
      for (const nonsense of [Uint8Array.of(99), Uint8Array.of(1, 2), new Uint8Array(), "text"]) {
        const guest = await channel.play();
        guest.socket.send(nonsense);
        assert.equal(await guest.ended, "malformed");
      }
    });

    await t.step("closes the one that sends too much, or too often", async () => {
      const large = await channel.play();
      large.socket.send(new Uint8Array(100_000));
      // The ws transport cuts it off by its header, with no chance of a last word.
      assert.match(await large.ended, transport === "direct" ? /malformed/ : /malformed|lost/);
      const eager = await channel.play();
      // A batch at a time: a client that is still sending when it is closed can miss the reason.
      let pongs = 0;
      const isOpen = () => eager.socket.readyState === WebSocket.OPEN;
      eager.game.subscribe(({ type }) => type === "pong" && pongs++);
      for (let sent = 0; sent < 5000 && isOpen();) {
        for (const last = sent + 100; sent < last; sent++) {
          eager.send({ type: "ping", stamp: sent });
        }
        await until(() => pongs === sent || !isOpen(), { everyMs: 5 });
      }
      assert.equal(await eager.ended, "flooding");
    });

    await t.step({
      name: "counts WebSocket pings as messages",
      ignore: transport === "native",
      async fn() {
        using wire = await upgradeByHand(channel);
        await wire.write(Buffer.concat(Array(1000).fill(clientFrame(0x89))));
        await until(() => wire.isClosed);
        const pongs = wire.frames.filter(([first]) => first === 0x8a).length;
        assert.ok(pongs > 0 && pongs < 700, `${pongs} pongs`);
      },
    });

    await t.step("drops one that never says hello, and one that stops reading", async () => {
      assert.deepEqual([await shy.ended, await deaf.ended], ["timedOut", "timedOut"]);
    });

    await t.step("has kept the bystander through all of it, and says goodbye", async () => {
      const { x } = bystander.game.self;
      bystander.fidget();
      await until(() => bystander.game.self.x !== x);
      channel.child.kill("SIGTERM");
      assert.equal(await bystander.ended, "shuttingDown");
      assert.equal((await channel.child.status).code, 0);
    });
  });
}
