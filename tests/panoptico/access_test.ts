import assert from "node:assert/strict";
import { Access, MAX_SESSIONS, SESSION_COOKIE, SESSION_SECONDS } from "../../panoptico/access.ts";
import { GUESSES_PER_WINDOW } from "../../platform/http/guess_limit.ts";
import { spawnProgram } from "../../platform/process.ts";
import { addChannel } from "../support/characters.ts";
import { databaseTest } from "../support/database.ts";
import { servePanoptico, TOKEN } from "./panoptico.ts";

const ROUTES = ["/", "/api/state", "/api/history", "/metrics", "/shared/terrain.js"];

Deno.test("the panoptico won't start without a good token", async () => {
  for (const [token, cause] of [["", /is not set/], ["too-short", /16 characters/]]) {
    const { code, stderr } = await spawnProgram("panoptico/main.ts", {
      env: { PANOPTICO_TOKEN: token, DATABASE_URL: "postgres://127.0.0.1:1/never_asked" },
      stopsWith: "nothing",
      stdout: "piped",
      stderr: "piped",
    }).output();
    assert.equal(code, 1);
    assert.match(new TextDecoder().decode(stderr), new RegExp(`PANOPTICO_TOKEN .*${cause.source}`));
  }
});

databaseTest(
  "only the token opens a route, and guesses at it are throttled",
  async (database, { url }) => {
    await addChannel(database, 1);
    await using panoptico = await servePanoptico(url);
    const script = (await panoptico.operator.get("/")).text.match(/script[^>]+src="(.+?)"/)[1];

    // Nothing but the token opens any route.
    const disguises = [{}, { authorization: `Bearer ${TOKEN}x` }, {
      cookie: `${SESSION_COOKIE}=${TOKEN}`,
    }];
    for (const [index, headers] of disguises.entries()) {
      const paths = [...ROUTES, script, "/api/state/a.css", `/metrics?token=${TOKEN}&.css`];
      for (const path of paths) {
        const answer = await panoptico.stranger(`192.0.2.${index}`).get(path, headers);
        assert.equal(answer.status, 401, path);
        assert.match(answer.headers.get("content-security-policy"), /^default-src 'none'/);
        if (path === "/") assert.match(answer.text, /<body><main class="sign-in"><form/);
        else assert.equal(answer.text, '{"error":"token_required"}');
      }
    }

    // Signing in gives a cookie that doesn't hold the token, and signing out ends every copy.
    const person = panoptico.stranger("192.0.2.10");
    assert.match((await person.post("/login", { token: "wrong" })).text, /not the token/);
    const foreign = { origin: "http://elsewhere.test" };
    assert.equal((await person.post("/login", { token: TOKEN }, foreign)).status, 403);
    assert.equal((await person.post("/login", { token: "x".repeat(20_000) })).status, 413);
    const { headers } = await person.post("/login", { token: ` ${TOKEN}\n` });
    assert.match(headers.get("set-cookie"), /HttpOnly; SameSite=Strict/);
    assert.ok(!headers.get("set-cookie").includes(TOKEN));
    for (const path of [...ROUTES, script]) {
      const answer = await person.get(path);
      assert.equal(answer.status, 200, path);
      assert.match(answer.headers.get("content-security-policy"), /^default-src 'none'/);
    }
    const asBrowser = { accept: "text/html" };
    assert.equal((await person.get("/login")).headers.get("location"), "/");
    assert.match((await person.get("/logout", asBrowser)).text, /no such page.*href="\/"/);
    assert.equal((await person.get("/nothing")).text, '{"error":"not_found"}');
    const copy = { cookie: headers.get("set-cookie").split(";")[0] };
    const withCopy = () => panoptico.stranger("192.0.2.11").get("/api/state", copy);
    assert.equal((await withCopy()).status, 200);
    await person.post("/logout");
    assert.equal((await person.get("/api/state")).status, 401);
    assert.equal((await withCopy()).status, 401);
    assert.match((await person.get("/metrics", asBrowser)).text, /<form/);

    // Guesses by form and header share one allowance. Beyond it, right looks like wrong.
    const guesser = panoptico.stranger("192.0.2.66");
    const neighbour = panoptico.stranger("192.0.2.66");
    await neighbour.post("/login", { token: TOKEN });
    const guesses = [
      () => guesser.post("/login", { token: "guess" }),
      () => guesser.get("/metrics", { authorization: "Bearer guess" }),
    ];
    for (let n = 0; n < GUESSES_PER_WINDOW; n++) assert.equal((await guesses[n % 2]()).status, 401);
    const throttled = await guesser.post("/login", { token: TOKEN });
    assert.equal(throttled.status, 429);
    assert.ok(Number(throttled.headers.get("retry-after")) > 0);
    assert.equal((await panoptico.operator.get("/metrics")).status, 200);
    assert.equal((await neighbour.get("/api/state")).status, 200);
  },
);

Deno.test("a session ends with its time or its process, and the oldest makes room", () => {
  const access = new Access(TOKEN);
  const ids = Array.from({ length: MAX_SESSIONS + 1 }, () => access.openSession(0));
  const expiryMs = SESSION_SECONDS * 1000;
  assert.ok(!access.hasSession(ids[0], 0));
  assert.ok(access.hasSession(ids[1], expiryMs - 1));
  assert.ok(!access.hasSession(ids[1], expiryMs));
  assert.ok(!new Access(TOKEN).hasSession(ids[1], 0));
});
