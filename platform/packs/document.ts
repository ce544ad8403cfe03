/** One YAML or JSON file of a pack: its value, the line of each part, and what is ambiguous in it. */

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Scalar,
  visit,
} from "yaml";
import { quoted } from "./fields.ts";

export type Path = readonly PropertyKey[];

export interface Fault {
  readonly file: string;
  /** From 1. Left out for a whole file. */
  readonly line?: number;
  readonly message: string;
}

const MAX_ALIASES = 100;
/** The parser needs a kilobyte for each. */
const MAX_OPEN_BRACKETS = 100;

/** Plainer words for what the parser says of the usual slips. */
const SYNTAX: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: "indent with spaces: YAML allows no tabs there",
  BLOCK_AS_IMPLICIT_KEY: "a text that holds a colon needs quotes, or a line is indented too far",
  DUPLICATE_KEY: "this key is here already",
  MULTIPLE_DOCS: "a file holds one document: take out the ---",
};

/** The same for what it throws, by how that begins. */
const EXCESSES: Readonly<Record<string, string>> = {
  "Excessive alias": `its aliases stand for over ${MAX_ALIASES} copies of a value`,
  "Maximum call stack": "its values are nested too deeply",
};

/** Where too many brackets are open, or -1. */
function findTooDeep(source: string): number {
  let open = 0;
  for (const { 0: bracket, index } of source.matchAll(/[[\]{}]/g)) {
    open = Math.max(0, open + ("[{".includes(bracket) ? 1 : -1));
    if (open > MAX_OPEN_BRACKETS) return index;
  }
  return -1;
}

export class PackDocument {
  /** Undefined if the file can't be parsed. */
  readonly value: unknown;
  readonly faults: Fault[] = [];
  readonly #lines = new LineCounter();
  readonly #document?: Document;

  constructor(readonly file: string, bytes: Uint8Array) {
    const encoding = getBOMEncoding(bytes) ?? "utf-8";
    const source = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
    const unreadable = source.search(/[\0\ufffd]/);
    const offset = unreadable >= 0 ? unreadable : findTooDeep(source);
    if (offset >= 0) {
      const message = unreadable >= 0
        ? "this is not UTF-8, so its letters are ambiguous: save the file as UTF-8"
        : `over ${MAX_OPEN_BRACKETS} brackets are open here`;
      this.faults.push({ file, line: source.slice(0, offset).split("\n").length, message });
      return;
    }
    const options = {
      lineCounter: this.#lines,
      merge: true,
      prettyErrors: false,
      stringKeys: true,
    };
    try {
      const document = this.#document = parseDocument(source, { ...options, logLevel: "error" });
      for (const { code, message, pos } of [...document.errors, ...document.warnings]) {
        const line = source.split("\n")[this.#lines.linePos(pos[0]).line - 1] ?? "";
        this.#add(pos[0], spacingSlip(line) ?? SYNTAX[code] ?? message);
        // The parser has lost its way, and its later errors only follow from this one.
        if (code !== "DUPLICATE_KEY") return;
      }
      this.#findAmbiguities(document);
      this.value = document.toJS({ maxAliasCount: MAX_ALIASES }) ?? {};
    } catch (error) {
      const { message } = error as Error;
      const plain = Object.entries(EXCESSES).find(([start]) => message.startsWith(start));
      this.faults.push({ file, message: plain?.[1] ?? message });
    }
  }

  /** A fault at a path, or at as much of it as the file has. */
  faultAt(path: Path, message: string): Fault {
    const { offset, node } = this.#find(path);
    const hint = message.startsWith("expected") && isScalar(node) ? hintFor(node) : "";
    const line = this.#lines.linePos(offset).line || 1;
    return { file: this.file, line, message: describe(path, message + hint) };
  }

  #add(offset: number, message: string): void {
    this.faults.push({ file: this.file, line: this.#lines.linePos(offset).line, message });
  }

  #find(path: Path): { offset: number; node: unknown } {
    let node: unknown = this.#document?.contents;
    let offset = 0;
    for (const part of path) {
      if (isAlias(node)) node = node.resolve(this.#document!);
      const pair = isMap(node)
        ? node.items.findLast(({ key }) => isScalar(key) && key.value === part)
        : undefined;
      node = isSeq(node) ? node.items[Number(part)] : pair?.value;
      const start = pair?.key ?? node;
      if (isNode(start)) offset = start.range![0];
    }
    return { offset, node };
  }

  /** These would otherwise pass as a value that their writer didn't mean. */
  #findAmbiguities(document: Document): void {
    visit(document, {
      Alias: (_, alias, ancestors) => {
        if (!ancestors.some((it) => isNode(it) && it.anchor === alias.source)) return;
        throw new Error(`the alias *${alias.source} is inside its own anchor`);
      },
      Pair: (_, { key, value }, ancestors) => {
        const slip = isScalar(key) && key.type === "PLAIN" && spacingSlip(String(key.value));
        if (slip) {
          this.#add(key.range![0], slip);
          return visit.REMOVE;
        }
        const map = ancestors.at(-1);
        if (value !== null || !isMap(map) || !map.flow || !isScalar(key)) return;
        const advice = /^\d+$/.test(String(key.value))
          ? "write a number with no comma, such as 0.5 or 1000"
          : "put a text that holds a comma in quotes";
        this.#add(key.range![0], `a comma before ${quoted(key.value)} ends the value: ${advice}`);
        return visit.REMOVE;
      },
      Scalar: (_, { type, source = "", value, comment, range }) => {
        if (type !== "PLAIN") return;
        if (typeof value === "number" && /^[1-9]\d{0,2}\.\d{3}$/.test(source)) {
          const both = `${value} or ${source.replace(".", "")}`;
          this.#add(range![0], `${source} is ambiguous: write ${both}`);
        } else if (typeof value === "string" && /^\d/.test(comment ?? "")) {
          this.#add(range![0], `a # begins a comment: put ${source} #${comment} in quotes`);
        }
      },
    });
  }
}

export function describe(path: Path, message: string): string {
  const parts = path.map((part) => typeof part === "number" ? part + 1 : String(part).slice(0, 40));
  return parts.length > 0 ? `${parts.join(".")}: ${message}` : message;
}

/** What is wrong with the spaces round the key that begins this text, if anything. */
function spacingSlip(text: string): string | undefined {
  if (/^[ -]*(\w+:?)?[^\S \t\n](?<!\w.(?=\w))/.test(text)) {
    return "a no-break space is no space to YAML: type an ordinary one in its place";
  }
  const key = text.match(/^[ -]*([a-z]\w*):\S/)?.[1];
  return key && `put a space after ${quoted(`${key}:`)}`;
}

/** What was there in place of what was expected, and the likely cause. */
function hintFor({ value, comment, source = "" }: Scalar): string {
  if (value === null) {
    return comment ? `, but a # begins a comment: write "#${comment.trim()}"` : ", but it is empty";
  }
  const causes: [RegExp, string][] = [
    [/^\d+,\d+$/, "a comma in a number is ambiguous, so write 0.5 or 1000"],
    [/^[\d.,]+ ?%$/, "write 50% as 0.5"],
    [/^\d+ ?(-|–|\.\.|,|to) ?\d+$/, "write a range as [3, 5]"],
    [/^(yes|no|on|off|sim|não)$/i, "YAML reads that as a word"],
    [/^[“”‘’]/, 'use straight quotes (")'],
    [/^[\d.]+$/, typeof value === "string" ? "take away its quotes" : ""],
  ];
  const cause = causes.find(([pattern]) => pattern.test(source))?.[1] ?? spacingSlip(source);
  return `, not ${typeof value === "string" ? quoted(value) : source}${cause ? `: ${cause}` : ""}`;
}
