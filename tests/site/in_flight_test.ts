import assert from "node:assert/strict";
import { findAccount, PasswordHasher } from "../../platform/accounts/mod.ts";
import { AddressList, Assets } from "../../platform/http/mod.ts";
import { createSite } from "../../web/app.ts";
import { IN_FLIGHT, InFlightLimit } from "../../web/in_flight.ts";
import { LiveRealmCache } from "../../web/live_realm.ts";
import { silentLog } from "../support/characters.ts";
import { databaseTest } from "../support/database.ts";
import { PASSWORD } from "./site.ts";

/** The site's handler, so that a request can come from any peer and take as long as it likes. */
async function siteOn(database, hasher) {
  const [trustedProxies, exemptAddresses] = [new AddressList("10.0.0.1"), new AddressList()];
  const handle = createSite({
    config: { trustedProxies, exemptAddresses, channelOrigins: [] },
    liveRealm: await LiveRealmCache.open(database, silentLog),
    ...{ database, hasher, assets: new Assets(), inFlight: new InFlightLimit(), log: silentLog },
  });
  return (peer, path, init) => handle(new Request(`http://ilha.test${path}`, init), peer);
}

databaseTest("a full password queue refuses a form, and costs no attempt", async (database) => {
  using hasher = new PasswordHasher(0);
  const send = await siteOn(database, hasher);
  for (const path of ["/signup", "/login"]) {
    const body = new URLSearchParams({ name: "Ana", password: PASSWORD });
    const response = await send("192.0.2.1", path, { method: "POST", body });
    assert.deepEqual([response.status, response.headers.get("retry-after")], [503, "5"]);
    assert.match(await response.text(), /A crowd is at the gate.*value="Ana"/);
  }
  assert.equal(await findAccount(database, "Ana"), undefined);
  const attempts = await database`select attempts from throttles`.values();
  assert.deepEqual(attempts.flat(), [0, 0, 0, 0, 0]);
});

databaseTest("an address has only its share of the requests in flight", async (database) => {
  const send = await siteOn(database);
  const bodies = Array.from({ length: IN_FLIGHT.perAddress }, () => new TransformStream());
  const slow = bodies.map(({ readable }) =>
    send("192.0.2.1", "/login", { method: "POST", body: readable })
  );
  const writers = bodies.map(({ writable }) => writable.getWriter());
  await Promise.all(writers.map((writer) => writer.write(new TextEncoder().encode("{"))));

  const status = async (peer, forwardedFor) => {
    const headers = forwardedFor ? { "x-forwarded-for": forwardedFor } : {};
    return (await send(peer, "/api/channels", { headers })).status;
  };
  assert.equal(await status("192.0.2.1"), 503);
  assert.equal(await status("192.0.2.2"), 200);
  // Only the proxy's word counts, and only for the hop that it saw.
  assert.equal(await status("192.0.2.1", "192.0.2.2"), 503);
  assert.equal(await status("10.0.0.1", "192.0.2.2, 192.0.2.1"), 503);
  assert.equal(await status("10.0.0.1", "192.0.2.1, 192.0.2.2"), 200);

  await Promise.all(writers.map((writer) => writer.close()));
  for (const response of await Promise.all(slow)) assert.equal(response.status, 400);
  assert.equal(await status("192.0.2.1"), 200);
});

Deno.test("even the exempt can't pass the site's own limit", () => {
  const inFlight = new InFlightLimit();
  const places = Array.from({ length: IN_FLIGHT.inAll }, () => inFlight.enter(undefined));
  assert.ok(places.every(Boolean));
  assert.equal(inFlight.enter(undefined), undefined);
  places[0][Symbol.dispose]();
  assert.ok(inFlight.enter("192.0.2.1"));
});
