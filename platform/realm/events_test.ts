import assert from "node:assert/strict";
import { addCharacter } from "../../tests/support/characters.ts";
import { bothEnginesTest, databaseTest } from "../../tests/support/database.ts";
import { addEvent, listEvents, MAX_EVENTS, readClockMs, removeEvent } from "./events.ts";
import { addGift, listGifts, MAX_GIFTS } from "./gifts.ts";
import { eventTimes, readLiveRealm } from "./live.ts";
import { writeSetting } from "./settings.ts";
import { findTimeZone, parseTimeZone } from "./time_zones.ts";
import { parseWhen, resolveSchedule } from "./when.ts";

const RATES = { xpRate: 1, dropRate: 1, coinRate: 1 };
const HOUR_MS = 3_600_000;
const NEW_YORK = "America/New_York";
/** A Wednesday. New York's clocks go forward on 14 March 2027, and back on 7 November. */
const WEDNESDAY = "2027-01-06T12:00Z";

const minute = (time) => new Date(time).toISOString().slice(5, 16);

function resolve(sql, now, from, until, { timeZone = "UTC", weekly = false } = {}) {
  const asked = { from: parseWhen(from), until: parseWhen(until), timeZone, weekly };
  return resolveSchedule(sql, asked, Date.parse(now));
}

/** Stores the only event, and gives a way to ask for its times, in UTC, at any moment. */
async function schedule(sql, ...asked) {
  const { startsMs, endsMs, timeZone, weekly } = await resolve(sql, ...asked);
  await sql`delete from scheduled_events`;
  await addEvent(sql, { name: "Event", startsMs, endsMs, timeZone, weekly, ...RATES });
  return async (moment) => {
    const [row] = await eventTimes(sql, sql`${moment}::text::timestamptz`);
    return `${minute(row.startsAt)} ${minute(row.endsAt)}`;
  };
}

Deno.test("a time that could mean two things, or nothing, is refused", () => {
  for (const text of ["01/02/2027", "1.2.27", "13/01/2027 18:00", "1/2"]) {
    assert.throws(() => parseWhen(text), /either order/, text);
  }
  for (const text of ["2027-02-29", "2027-13-01", "0027-01-01"]) {
    assert.throws(() => parseWhen(text), /date that exists/, text);
  }
  const unclear = ["", "s", "next friday", "fri 6", "fri 25:00", "fri 13pm", "2h", "fri 18:00 EST"];
  for (const text of unclear) assert.throws(() => parseWhen(text), /such as now, friday/, text);
  assert.throws(() => parseWhen("2027-01-08T18:00+30:00"), /offset/);
  for (const zone of ["BST", "EST", "+03:00", "UTC-3", "Etc/GMT+3", "Mars/Olympus", ""]) {
    assert.throws(() => parseTimeZone(zone), /name of a time zone/, zone);
  }
});

databaseTest("a start and an end mean what people mean by them", async (sql) => {
  const cases = [
    [WEDNESDAY, "friday", "sunday", "01-08T00:00 01-11T00:00"],
    ["2027-01-09T12:00Z", "Friday", "SUN", "01-08T00:00 01-11T00:00"],
    ["2027-01-10T23:59Z", "friday", "sunday", "01-08T00:00 01-11T00:00"],
    ["2027-01-11T00:00Z", "friday", "sunday", "01-15T00:00 01-18T00:00"],
    ["2027-01-08T12:00Z", "fri 18:00", "sun 11:30 PM", "01-08T18:00 01-10T23:30"],
    [WEDNESDAY, "Thurs, at 12am", "thursday 12pm", "01-07T00:00 01-07T12:00"],
    [WEDNESDAY, "wednesday", "wednesday", "01-06T00:00 01-07T00:00"],
    [WEDNESDAY, "sat 22:00", "02:00", "01-09T22:00 01-10T02:00"],
    [WEDNESDAY, "now", "sunday 24:00", "01-06T12:00 01-11T00:00"],
    [WEDNESDAY, "today 6pm", "tomorrow", "01-06T18:00 01-08T00:00"],
    [WEDNESDAY, "friday", "2027-01-31", "01-08T00:00 02-01T00:00"],
    ["2027-01-09T12:00Z", "friday", "2027-01-10", "01-08T00:00 01-11T00:00"],
    [WEDNESDAY, "2027-01-08 18:00", "2027/1/9", "01-08T18:00 01-10T00:00"],
    [WEDNESDAY, "2027-01-08T18:00:00.000Z", "2027-01-09T18:00-03:30", "01-08T18:00 01-09T21:30"],
  ];
  for (const [now, from, until, expected] of cases) {
    const { startsMs, endsMs } = await resolve(sql, now, from, until);
    assert.equal(`${minute(startsMs)} ${minute(endsMs)}`, expected, `${from} to ${until}`);
  }
  // It is already Monday there.
  const east = await resolve(sql, "2027-01-10T20:00Z", "fri", "sun", { timeZone: "Asia/Tokyo" });
  assert.equal(minute(east.startsMs), "01-15T00:00");

  const refusals = [
    [/in the past/, "2027-01-01", "2027-01-05"],
    [/later than --from/, "2027-02-02", "2027-02-01"],
    [/a week at most/, "2027-02-01", "2027-02-08", { weekly: true }],
    [/skip 2027-03-14 02:30/, "now", "2027-03-14 02:30", { timeZone: NEW_YORK }],
    [/show 2027-11-07 01:30 twice/, "now", "2027-11-07 01:30", { timeZone: NEW_YORK }],
  ];
  for (const [cause, ...asked] of refusals) {
    await assert.rejects(resolve(sql, WEDNESDAY, ...asked), cause);
  }
});

bothEnginesTest("an event keeps its hours when the clocks change", async (sql) => {
  assert.equal(await findTimeZone(sql, parseTimeZone("america/new york")), NEW_YORK);
  assert.equal(await findTimeZone(sql, parseTimeZone("Asia/Kolkata")), "Asia/Kolkata");
  await assert.rejects(findTimeZone(sql, "Mars/Olympus"), /doesn't know the time zone Mars/);

  const weekly = { timeZone: NEW_YORK, weekly: true };
  const weekend = await schedule(sql, WEDNESDAY, "fri 18:00", "sunday", weekly);
  assert.equal(await weekend("2020-01-01T00:00Z"), "01-08T23:00 01-11T05:00");
  assert.equal(await weekend("2027-01-11T04:59:59Z"), "01-08T23:00 01-11T05:00");
  assert.equal(await weekend("2027-01-11T05:00Z"), "01-15T23:00 01-18T05:00");
  assert.equal(await weekend("2027-03-15T03:59Z"), "03-12T23:00 03-15T04:00");
  assert.equal(await weekend("2027-03-15T04:00Z"), "03-19T22:00 03-22T04:00");
  assert.equal(await weekend("2027-11-08T04:30Z"), "11-05T22:00 11-08T05:00");
  assert.equal(await weekend("2037-07-01T00:00Z"), "07-03T22:00 07-06T04:00");

  // It ends once, at the second 01:30, and does not stop and start again in between.
  const night = await schedule(sql, WEDNESDAY, "sat 22:00", "sun 01:30", weekly);
  for (const moment of ["05:29", "05:45", "06:15"]) {
    assert.equal(await night(`2027-11-07T${moment}Z`), "11-07T02:00 11-07T06:30");
  }
  assert.equal(await night("2027-11-07T06:30Z"), "11-14T03:00 11-14T06:30");

  const always = await schedule(sql, WEDNESDAY, "monday", "sunday", weekly);
  assert.equal(await always("2027-03-15T03:59Z"), "03-08T05:00 03-15T04:00");
  assert.equal(await always("2027-03-15T04:00Z"), "03-15T04:00 03-22T04:00");

  // Santiago has no midnight on that day.
  const sunday = await schedule(sql, WEDNESDAY, "2027-09-05", "2027-09-05", {
    timeZone: "America/Santiago",
  });
  assert.equal(await sunday("2030-01-01T00:00Z"), "09-05T04:00 09-06T03:00");
  const once = await schedule(sql, "2027-11-07T05:45Z", "now", "2027-11-07T06:15Z", {
    timeZone: NEW_YORK,
  });
  assert.equal(await once(WEDNESDAY), "11-07T05:45 11-07T06:15");
});

databaseTest("rates are the settings times the best running event", async (sql) => {
  const nowMs = await readClockMs(sql);
  const add = (name, fromHours, untilHours, more = {}) => {
    const [startsMs, endsMs] = [nowMs + fromHours * HOUR_MS, nowMs + untilHours * HOUR_MS];
    const event = { name, startsMs, endsMs, timeZone: "UTC", weekly: false };
    return addEvent(sql, { ...event, ...RATES, ...more });
  };
  assert.deepEqual((await readLiveRealm(sql)).rates, RATES);
  await writeSetting(sql, "xp-rate", "1.5");
  await writeSetting(sql, "drop-rate", "60");
  await add("Long", -1, 5, { xpRate: 2, coinRate: 0.5 });
  await add("Weekly", -169, -167, { xpRate: 3, dropRate: 2, weekly: true });
  await add("Later", 1, 2, { xpRate: 50 });
  await add("Over", -2, 0, { xpRate: 50 });
  const { rates, events } = await readLiveRealm(sql);
  assert.deepEqual(rates, { xpRate: 4.5, dropRate: 100, coinRate: 0.5 });
  assert.deepEqual(events.map(({ name, endsAt }) => [name, Date.parse(endsAt) - nowMs]), [
    ["Weekly", HOUR_MS],
    ["Long", 5 * HOUR_MS],
  ]);
  const states = (await listEvents(sql)).map(({ state }) => state);
  assert.deepEqual(states, ["ended", "running", "running", "scheduled"]);
  await removeEvent(sql, "weekly");
  assert.equal((await readLiveRealm(sql)).rates.xpRate, 3);

  await assert.rejects(add("LONG", 1, 2), /already an event named "LONG"/);
  await add("Over", 1, 2);
  for (let count = 3; count < MAX_EVENTS; count++) await add(`Event ${count}`, 1, 2);
  await assert.rejects(add("One more", 1, 2), /at most 50 events/);

  const ana = await addCharacter(sql, "Ana");
  const jade = { item: "jade", refine: 0, count: 3 };
  for (let count = 0; count < MAX_GIFTS; count++) await addGift(sql, jade, 60);
  await assert.rejects(addGift(sql, jade, 60), /at most 20 gifts/);
  await sql`update gifts set expires_at = now()`;
  assert.deepEqual(await listGifts(sql), []);
  const { id } = await addGift(sql, jade, 60);
  assert.deepEqual((await readLiveRealm(sql)).gifts, [{ id, ...jade, lastCharacterId: ana }]);
});
