/** What every command shares: help, named errors for bad flags, one-line causes and signals. */

import { Command, InvalidArgumentError, Option } from "commander";
import { causeOf } from "./cause.ts";
import { stopsWithStdin, wasSpawned } from "./process.ts";
import { VERSION } from "./release.ts";
import { watchWrappers } from "./wrappers.ts";

export { causeOf, Command, InvalidArgumentError, Option };

/** An inclusive range of TCP ports. */
export interface PortRange {
  first: number;
  last: number;
}

/** The reason that `stopRequested` gives when nobody asked. */
export const PARENT_GONE = "parent gone";

/** Starts a command line. Add options and an `action`, then hand it to `runCommand`. */
export function command(name: string, description: string): Command {
  const program = new Command(name).description(description);
  return program.version(VERSION, "--version", "print the release's number").configureOutput({
    outputError: (text, write) => write(`${name}: ${causeOf(text.replace(/^error: /, ""))}\n`),
  });
}

/**
 * Parses the arguments, runs the action and exits when it settles: with `Deno.exitCode`, or with 1
 * and a one-line cause if it threw. `ILHA_DEBUG=1` adds the stack.
 */
export async function runCommand(program: Command): Promise<never> {
  try {
    await program.parseAsync(Deno.args, { from: "user" });
  } catch (error) {
    console.error(`${program.name()}: ${causeOf(error)}`);
    if (Deno.env.get("ILHA_DEBUG")) console.error(error);
    Deno.exit(1);
  }
  Deno.exit();
}

/** An option parser for a whole number from `min` to `max`. */
export function integer(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

/** An option parser for a decimal number from `min` to `max`. */
export function decimal(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^-?\d*\.?\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a number from ${min} to ${max}.`);
  };
}

/** An option parser for a TCP port. */
export const port: (text: string) => number = integer(1, 65535);

/** An option parser for `A-B`. */
export function portRange(text: string): PortRange {
  const [, first, last] = /^(\d+)-(\d+)$/.exec(text)?.map(Number) ?? [];
  if (first >= 1 && first <= last && last <= 65535) return { first, last };
  throw new InvalidArgumentError("Expected two ports, the lower first, such as 8002-8051.");
}

/**
 * Resolves, with the reason, when the program should save and stop: on SIGINT or SIGTERM, on
 * `stopChild`, or when the process that started it (`spawnProgram`, `deno task` or `npx`) dies. Call
 * it once, before any slow start-up, so that an early signal is not lost. Further ones are ignored.
 */
export function stopRequested(): Promise<string> {
  const { promise, resolve } = Promise.withResolvers<string>();
  const signals: Deno.Signal[] = Deno.build.os === "windows"
    ? ["SIGINT", "SIGBREAK"]
    : ["SIGINT", "SIGTERM"];
  for (const signal of signals) Deno.addSignalListener(signal, () => resolve(signal));
  const orphaned = (): void => resolve(PARENT_GONE);
  if (stopsWithStdin()) {
    const asked = new WritableStream({ write: () => resolve("asked by its parent") });
    Deno.stdin.readable.pipeTo(asked).then(orphaned, orphaned);
  } else if (!wasSpawned()) watchWrappers(orphaned);
  return promise;
}
