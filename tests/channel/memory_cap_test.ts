import assert from "node:assert/strict";
import { createTestDatabase } from "../support/database.ts";
import { findProgram } from "../support/programs.ts";
import { until } from "../support/wait.ts";
import { startChannel, upgradeByHand } from "./live.ts";

const MEGABYTE = 1024 * 1024;
const MESSAGE_MEGABYTES = 200;
const HEADROOM_MEGABYTES = 100;
const options = { ignore: !findProgram("prlimit") };

/** Lets a process's data grow only so much more. Its address space is mostly V8's reservations. */
async function capMemory(pid) {
  const [, kilobytes] = /VmData:\s+(\d+)/.exec(await Deno.readTextFile(`/proc/${pid}/status`));
  const bytes = kilobytes * 1024 + HEADROOM_MEGABYTES * MEGABYTE;
  const args = [`--pid=${pid}`, `--data=${bytes}`, "--core=0"];
  assert.ok((await new Deno.Command("prlimit", { args }).output()).success);
}

/** Sends one message in fragments that are each within the limit. Gives the megabytes taken. */
async function sendFragments(connection) {
  const megabyte = new Uint8Array(MEGABYTE);
  for (let at = 0; at < MEGABYTE; at += 1024) {
    megabyte.set([0, 0x80 | 126, 1016 >> 8, 1016 & 255], at);
  }
  await connection.write(Uint8Array.of(2, 0x80, 0, 0, 0, 0));
  let sent = 0;
  while (sent < MESSAGE_MEGABYTES && !await connection.write(megabyte)) sent++;
  connection.socket.destroy();
  return sent;
}

for (const transport of ["ws", "direct"]) {
  Deno.test(
    `under a memory cap, ${transport} cuts off a 200 MB message while others get every tick`,
    options,
    async () => {
      await using fresh = await createTestDatabase();
      await using channel = await startChannel(fresh, transport);
      const bystander = await channel.play();
      const connection = await upgradeByHand(channel);
      await capMemory(channel.child.pid);
      bystander.fidget();
      await until(() => bystander.game.self.vx !== 0);
      bystander.ticks.length = 0;

      const sent = await sendFragments(connection);
      assert.ok(sent < 20, `${sent} MB were taken, where the kernel's buffers hold a few`);
      const seen = bystander.ticks.length;
      await until(() => bystander.ticks.length > seen + 60);
      const { ticks } = bystander;
      // A body that walks into a wall has a tick with no news now and then.
      assert.ok(ticks.length >= 0.9 * (ticks.at(-1) - ticks[0]), `it heard of ticks ${ticks}`);
      bystander.socket.close();
      await bystander.ended;
    },
  );
}

Deno.test("the same message ends a native channel under the same cap", options, async () => {
  await using fresh = await createTestDatabase();
  await using channel = await startChannel(fresh, "native");
  const connection = await upgradeByHand(channel);
  await capMemory(channel.child.pid);
  assert.ok(await sendFragments(connection) < MESSAGE_MEGABYTES);
  assert.ok(!(await channel.child.status).success);
});
