import assert from "node:assert/strict";
import { writeMessage, Writer } from "../../../shared/protocol/mod.ts";
import { Game } from "../../net/mod.ts";
import { Feed } from "../state/feed.ts";
import { Composer } from "./composer.ts";
import { MAX_CHAT_LINES } from "./tabs.ts";

/** The feed's entries expire on timers, which outlive a test. */
const TIMERS = { sanitizeOps: false, sanitizeResources: false };
const DONE = { type: "done" };
const refused = (code) => ({ type: "refused", code });

function setUp() {
  const game = new Game();
  const feed = new Feed(game);
  const [sent, waiting] = [[], []];
  const request = (message) => {
    sent.push(message);
    return new Promise((resolve) => waiting.push(resolve));
  };
  const composer = new Composer({ game, status: { state: "playing" }, request }, feed, {});
  const tell = (message) => {
    const frame = new Writer();
    frame.u16(0);
    writeMessage(frame, message);
    game.receive(frame.view());
  };
  const hear = (scope, from, text = "psst") =>
    tell({ type: "chat", scope, source: 0, from, to: "", text });
  const type = (keys) => [...keys].forEach((key) => composer.type(composer.text.value + key));
  /** Replaces the field's text, submits it, and gives it this answer after `meanwhile`. */
  const say = (line, answer, meanwhile = () => {}) => {
    composer.type(line);
    const answered = composer.submit();
    meanwhile();
    waiting.shift()(answer);
    return answered;
  };
  const lastLine = (tab = "all") => feed.tabs.linesIn(tab).entries.at(-1);
  return { composer, feed, sent, tell, hear, type, say, lastLine };
}

Deno.test("/r fixes its recipient when it is typed, and shows it", TIMERS, () => {
  const { composer, sent, hear, type } = setUp();
  hear("whisper", "Bia");
  type("/r ");
  assert.deepEqual(composer.audience.value, { scope: "whisper", to: "Bia" });
  hear("whisper", "Eva");
  type("a secret");
  composer.submit();
  assert.deepEqual(sent, [{ type: "say", scope: "whisper", to: "Bia", text: "a secret" }]);
});

Deno.test("/r typed before any whisper goes to nobody who whispers later", TIMERS, () => {
  const { composer, sent, hear, type } = setUp();
  type("/r a ");
  hear("whisper", "Eva");
  type("secret");
  composer.submit();
  assert.deepEqual([sent, composer.text.value], [[], "/r a secret"]);
});

Deno.test("a refused line or command returns to the field, and can be resent", TIMERS, async () => {
  const { composer, sent, say } = setUp();
  for (const line of ["/c hello", "/friend Bia"]) {
    await say(line, refused("tooFast"));
    assert.deepEqual([composer.text.value, composer.isOpen.value], [line, false]);
    await say(composer.text.value, DONE);
    assert.deepEqual([sent.at(-1), composer.text.value], [sent.at(-2), ""]);
  }
});

Deno.test("after a mistyped /w, the next line goes where the last one did", TIMERS, async () => {
  const { composer, sent, say } = setUp();
  await say("/p ready", DONE);
  await say("/w Bai a secret", refused("noSuchPlayer"));
  assert.equal(composer.text.value, "/w Bai a secret");
  await say("go", DONE);
  assert.deepEqual(sent.at(-1), { type: "say", scope: "party", to: "", text: "go" });
  await say("anybody?", refused("notInParty"));
  assert.deepEqual([composer.text.value, composer.audience.value.scope], ["/p anybody?", "nearby"]);
});

Deno.test("a refused whisper never makes the next private line public", TIMERS, async () => {
  const { sent, say } = setUp();
  await say("/g hello", DONE);
  await say("/w Eva one", DONE);
  await say("/w Evx two", refused("noSuchPlayer"));
  await say("three", refused("offline"));
  await say("four", DONE);
  assert.deepEqual(sent.slice(-2).map(({ to }) => to), ["Eva", "Eva"]);
});

Deno.test("a line that the page itself refuses can be typed over", TIMERS, async () => {
  const { composer, type } = setUp();
  type("/foo");
  await composer.submit();
  assert.deepEqual([composer.text.value, composer.isRefused.value], ["/foo", true]);
});

Deno.test("a late refusal changes neither the next line nor its audience", TIMERS, async () => {
  const { composer, say, type, lastLine } = setUp();
  await say("/w Bai a secret", refused("noSuchPlayer"), () => type("another"));
  assert.deepEqual([composer.text.value, composer.audience.value.to], ["another", "Bai"]);
  assert.equal(lastLine().retry, "/w Bai a secret");
});

Deno.test("a lost connection and an undelivered whisper are told", TIMERS, async () => {
  const { say, tell, lastLine } = setUp();
  await say("/g hello", { type: "disconnected" });
  assert.match(String(lastLine().text), /may not have been sent/);
  assert.equal(lastLine().retry, "/g hello");
  tell({ type: "undelivered", to: "Bia", text: "still there?" });
  assert.equal(lastLine("whisper").retry, "/w Bia still there?");
});

Deno.test("a tab keeps its lines and its mark until it is read", TIMERS, () => {
  const { composer, feed, hear, lastLine } = setUp();
  hear("whisper", "Bia");
  hear("guild", "Eva");
  for (let count = 0; count < MAX_CHAT_LINES; count++) hear("realm", "Eva");
  assert.deepEqual([feed.tabs.unread.value, lastLine("whisper").from], [
    ["whisper", "guild"],
    "Bia",
  ]);
  composer.showTab("whisper");
  composer.close();
  assert.deepEqual([feed.tabs.unread.value, composer.audience.value.to], [["guild"], "Bia"]);
});
