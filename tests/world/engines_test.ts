import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { bundle, stopBundler } from "../../tools/build/bundle.ts";
import { hasBrowser, launchBrowser, openPage } from "../support/browser.ts";
import { findProgram } from "../support/programs.ts";
import { digest } from "./digest.ts";

const JSC = findProgram("jsc");

Deno.test("every engine makes the same islands", async (test) => {
  const expected = digest();
  const entry = fileURLToPath(new URL("./digest.ts", import.meta.url));
  // Minified, as the browser gets it.
  const { files } = await bundle("digest", entry, { minify: true }).finally(stopBundler);
  const source = new TextDecoder().decode(files.get("digest.js"));

  await test.step({
    name: "Chromium",
    ignore: !hasBrowser,
    async fn() {
      await using browser = await launchBrowser();
      const page = await openPage(browser);
      await page.addScriptTag({ content: source, type: "module" });
      await page.waitForFunction("globalThis.digest !== undefined");
      assert.equal(await page.evaluate("digest()"), expected);
    },
  });

  await test.step({
    name: "JavaScriptCore",
    ignore: JSC === undefined,
    async fn() {
      const path = await Deno.makeTempFile({ suffix: ".mjs" });
      try {
        await Deno.writeTextFile(path, `${source}\nprint(globalThis.digest());`);
        const { stdout } = await new Deno.Command(JSC!, { args: ["-m", path] }).output();
        assert.equal(new TextDecoder().decode(stdout).trim(), expected);
      } finally {
        await Deno.remove(path);
      }
    },
  });
});

Deno.test("the generator calls nothing that engines round differently", async () => {
  const folder = new URL("../../shared/terrain/", import.meta.url);
  for await (const { name } of Deno.readDir(folder)) {
    if (name.endsWith("_test.ts")) continue;
    const code = (await Deno.readTextFile(new URL(name, folder))).replace(/\/\*[^]*?\*\//g, "");
    assert.doesNotMatch(code, /\*\*|Math\.(?!(?:abs|floor|fround|imul|max|min|sqrt)\()/, name);
  }
});
