/** Runs the installed systemd units' own command lines, as their user and with their environment. */

import { existsSync } from "node:fs";
import type { Daemon, Host, RunOptions } from "./host.ts";

const UNITS = "/etc/systemd/system";

/** Every `Name=value` of a unit or an environment file, in order. */
function settingsIn(path: string): [string, string][] {
  const text = Deno.readTextFileSync(path).replaceAll("\\\n", " ");
  return [...text.matchAll(/^(\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]);
}

function filesOf(unit: string): string[] {
  const folders = [unit.replace(/-.*/, "-.service"), unit].map((name) => `${UNITS}/${name}.d`);
  const dropIns = [...new Set(folders)].filter((folder) => existsSync(folder))
    .flatMap((folder) => [...Deno.readDirSync(folder)].map(({ name }) => `${folder}/${name}`));
  const main = [UNITS, "/lib/systemd/system"].map((folder) => `${folder}/${unit}`);
  return [main.find((path) => existsSync(path)) ?? main[0], ...dropIns];
}

function read(host: Host, unit: string): { commands: string[][]; options: RunOptions } {
  const values: Record<string, string[]> = {};
  for (const [name, value] of filesOf(unit).flatMap(settingsIn)) {
    values[name] = value === "" ? [] : [...values[name] ?? [], value];
  }
  const { User: [user] = [], WorkingDirectory: [cwd] = [], Environment = [] } = values;
  const env: Record<string, string> = Object.fromEntries([
    ...user ? [["HOME", `/var/lib/${user}`]] : [],
    ...Environment.flatMap((line) => line.split(" ").map((pair) => pair.split("="))),
    ...(values.EnvironmentFile ?? []).flatMap((path) => settingsIn(host.path(path))),
  ]);
  // `$NAME` is any number of words, and `${NAME}` part of one.
  const expand = (word: string): string[] =>
    /^\$\w+$/.test(word)
      ? env[word.slice(1)].split(" ").filter(Boolean)
      : [word.replace(/\$\{(\w+)\}/g, (_, name) => env[name])];
  const commands = values.ExecStart.map((line) => line.split(/ +/).flatMap(expand));
  return { commands, options: { user, cwd, env } };
}

export function startUnit(host: Host, unit: string): Daemon {
  const { commands: [command], options } = read(host, unit);
  return host.start(command, options);
}

export async function runOneshot(host: Host, unit: string): Promise<void> {
  const { commands, options } = read(host, unit);
  for (const command of commands) await host.run(command, options);
}
