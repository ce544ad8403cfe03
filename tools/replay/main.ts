import { escapeControls } from "../../platform/cause.ts";
import { causeOf, command, runCommand } from "../../platform/cli.ts";
import { VERSION } from "../../platform/release.ts";
import { History, type HistoryEvent } from "./history.ts";
import { replay, type Verdict, type Watcher } from "./replay.ts";

/** Several times the largest that a channel writes. */
const MAX_FILE_BYTES = 256_000_000;

const ENDINGS = {
  complete: "",
  unfinished: "; the file is still being written, or its channel was cut off",
  crashed: "; its channel crashed in the last of them",
};

function replayFile(path: string, watcher?: Watcher): Verdict {
  try {
    const { isFile, size } = Deno.statSync(path);
    if (!isFile) throw new Error("it is not a file; for a folder, name FOLDER/*.ilharec");
    if (size > MAX_FILE_BYTES) throw new Error("it is larger than any recording");
    return replay(Deno.readFileSync(path), watcher);
  } catch (error) {
    return { outcome: "unreadable", ticks: 0, cause: causeOf(error) };
  }
}

function formatVerdict(verdict: Verdict): string {
  const { outcome, ticks, failedTick, cause, header, contents } = verdict;
  if (outcome === "unreadable") return `cannot be replayed: ${cause}`;
  const { zone, channel, startedAt } = header!;
  const matched = `${zone} channel ${channel} from ${startedAt}: ${ticks} ticks ${
    contents ? "read" : "match"
  }`;
  return {
    complete: matched,
    listed: matched + ENDINGS[contents?.ending ?? "complete"],
    unfinished: matched + ENDINGS.unfinished,
    damaged: `${matched}; it is damaged from tick ${failedTick} on: ${cause}`,
    differs: `${matched}; tick ${failedTick} is the first that differs: ${cause}`,
    threw: `${matched}; tick ${failedTick} throws ${cause}`,
  }[outcome];
}

/** The lines that follow the verdict on another release's recording, unless it replayed here. */
function formatContents({ release, contents, cause }: Verdict): string[] {
  if (release === undefined || release === VERSION || !contents && cause === undefined) return [];
  const advice = `  Ilha ${release} made it, and replays it exactly. This is ${VERSION}`;
  if (!contents) return [`${advice}.`];
  const counts = Object.entries(contents.counts).map(([kind, count]) => `${count} ${kind}`);
  return [
    `  Players: ${contents.players.join(", ") || "none"}`,
    `  Entries: ${counts.join(", ")}`,
    `${advice}, whose rules differ, so it shows no positions, blows or operations.`,
  ];
}

function formatEvent({ time, tick, x, z, event, detail }: HistoryEvent): string {
  const place = x === null || z === null ? "-" : `${x.toFixed(1)},${z.toFixed(1)}`;
  return `${time} ${String(tick).padStart(8)} ${place.padStart(13)}  ${event.padEnd(9)} ${detail}`;
}

function run(paths: string[], { player, json }: { player?: string; json?: boolean }): void {
  const history: HistoryEvent[] = [];
  let found = false;
  const watcher = player === undefined ? undefined : new History(player, (entry) => {
    found = true;
    if (json) history.push(entry);
    else console.log(escapeControls(formatEvent(entry)));
  });
  const files = paths.map((path) => {
    const verdict = replayFile(path, watcher);
    const failed = verdict.cause !== undefined;
    if (failed) Deno.exitCode = 1;
    const lines = `${escapeControls(path)}: ${formatVerdict(verdict)}`.split("\n")
      .concat(formatContents(verdict)).map(escapeControls);
    (failed || json ? console.error : console.log)(lines.join("\n"));
    return { path, ...verdict };
  });
  if (json) console.log(escapeControls(JSON.stringify({ files, history: watcher && history })));
  if (watcher && !found) throw new Error(`nobody called ${player} is in what was replayed`);
}

await runCommand(
  command("replay", "Runs recordings through the simulation, and checks every tick's state hash.")
    .argument("<FILE...>", "what a channel wrote with --record")
    .option("--player <NAME>", "also print what this player did, said and was told")
    .option("--json", "print one JSON object")
    .addHelpText("after", "\nA recording from a release with other rules is listed, and not run.")
    .action(run),
);
