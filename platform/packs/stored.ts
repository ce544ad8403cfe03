/** Packs that are no longer files: checks them as they stand, and writes them as a file would. */

import { z } from "zod";
import { BUILT_IN } from "../../shared/content/built_in/mod.ts";
import { applyPack, type Content, type Pack, SECTIONS } from "../../shared/content/packs.ts";
import { type Problem, problemsOf } from "./checks.ts";
import { describe, type Fault, type Path } from "./document.ts";
import { fieldOf, type Keys, REQUIRED, schemaOf } from "./schema.ts";

/** The keys that a pack may refer to: those before it, and its own. */
export function keysOf(content: Content, own: (section: keyof Keys) => Iterable<string>): Keys {
  return Object.fromEntries(
    SECTIONS.map((section) => [
      section,
      new Set([...content[section].map(({ key }) => key), ...own(section)]),
    ]),
  ) as Record<keyof Keys, Set<string>>;
}

/** Of a union's branches, only the one that the value was meant for has anything to say. */
export function* problemsIn(issues: readonly z.core.$ZodIssue[], at: Path): Generator<Problem> {
  for (const issue of issues) {
    const path = [...at, ...issue.path];
    const inner = issue.code === "invalid_key" ? issue.issues : issue.code === "invalid_union" &&
      issue.errors.find(([first]) => first.path.length > 0 || first.code !== "invalid_type");
    if (inner) yield* problemsIn(inner, path);
    else yield { path, message: issue.message };
  }
}

/** What an entry must say, and doesn't. */
export function missingFrom(section: keyof Keys, entry: object): string[] {
  return REQUIRED[section].filter((word) => Reflect.get(entry, fieldOf(word)) === undefined);
}

/** A pack in the words of a file. `before` is the content that it applies to. */
export function writePack(pack: Pack, before: Content): { written: object; problems: Problem[] } {
  const keys = keysOf(before, (section) => pack[section]?.map(({ key }) => key) ?? []);
  const { entries, tables } = schemaOf(keys);
  const problems: Problem[] = [];
  const encode = (schema: z.ZodType, value: unknown, ...path: string[]): unknown => {
    const { data, error } = z.safeEncode(schema, value);
    problems.push(...problemsIn(error?.issues ?? [], path));
    return data;
  };
  const written: Record<string, unknown> = { name: pack.name, description: pack.description };
  for (const section of SECTIONS) {
    written[section] = pack[section] && Object.fromEntries(pack[section].map((patch) => {
      const fields = Object.entries(entries[section]).flatMap(([word, schema]) => {
        const value = Reflect.get(patch, fieldOf(word));
        return value === undefined ? [] : [[word, encode(schema, value, section, patch.key, word)]];
      });
      return [patch.key, Object.fromEntries(fields)];
    }));
  }
  for (const [table, [key, value]] of Object.entries(tables)) {
    const rows = Reflect.get(pack, table);
    written[table] = rows && encode(z.partialRecord(key, value), rows, table);
  }
  return { written, problems };
}

/** Applies stored packs in turn, and stops at the first that lacks something that it builds on. */
export function applyStored(
  content: Content,
  packs: readonly Pack[],
): { content: Content; faults: Fault[] } {
  for (const pack of packs) {
    const { problems } = writePack(pack, content);
    content = applyPack(content, pack);
    for (const section of problems.length > 0 ? [] : SECTIONS) {
      for (const entry of content[section].filter((it) => missingFrom(section, it).length > 0)) {
        problems.push({ path: [section, entry.key], message: "what it adjusts is gone" });
      }
    }
    if (problems.length > 0) return { content, faults: problems.map(faultIn(`pack ${pack.name}`)) };
  }
  return { content, faults: [] };
}

export function faultIn(file: string): (problem: Problem) => Fault {
  return ({ path, message }) => ({ file, message: describe(path, message) });
}

export function faultsOfStored(packs: readonly Pack[]): Fault[] {
  const { content, faults } = applyStored(BUILT_IN, packs);
  return faults.length > 0 ? faults : [...problemsOf(content)].map(faultIn("the other packs"));
}
