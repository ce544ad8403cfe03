/** The owner's own links, which the setting `links` holds as a label and an address on each line. */

import { plainLine } from "../text.ts";

const MAX_LINKS = 6;
const MAX_LABEL_CHARACTERS = 30;

export interface Link {
  readonly label: string;
  readonly url: string;
}

/** Takes lines, or one line with commas. The addresses are not checked. */
export function parseLinks(text: string): Link[] {
  const entries = text.split(/[\r\n]+|(?<=:\/\/\S+)[,;]\s+/).filter((entry) => entry.trim());
  if (entries.length > MAX_LINKS) {
    throw new Error(`Expected at most ${MAX_LINKS} links, and got ${entries.length}.`);
  }
  return entries.map((entry, index) => {
    const [, label = "", url] = /^(.*?)[\s=:]+(https?:\/\/\S+)$/i.exec(plainLine(entry)) ?? [];
    if (label && [...label].length <= MAX_LABEL_CHARACTERS && !label.includes("://")) {
      return { label, url };
    }
    throw new Error(
      `Expected link ${
        index + 1
      } to be a label of at most ${MAX_LABEL_CHARACTERS} characters and ` +
        'an address, as in "Wiki https://wiki.example, Donate https://pay.example".',
    );
  });
}
