import assert from "node:assert/strict";
import { silentLog } from "../../tests/support/characters.ts";
import { bothEnginesTest } from "../../tests/support/database.ts";
import { startDiscord } from "../../tests/support/discord.ts";
import { freePorts } from "../../tests/support/ports.ts";
import { until } from "../../tests/support/wait.ts";
import { DEFAULT_SETTINGS } from "../realm/settings.ts";
import { asText, sendPost } from "./discord.ts";
import { MAX_WAITING_POSTS, queuePost, takeEventPosts, takePosts } from "./posts.ts";
import { WebhookSender } from "./sender.ts";

const senderTo = ({ url }) => Object.assign(new WebhookSender(silentLog, 1), { url });
const numbered = (count, text = "") => Array.from({ length: count }, (_, n) => `${n}${text}`);

Deno.test("lines arrive once and in order, within the limits, through 429s and failures", async () => {
  await using discord = startDiscord({ requests: 2, windowMs: 200 });
  await using sender = senderTo(discord);
  discord.script.push(500, 429, 500);
  const lines = numbered(30, "x".repeat(400));
  for (const line of lines) sender.add(line);
  await until(() => sender.isIdle);
  assert.deepEqual(discord.lines(), lines);
  assert.deepEqual(discord.statuses, [500, 429, 500, ...Array(8).fill(200)]);
  assert.equal(discord.impatient, 0);
});

Deno.test("a refused post is dropped, and a deleted webhook is left alone", async () => {
  await using discord = startDiscord();
  await using sender = senderTo(discord);
  discord.script.push(400, 404);
  for (const line of ["bad", "gone", "never sent"]) {
    sender.add(line);
    await until(() => sender.isIdle);
  }
  assert.deepEqual(discord.statuses, [400, 404]);
  sender.url += "-new";
  sender.add("back");
  await until(() => sender.isIdle);
  assert.deepEqual(discord.lines(), ["back"]);
});

Deno.test("only the newest lines wait for a dead endpoint, whose secret is never logged", async () => {
  const url = `http://127.0.0.1:${freePorts(1)}/api/webhooks/1/secret-token`;
  const { failure } = await sendPost(url, "hello");
  assert.match(failure, /refused/i);
  assert.doesNotMatch(failure, /secret/);

  await using discord = startDiscord();
  await using sender = senderTo({ url });
  const lines = numbered(MAX_WAITING_POSTS + 50);
  for (const line of lines) sender.add(line);
  sender.url = discord.url;
  await until(() => sender.isIdle);
  assert.deepEqual(discord.lines(), lines.slice(50));
});

Deno.test("a player's words can't leave their code span", () => {
  assert.equal(asText("`@everyone`\n# [x](http://a)"), "`'@everyone' # [x](http://a)`");
});

bothEnginesTest("posts wait only for a wanted topic, and are bounded", async (sql) => {
  const settings = { ...DEFAULT_SETTINGS, "webhook-url": "http://a", "webhook-topics": "bosses" };
  await queuePost(sql, DEFAULT_SETTINGS, "bosses", "no webhook");
  await queuePost(sql, settings, "reports", "not wanted");
  assert.deepEqual(await takePosts(sql, 10), []);
  const lines = numbered(MAX_WAITING_POSTS + 2);
  for (const line of lines) await queuePost(sql, settings, "bosses", line);
  await sql`update webhook_posts set at = now() - interval '2 hours' where text = '2'`;
  assert.deepEqual(await takePosts(sql, 1000), lines.slice(3));
  assert.deepEqual(await takePosts(sql, 1000), []);
});

bothEnginesTest("an event's start and its end are each posted once", async (sql) => {
  await sql`
    insert into scheduled_events (name, starts, ends, time_zone, weekly, xp_rate)
    values ('Rush', now() at time zone 'UTC', (now() + interval '1 day') at time zone 'UTC', 'UTC', true, 2)`;
  assert.match(
    (await takeEventPosts(sql)).join(),
    /^`Rush` has begun: experience ×2, until <t:\d+:F>\.$/,
  );
  assert.deepEqual(await takeEventPosts(sql), []);
  await sql`
    update scheduled_events set starts = starts - interval '1 day', ends = ends - interval '1 day',
      posted_until = posted_until - interval '1 day'`;
  assert.deepEqual(await takeEventPosts(sql), ["`Rush` has ended."]);
  assert.deepEqual(await takeEventPosts(sql), []);
});
