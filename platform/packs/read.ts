/** Reads a pack's folder, and finds all that is wrong with it at once. */

import type { z } from "zod";
import { BUILT_IN } from "../../shared/content/built_in/mod.ts";
import {
  applyPack,
  type Content,
  mapTexts,
  type Pack,
  type Patch,
  type Section,
  SECTIONS,
} from "../../shared/content/packs.ts";
import { problemsOf } from "./checks.ts";
import { type Fault, PackDocument, type Path } from "./document.ts";
import { KEY, quoted, suggestion, unknownKey } from "./fields.ts";
import { FileError, PackFolder } from "./folder.ts";
import { ABOUT, fieldOf, schemaOf, type Shape } from "./schema.ts";
import { type ContentFile, fileOf } from "./store.ts";
import { applyStored, faultIn, keysOf, missingFrom, problemsIn } from "./stored.ts";
import { readVox } from "./vox.ts";

export interface ReadPack {
  readonly pack: Pack;
  /** By the name of each one's file. */
  readonly models: ReadonlyMap<string, ContentFile>;
  /** The realm's packs with this one in its place, and the content before it. */
  readonly packs: readonly Pack[];
  readonly before: Content;
  /** In order of file and line. Unless there are none, the rest is of no use. */
  readonly faults: readonly Fault[];
}

const MAIN_FILE = /^pack\.(ya?ml|json)$/i;
const DATA_FILE = /(?<!\.schema)\.(ya?ml|json)$/i;

/** The fields that only some kinds of item have. */
const ITEM_FIELDS: Readonly<Record<string, readonly string[]>> = {
  hp: ["gear", "potion"],
  mana: ["potion"],
  ...Object.fromEntries(
    ["slot", "weapon", "tier", "level", "attack", "defence", "effects"]
      .map((field) => [field, ["gear"]]),
  ),
};

/** `installed` are the realm's packs. One with this pack's name is replaced where it stands. */
export function readPack(path: string, installed: readonly Pack[] = []): ReadPack {
  return new PackReader(PackFolder.open(path)).read(installed);
}

export function formatFault({ file, line, message }: Fault): string {
  return `${file}${line ? `:${line}` : ""}: ${message}`;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

class PackReader {
  readonly #faults: Fault[] = [];
  readonly #models = new Map<string, ContentFile>();
  /** By section and then by key: what a file says of it, and which file. */
  readonly #declared = new Map<string, Map<string, { raw: unknown; document: PackDocument }>>();
  /** The words in whatever was refused. What follows from their absence is no fault of its own. */
  readonly #inDoubt = new Set<string>();

  constructor(private readonly folder: PackFolder) {}

  read(installed: readonly Pack[]): ReadPack {
    const about = this.#readDocuments();
    const place = installed.findIndex(({ name }) => name === about?.name);
    const [earlier, later]: (readonly Pack[])[] = place < 0
      ? [installed, []]
      : [installed.slice(0, place), installed.slice(place + 1)];
    const before = earlier.reduce(applyPack, BUILT_IN);
    const pack = about ? this.#parse(about, before) : { name: "" };
    if (about) this.#check(pack, before, later);
    const faults = [...new Map(this.#faults.map((it) => [formatFault(it), it])).values()]
      .sort((a, b) => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0));
    return { pack, models: this.#models, packs: [...earlier, pack, ...later], before, faults };
  }

  /** Undefined if a file can't be parsed, as every reference to it would then be a fault too. */
  #readDocuments(): Pack | undefined {
    const { names } = this.folder;
    const main = names.find((name) => MAIN_FILE.test(name));
    if (!main) {
      const near = names.find((name) => /(^|\/)pack\.(?!schema)/i.test(name));
      const message = `the folder has no such file${near ? `, but it has ${near}` : ""}`;
      return void this.#faults.push({ file: "pack.yaml", message });
    }
    const documents = names.filter((name) => DATA_FILE.test(name)).map((file) => {
      const document = this.#attempt(
        () => new PackDocument(file, this.folder.read(file, "text")),
        (message) => ({ file, message: `it ${message}` }),
      );
      this.#faults.push(...document?.faults ?? []);
      return document?.value === undefined ? undefined : document;
    });
    const about: Record<string, unknown> = {};
    for (const document of documents) if (document) this.#declare(document, main, about);
    if (documents.includes(undefined)) return undefined;
    if (!("name" in about)) {
      this.#faults.push({
        file: main,
        line: 1,
        message: "a pack needs a name, such as name: marsh",
      });
    }
    return { name: "", description: undefined, ...about, $schema: undefined } as Pack;
  }

  #declare(document: PackDocument, main: string, about: Record<string, unknown>): void {
    const sections = [...SECTIONS, ...Object.keys(schemaOf().tables)];
    const refuse = (path: Path, message: string): void => this.#refuse(document, path, message);
    if (!isRecord(document.value)) return refuse([], "expected keys with values, such as items:");
    for (const [word, raw] of Object.entries(document.value)) {
      if (Object.hasOwn(ABOUT, word) && (document.file === main || word === "$schema")) {
        about[word] = this.#decode(ABOUT[word as keyof typeof ABOUT], raw, document, [word]) ?? "";
      } else if (!sections.includes(word)) {
        refuse(
          [word],
          unknownKey(
            word,
            document.file === main ? [...sections, "name", "description"] : sections,
          ),
        );
        this.#doubt(raw);
      } else if (!isRecord(raw ?? {})) {
        refuse([word], "expected keys with values, with no - before them");
      } else {
        const declared = this.#declared.get(word) ?? new Map();
        this.#declared.set(word, declared);
        for (const [key, value] of Object.entries(raw ?? {})) {
          const first = declared.get(key);
          if (!first) declared.set(key, { raw: value, document });
          else refuse([word, key], `it is in ${first.document.file} already`);
        }
      }
    }
  }

  #parse(about: Pack, before: Content): Pack {
    const declared = (
      section: string,
    ): Iterable<[string, { raw: unknown; document: PackDocument }]> =>
      this.#declared.get(section) ?? [];
    const { entries, tables } = schemaOf(
      keysOf(before, (it) => this.#declared.get(it)?.keys() ?? []),
    );
    const pack: Record<string, unknown> = { ...about };
    for (const section of SECTIONS.filter((section) => this.#declared.has(section))) {
      pack[section] = [...declared(section)].flatMap(([key, { raw, document }]) =>
        this.#decode(KEY, key, document, [section, key])
          ? this.#parseEntry(entries[section], raw, document, [section, key])
          : (this.#doubt(raw), [])
      );
    }
    for (const [table, [keys, values]] of Object.entries(tables)) {
      const rows = [...declared(table)].flatMap(([key, { raw, document }]) => {
        const isKnown = this.#decode(keys, key, document, [table, key]);
        const value = this.#decode(values, raw, document, [table, key]);
        if (isKnown && value) return [[key, value]];
        this.#doubt({ [key]: raw });
        this.#inDoubt.add(`${table}.${key}`);
        return [];
      });
      if (rows.length > 0) pack[table] = Object.fromEntries(rows);
    }
    return pack as Pack;
  }

  /** Field by field, so that one bad value hides nothing else. */
  #parseEntry(shape: Shape, raw: unknown, document: PackDocument, at: [Section, string]): Patch[] {
    if (!isRecord(raw)) {
      this.#refuse(document, at, "expected keys with values, indented below it");
      this.#inDoubt.add(at[1]);
      return [];
    }
    const patch: Record<string, unknown> = { key: at[1] };
    for (const [word, given] of Object.entries(raw)) {
      const path = [...at, word];
      let value: unknown;
      if (Object.hasOwn(shape, word)) value = this.#decode(shape[word], given, document, path);
      else this.#refuse(document, path, unknownKey(word, Object.keys(shape)));
      if (word === "model" && value) value = this.#loadModel(value as string, document, path);
      if (value !== undefined) patch[fieldOf(word)] = value;
      else {
        this.#doubt(given);
        this.#inDoubt.add(`${at[1]}.${word}`).add(`${at[1]}.`);
      }
    }
    return [patch as unknown as Patch];
  }

  /** Gives its hash. */
  #loadModel(written: string, document: PackDocument, path: Path): string | undefined {
    const name = this.folder.find(written);
    if (name === undefined) {
      const models = this.folder.names.filter((name) => /\.vox$/i.test(name));
      const message = /^([\\/]|\w:)|\.\.[\\/]/.test(written)
        ? `${quoted(written)} is outside the pack's folder`
        : `the pack has no file ${quoted(written)}${suggestion(written, models)}`;
      return void this.#refuse(document, path, message);
    }
    const model = this.#models.get(name) ?? this.#attempt(
      () => fileOf(readVox(this.folder.read(name, "model"))),
      (message) => document.faultAt(path, `${name} ${message}`),
    );
    if (model) this.#models.set(name, model);
    return model?.hash;
  }

  #check(pack: Pack, before: Content, later: readonly Pack[]): void {
    const applied = applyPack(before, pack);
    const whole = Object.fromEntries(SECTIONS.map((section) => {
      const patches = new Map(pack[section]?.map((patch) => [patch.key, patch]));
      const isWhole = (entry: { key: string }): boolean =>
        !patches.has(entry.key) || this.#checkEntry(section, entry, patches, before);
      return [section, applied[section].filter(isWhole)];
    }));
    this.#checkTranslations(pack, before);
    const { content, faults } = applyStored(
      { ...applied, ...whole },
      this.#faults.length ? [] : later,
    );
    this.#faults.push(...faults);
    for (const problem of faults.length > 0 ? [] : problemsOf(content)) {
      const { path, message, cause } = problem;
      const isOwn = cause === path[1] && message.includes(" needs ") &&
        this.#inDoubt.has(`${cause}.`);
      if (isOwn || this.#inDoubt.has(cause!)) continue;
      this.#report(path, message);
    }
  }

  /** Whether it has all that it needs. */
  #checkEntry(
    section: Section,
    entry: { key: string },
    patches: ReadonlyMap<string, Patch>,
    before: Content,
  ): boolean {
    const { key } = entry;
    const chain = new Set([key]);
    for (const one of chain) {
      const { like } = patches.get(one) ?? {};
      if (like === key && !before[section].some((own) => own.key === key)) {
        this.#report([section, key, "like"], "it is like itself, in the end");
      }
      if (like) chain.add(like);
    }
    for (const [field, kinds] of section === "items" ? Object.entries(ITEM_FIELDS) : []) {
      const kind = Reflect.get(entry, "kind");
      if (!kind || !(field in patches.get(key)!) || kinds.includes(kind)) continue;
      this.#report([section, key, field], `only ${kinds.join(" or ")} has it, and this is ${kind}`);
    }
    const missing = missingFrom(section, entry);
    if (missing.length === 0) return true;
    const isExplained = (word: string): boolean =>
      [...chain].some((one) => ["like", word].some((it) => this.#inDoubt.has(`${one}.${it}`)));
    const unsaid = missing.filter((word) => !isExplained(word));
    if (unsaid.length > 0) {
      const others = before[section].map(({ key }) => key);
      const near = suggestion(key, others).match(/: did you mean (.*)\?/)?.[1];
      const advice = near ? `, unless you meant to adjust ${near}` : "";
      this.#report([section, key], `it needs ${unsaid.join(", ")}${advice}`);
    }
    this.#doubt({ [key]: this.#declared.get(section)!.get(key)!.raw });
    return false;
  }

  #checkTranslations(pack: Pack, before: Content): void {
    if (!pack.translations) return;
    const english = new Set<string>();
    mapTexts(applyPack(before, { ...pack, translations: {} }), (it) => (english.add(it.en), it));
    for (const [language, words] of Object.entries(pack.translations)) {
      for (const text of Object.keys(words).filter((text) => !english.has(text))) {
        const message = `nothing has this English text${suggestion(text, english)}`;
        this.#report(["translations", language, text], message);
      }
    }
  }

  #decode<T>(schema: z.ZodType<T>, raw: unknown, document: PackDocument, at: Path): T | undefined {
    const { data, error } = schema.safeParse(raw);
    for (const { path, message } of problemsIn(error?.issues ?? [], at)) {
      this.#refuse(document, path, message);
    }
    return data;
  }

  #attempt<T>(work: () => T, faultOf: (message: string) => Fault): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.#faults.push(faultOf(error.message));
    }
  }

  #refuse(document: PackDocument, path: Path, message: string): void {
    this.#faults.push(document.faultAt(path, message));
  }

  /** A problem with something that this pack doesn't declare is put at whatever it names first. */
  #report(path: Path, message: string): void {
    const [section, key] = path.map(String);
    const own = this.#declared.get(section)?.get(key);
    if (own) return this.#refuse(own.document, path, message);
    const { message: described, file } = faultIn("pack.yaml")({ path, message });
    const words = new Set(described.match(/\w+/g));
    for (const [other, declared] of this.#declared) {
      for (const [name, { raw, document }] of declared) {
        if (!words.has(name) && !JSON.stringify(raw)?.includes(`"${key}"`)) continue;
        return this.#refuse(document, [other, name], `with this, ${described}`);
      }
    }
    this.#faults.push({ file, message: `with this pack, ${described}` });
  }

  #doubt(raw: unknown): void {
    for (const word of JSON.stringify(raw)?.match(/\w+/g) ?? []) this.#inDoubt.add(word);
  }
}
