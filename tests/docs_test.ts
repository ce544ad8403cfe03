/** The README and the manual link only to what exists, and name only tasks that exist. */

import assert from "node:assert/strict";
import { existsSync, globSync } from "node:fs";
import { dirname, join } from "node:path";
import config from "../deno.json" with { type: "json" };
import { ROOT } from "../tools/check/sources.ts";

const PAGES = globSync(["README.md", "docs/**/*.md"], { cwd: ROOT });

const read = (page) => Deno.readTextFileSync(join(ROOT, page));
const withoutCodeBlocks = (text) => text.replace(/^ *```[^]*?^ *```/gm, "");
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, captured]) => captured);

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page) {
  return captures(withoutCodeBlocks(read(page)), /^#+ (.*)/gm).map((heading) =>
    heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-")
  );
}

/** Each relative link of a page, with the path from the root that it leads to. */
function linksOf(page) {
  return captures(withoutCodeBlocks(read(page)), /\]\((?!\w+:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split("#");
    return { page, link, anchor, target: path ? join(dirname(page), path) : join(page) };
  });
}

Deno.test("every relative link leads to a file, and to a heading that it has", () => {
  const broken = PAGES.flatMap(linksOf).filter(({ target, anchor }) =>
    !existsSync(join(ROOT, target)) || anchor !== undefined && !anchorsOf(target).includes(anchor)
  );
  assert.deepEqual(broken.map(({ page, link }) => `${page}: ${link}`), []);
});

Deno.test("every page can be reached from the README", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached) {
    for (const { target } of linksOf(page)) if (PAGES.includes(target)) reached.add(target);
  }
  assert.deepEqual([...reached].sort(), PAGES.toSorted());
});

Deno.test("every task that a page names is in deno.json", () => {
  const unknown = PAGES.flatMap((page) =>
    captures(read(page), /deno(?:@\S+)?\s+task\s+(?:-q\s+)?([a-z][\w:-]*)/g)
      .filter((task) => !(task in config.tasks)).map((task) => `${page}: ${task}`)
  );
  assert.deepEqual(unknown, []);
});
