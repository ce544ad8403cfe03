/**
 * A player's look, in 16 bits: four for each part, from the lowest. Each holds the number of an
 * option, from 1, or 0 for the one that follows from the name. Looks are stored: only add options.
 */

export const LOOK_OPTIONS = {
  skin: [0xffd9b8, 0xf7c59a, 0xe3a877, 0xc48455, 0x96603c, 0x70452c],
  hairstyle: ["spikes", "ponytail", "parting", "long", "buns", "curls", "braids", "crest"],
  hair: [0x483a50, 0x6f4128, 0xa8382f, 0xffdf70, 0xff7a30, 0xfffaff, 0x6078dc, 0xff96bc],
  face: ["plain", "freckles", "glasses", "moustache", "beard"],
} as const;

export type LookPart = keyof typeof LOOK_OPTIONS;
export const LOOK_PARTS = Object.keys(LOOK_OPTIONS) as readonly LookPart[];
export type Hairstyle = typeof LOOK_OPTIONS.hairstyle[number];
export type Face = typeof LOOK_OPTIONS.face[number];

/** The place of each part's option in `LOOK_OPTIONS`, from 0. */
export type Look = Readonly<Record<LookPart, number>>;

const PART_BITS = 4;

function lookOf(choose: (part: LookPart, at: number) => number): Look {
  return Object.fromEntries(LOOK_PARTS.map((part, at) => [part, choose(part, at)])) as Look;
}

/** A part that is left out follows from the name. */
export function encodeLook(look: Partial<Look>): number {
  return LOOK_PARTS.reduce((code, part, at) => code | (look[part] ?? -1) + 1 << at * PART_BITS, 0);
}

/** An option that this version doesn't know follows from the name too. */
export function decodeLook(code: number, name: string): Look {
  const seed = hashOf(name);
  // The first release's numbers of options. With others, existing characters would change.
  const named = { skin: seed % 5, hairstyle: (seed >>> 16) % 6, hair: (seed >>> 8) % 8, face: 0 };
  return lookOf((part, at) => {
    const option = (code >> at * PART_BITS) % 2 ** PART_BITS - 1;
    return option in LOOK_OPTIONS[part] ? option : named[part];
  });
}

/** `random` gives numbers from 0 up to 1. The face is plain. */
export function randomLook(random: () => number): Look {
  return { ...lookOf((part) => Math.floor(random() * LOOK_OPTIONS[part].length)), face: 0 };
}

/** FNV-1a, stirred so that names which differ in their last letter look nothing alike. */
function hashOf(name: string): number {
  let hash = 0x811c9dc5;
  for (const letter of name) hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
  hash = Math.imul(hash ^ hash >>> 15, 0x2c1b3c6d);
  return (hash ^ hash >>> 13) >>> 0;
}
