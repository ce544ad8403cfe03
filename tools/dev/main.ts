import { causeOf, runCommand } from "../../platform/cli.ts";
import { ROOT } from "../check/sources.ts";
import { realmCommand, settingsOf } from "../start/options.ts";
import { type RealmContext, runBuild, startPrograms } from "../start/programs.ts";
import { announce, runRealm, say } from "../start/realm.ts";
import { watchSource } from "./changes.ts";

/** Rebuilds or restarts when the source changes. After an error, it waits for the next change. */
async function develop(context: RealmContext, firstBuild: Promise<void>): Promise<void> {
  const { signal } = context;
  const changes = watchSource(ROOT, signal);
  const report = (error: unknown): undefined => {
    if (!signal.aborted) console.error(`dev: ${causeOf(error)}`);
  };
  let programs = await startPrograms(context, firstBuild.catch(report)).catch(report);
  if (programs) announce(context);
  try {
    for await (const reaction of changes) {
      const restart = reaction === "restart" || !programs;
      say(restart ? "Restarting..." : "Rebuilding...");
      const built = context.settings.build ? runBuild(signal).catch(report) : Promise.resolve();
      if (restart) {
        await programs?.[Symbol.asyncDispose]();
        programs = await startPrograms(context, built).catch(report);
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
