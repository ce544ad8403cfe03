import { fileURLToPath } from "node:url";
import { causeOf, runCommand } from "../../platform/cli.ts";
import { realmCommand, settingsOf } from "../start/options.ts";
import { type Ground, runBuild, startPrograms } from "../start/programs.ts";
import { announce, runRealm, say } from "../start/realm.ts";
import { watchSource } from "./changes.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Keeps the realm in step with the source. A mistake is reported, and waits for the next save. */
async function develop(ground: Ground, firstBuild: Promise<void>): Promise<void> {
  const { signal } = ground;
  const changes = watchSource(ROOT, signal);
  const report = (error: unknown): undefined => {
    if (!signal.aborted) console.error(`dev: ${causeOf(error)}`);
  };
  let programs = await startPrograms(ground, firstBuild.catch(report)).catch(report);
  if (programs) announce(ground);
  try {
    for await (const remedy of changes) {
      const restart = remedy === "restart" || !programs;
      say(restart ? "Restarting..." : "Rebuilding...");
      const built = ground.settings.build ? runBuild(signal).catch(report) : Promise.resolve();
      if (restart) {
        await programs?.[Symbol.asyncDispose]();
        programs = await startPrograms(ground, built).catch(report);
      }
      await built;
      if (programs) say("Ready: reload the page.");
    }
  } finally {
    await programs?.[Symbol.asyncDispose]();
  }
}

await runCommand(
  realmCommand("dev", "Runs a realm, rebuilding and restarting it when the source changes.")
    .action((flags) => runRealm(settingsOf(flags), develop)),
);
