import assert from "node:assert/strict";
import { findAccount } from "../../platform/accounts/mod.ts";
import { listActions } from "../../platform/operations/mod.ts";
import { fileReport, readReport } from "../../platform/social/reports.ts";
import { perform } from "../../platform/staff/mod.ts";
import { readSanction } from "../../platform/staff/sanctions.ts";
import { STAFF_ROUTES } from "../../web/routes/staff/mod.ts";
import { siteTest } from "./site.ts";

const MARKUP = "<script>alert(1)</script>";

siteTest("the staff's pages", async (site, { database }, test) => {
  const act = (action) => perform(database, { operator: "test" }, action);
  const enter = async (name, role = "player") => {
    const visitor = site.visitor();
    await visitor.signUp(name);
    await act({ kind: "role", name, role });
    return Object.assign(visitor, { id: (await findAccount(database, name)).id });
  };
  const [olga, mara, milo] = [
    await enter("Olga", "owner"),
    await enter("Mara", "moderator"),
    await enter("Milo", "moderator"),
  ];
  const [ana, bia] = [await enter("Ana"), await enter("Bia")];
  const report = (subject) => {
    const lines = [{
      at: new Date().toISOString(),
      scope: "nearby",
      from: subject,
      to: "",
      text: MARKUP,
    }];
    return fileReport(database, { channelId: 1, reporter: "Ana", subject, reason: MARKUP, lines });
  };
  const [aboutBia, aboutMilo] = [await report("Bia"), await report("Milo")];
  const biasPage = `/staff/players/${bia.id}`;

  await test.step("each needs its role, and shows people's words as text", async () => {
    await act({ kind: "note", name: "Bia", text: MARKUP });
    for (const route of Object.keys(STAFF_ROUTES)) {
      const path = route.replace(":id", route.includes("reports") ? aboutBia : bia.id);
      const answers = await Promise.all(
        [site.visitor(), ana, mara, olga].map((it) => it.get(path)),
      );
      const forModerator = path === "/staff/audit" ? 403 : 200;
      assert.deepEqual(answers.map(({ status }) => status), [303, 403, forModerator, 200], path);
      assert.ok(!answers[3].text.includes(MARKUP), path);
      assert.equal((await olga.get(`${path}?lang=pt&after=x&name=%00`)).status < 500, true, path);
    }
    await olga.get("/?lang=en");
    assert.equal((await ana.post(biasPage, { intent: "kick", subject: bia.id })).status, 403);
  });

  await test.step("a moderator sees no report about staff, and can't act on them", async () => {
    assert.doesNotMatch((await mara.get("/staff")).text, /Milo/);
    assert.equal((await mara.get(`/staff/reports/${aboutMilo}`)).status, 403);
    assert.match((await olga.get("/staff")).text, /Milo/);
    const form = { intent: "ban", subject: milo.id, term: "1h" };
    assert.equal((await mara.post(biasPage, form)).status, 403);
    const promotion = { intent: "role", subject: bia.id, role: "moderator" };
    assert.equal((await mara.post(biasPage, promotion)).status, 403);
  });

  await test.step("a double tap mutes once, and a second moderator changes nothing", async () => {
    const path = `/staff/reports/${aboutBia}`;
    const typed = { term: "7d", reason: "Insults", close: aboutBia };
    const form = { ...await mara.hiddenFields(path, 'value="mute"'), ...typed };
    const late = { ...await milo.hiddenFields(path, 'value="ban"'), ...typed };
    const answers = await Promise.all([mara.post(path, form), mara.post(path, form)]);
    assert.deepEqual(answers.map(({ status }) => status), [303, 303]);
    assert.match((await milo.post(path, late)).text, /no longer open/);
    const done = (await listActions(database, 2)).map(({ operator, action }) =>
      `${operator}: ${action}`
    );
    assert.deepEqual(done, ["Mara: accounts mute", "Mara: reports close"]);
    assert.ok((await readReport(database, aboutBia)).closedAt);
    assert.equal(await readSanction(database, bia.id, "ban"), undefined);
  });

  await test.step("shortening is asked about, and a new name doesn't redirect a form", async () => {
    const form = { intent: "mute", subject: bia.id, term: "10m" };
    const { status, text } = await mara.post(biasPage, form);
    assert.equal(status, 409);
    const shorten = /name="shorten" value="([^"]*)"/.exec(text)[1].replaceAll("&quot;", '"');
    assert.equal((await mara.post(biasPage, { ...form, shorten })).status, 303);
    await act({ kind: "rename", name: "Bia", newName: "Beatriz" });
    await mara.post(biasPage, { intent: "unmute", subject: bia.id });
    assert.equal(await readSanction(database, bia.id, "mute"), undefined);
  });

  await test.step("a demoted or banned moderator's open page does nothing", async () => {
    await act({ kind: "role", name: "Mara", role: "player" });
    await act({ kind: "ban", name: "Milo" });
    for (const former of [mara, milo]) {
      assert.equal(
        (await former.post(biasPage, { intent: "ban", subject: bia.id, term: "1h" })).status,
        403,
      );
      assert.equal((await former.get("/staff")).status, 403);
    }
  });
});
