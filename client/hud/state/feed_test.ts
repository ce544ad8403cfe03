import assert from "node:assert/strict";
import {
  BYE_CODES,
  notice,
  NOTICE_CODES,
  type ServerMessage,
  writeMessage,
  Writer,
} from "../../../shared/protocol/mod.ts";
import { Game } from "../../net/mod.ts";
import { MAX_CHAT_LINES } from "../chat/tabs.ts";
import { language } from "../words/language.ts";
import { noticeText } from "../words/notices.ts";
import { reasonText } from "../words/reasons.ts";
import { Feed } from "./feed.ts";

/** Entries expire on timers, which outlive a test. */
const TIMERS = { sanitizeOps: false, sanitizeResources: false };

function setUp() {
  const game = new Game();
  const tell = (message: ServerMessage) => {
    const frame = new Writer();
    frame.u16(0);
    writeMessage(frame, message);
    game.receive(frame.view());
  };
  return { feed: new Feed(game), tell };
}

Deno.test("hours unwatched pile up nothing", TIMERS, () => {
  const { feed, tell } = setUp();
  for (let n = 1; n <= 2000; n++) {
    tell({ type: "chat", scope: "channel", source: 0, from: "Ana", to: "", text: `line ${n}` });
    tell({ type: "gained", item: `item_${n}`, refine: 0, count: 1 });
    tell(notice("levelTooLow", { number: n }));
    tell(notice("goalDone"));
  }
  assert.equal(feed.tabs.linesIn("all").entries.length, MAX_CHAT_LINES);
  assert.equal(feed.tabs.linesIn("all").entries.at(-1)?.text, "line 2000");
  for (const list of [feed.recentLines, feed.loot, feed.toasts, feed.banners]) {
    assert.ok(list.entries.length < 10);
  }
});

Deno.test("the same loot adds up, and the same refusal shows once", TIMERS, () => {
  const { feed, tell } = setUp();
  for (const count of [3, 4]) {
    tell({ type: "gained", item: "coin", refine: 0, count });
    tell(notice("tooFar"));
  }
  tell({ ...notice("levelTooLow", { number: 9 }), type: "refused", requestId: 1 });
  assert.deepEqual(feed.loot.entries.map(({ count }) => count), [7]);
  assert.deepEqual(feed.toasts.entries.map(({ text }) => text), [
    "Too far away.",
    "That needs level 9.",
  ]);
});

Deno.test("a level is cheered when it is gained, not when one logs in with it", TIMERS, () => {
  const { feed, tell } = setUp();
  const reach = (level: number) =>
    tell({ type: "progress", level, experience: 0, goal: 0, goalProgress: 0 });
  tell({ type: "welcome", id: 1, channel: 1, zone: "forest", seed: 1 });
  reach(3);
  assert.deepEqual(feed.banners.entries, []);
  reach(4);
  assert.deepEqual(feed.banners.entries.map(({ title, below }) => [title, below]), [[
    "Level 4",
    "New skill: Whirlwind",
  ]]);
});

Deno.test("two arrivals in a row show only the second's name", TIMERS, () => {
  const { feed, tell } = setUp();
  for (const zone of ["forest", "desert", "forest"]) {
    tell({ type: "welcome", id: 1, channel: 1, zone, seed: 1 });
  }
  assert.deepEqual(feed.banners.entries.map(({ title }) => title), ["Greenhaven"]);
});

Deno.test("a skill that is not on the bar comes with how to carry it", TIMERS, () => {
  const { feed, tell } = setUp();
  for (const level of [11, 12, 13]) {
    tell({ type: "progress", level, experience: 0, goal: 0, goalProgress: 0 });
  }
  const told = [
    "New skill: Challenge. Carry it from Menu › Skills.",
    "New skill: Hushing Shot (Bow). Carry it from Menu › Skills.",
  ];
  assert.deepEqual(feed.banners.entries.map(({ below }) => below), told);
  assert.deepEqual(feed.tabs.linesIn("all").entries.map(({ text }) => String(text)), told);
});

Deno.test("news in the chat follows a change of language", TIMERS, () => {
  const { feed, tell } = setUp();
  tell(notice("unstuck"));
  const [{ text }] = feed.tabs.linesIn("all").entries;
  assert.match(String(text), /^An operator moved you/);
  language.value = "pt";
  const translated = String(text);
  language.value = "en";
  assert.match(translated, /vila/);
});

Deno.test("every code has its own words in each language", () => {
  const [english, portuguese] = (["en", "pt"] as const).map((spoken) => {
    language.value = spoken;
    return [
      ...NOTICE_CODES.map((code) => noticeText(code, "treant", 1)),
      ...BYE_CODES.map(reasonText),
    ];
  });
  language.value = "en";
  const all = [...english, ...portuguese];
  assert.equal(new Set(all).size, all.length);
  assert.deepEqual(all.filter((words) => /undefined|refused|recusou, /.test(words)), []);
  assert.match(reasonText("constructor"), /refused, saying "constructor"/);
});
