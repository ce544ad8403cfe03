/** Choosing a look, at signup and in the game. Its styles are in `looks.css`. */

import type { VNode } from "preact";
import {
  type Face,
  type Hairstyle,
  type Look,
  LOOK_OPTIONS,
  LOOK_PARTS,
  type LookPart,
} from "../../shared/rules/looks.ts";
import { catalogue, type Language } from "../language.ts";

/** Each part's name, and then those of its options. */
const WORDS = catalogue<Record<LookPart, readonly string[]>>({
  // deno-fmt-ignore
  en: {
    skin: ["Skin", "Pale", "Fair", "Tan", "Bronze", "Brown", "Dark"],
    hairstyle: ["Hair", "Spikes", "Ponytail", "Side parting", "Long", "Buns", "Curls", "Braids", "Mohawk"],
    hair: ["Hair colour", "Black", "Brown", "Red", "Blond", "Orange", "White", "Blue", "Pink"],
    face: ["Face", "Plain", "Freckles", "Glasses", "Moustache", "Beard"],
  },
  // deno-fmt-ignore
  pt: {
    skin: ["Pele", "Muito clara", "Clara", "Dourada", "Bronzeada", "Marrom", "Escura"],
    hairstyle: ["Cabelo", "Espetado", "Rabo de cavalo", "De lado", "Longo", "Coques", "Cachos", "Tranças", "Moicano"],
    hair: ["Cor do cabelo", "Preto", "Castanho", "Ruivo", "Loiro", "Laranja", "Branco", "Azul", "Rosa"],
    face: ["Rosto", "Liso", "Sardas", "Óculos", "Bigode", "Barba"],
  },
});

const VIEW_BOX = "-1 -2 18 18";
const HEAD = "M4 3h8v10H4zM3 8h10v2H3z";
const CROP = "M4 1h8v1h1v6h-1V6H4v2H3V2h1z";

const HAIR: Readonly<Record<Hairstyle, string>> = {
  spikes: `${CROP}M3 0h2v2H3zM7-1h2v8H7zM11 0h2v2h-2z`,
  ponytail: `${CROP}M12 0h3v2h1v7h-2V3h-2z`,
  parting: `${CROP}M3 0h7v6H7v1H3z`,
  long: `${CROP}M2 3h2v11H2zM12 3h2v11h-2z`,
  buns: `${CROP}M1-1h4v4H1zM11-1h4v4h-4z`,
  curls: "M4-1h8v1h2v2h1v6h-1v1h-2V6H4v3H2V8H1V2h1V0h2z",
  braids: `${CROP}M2 7h2v5H2zM1 11h2v4H1zM12 7h2v5h-2zM13 11h2v4h-2z`,
  crest: "M7-1h2v1h1v4H6V0h1z",
};

/** What is drawn in the hair's colour, and what in ink. */
const FACES: Readonly<Record<Face, { hair?: string; ink?: string }>> = {
  plain: {},
  freckles: { ink: "M4.5 10h.5v.5h-.5zm1 .7h.5v.5h-.5zm5.5-.7h.5v.5H11zm-1 .7h.5v.5H10z" },
  glasses: { ink: "M4 6.5h8v4H8.5V8h-1v2.5H4zM4.6 7v3H7V7zM9 7v3h2.4V7z" },
  moustache: { hair: "M6 10h4v.5h1V12H9.5v-1h-3v1H5v-1.5h1z" },
  beard: { hair: "M3 9h1v1h1v1h2v1h2v-1h2v-1h1V9h1v4h-2v2H5v-2H3z" },
};

function hex(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

function Features(): VNode {
  return <path class="look-ink" d="M5.5 7.5h1v2h-1zM9.5 7.5h1v2h-1zM7 11.2h2v.5H7z" />;
}

function Swatch({ part, option, look }: { part: LookPart; option: number; look?: Look }): VNode {
  if (part === "skin" || part === "hair") {
    return (
      <path
        d="M-1-2h18v18H-1z"
        shape-rendering="crispEdges"
        fill={hex(LOOK_OPTIONS[part][option])}
      />
    );
  }
  const shown = { skin: 1, hair: 1, hairstyle: 2, face: 0, ...look, [part]: option };
  const face = FACES[LOOK_OPTIONS.face[shown.face]];
  return (
    <>
      <path d={HEAD} fill={hex(LOOK_OPTIONS.skin[shown.skin])} />
      <Features />
      <g fill={hex(LOOK_OPTIONS.hair[shown.hair])}>
        <path d={HAIR[LOOK_OPTIONS.hairstyle[shown.hairstyle]]} />
        <path d={face.hair} />
      </g>
      <path class="look-ink" d={face.ink} />
    </>
  );
}

interface LookOptionsProps {
  readonly language: Language;
  readonly look: Look;
  readonly onChoose?: (look: Look) => void;
}

/** A row of radio buttons for each part, which are named after it and count from 1. */
export function LookOptions({ language, look, onChoose }: LookOptionsProps): VNode {
  const row = (part: LookPart): VNode => {
    const [title, ...names] = WORDS[language][part];
    return (
      <fieldset key={part}>
        <legend>{title}</legend>
        {names.map((name, option) => (
          <label key={name} title={name}>
            <input
              type="radio"
              name={part}
              value={option + 1}
              aria-label={name}
              checked={option === look[part]}
              onChange={() => onChoose?.({ ...look, [part]: option })}
            />
            <svg viewBox={VIEW_BOX} aria-hidden="true">
              <Swatch part={part} option={option} look={onChoose && look} />
            </svg>
          </label>
        ))}
      </fieldset>
    );
  };
  return <div class="look-options">{LOOK_PARTS.map(row)}</div>;
}

/** Holds every option. With no script, `site.css` shows those whose buttons are checked. */
export function LookPortrait(): VNode {
  const { skin, hairstyle, hair, face } = LOOK_OPTIONS;
  const layer = (part: LookPart, at: number, d?: string, fill?: string): VNode => (
    <path key={at} data-option={`${part}${at + 1}`} d={d} fill={fill} />
  );
  return (
    <svg class="look-portrait" viewBox={VIEW_BOX} aria-hidden="true">
      <clipPath id="look-hair">
        {hairstyle.map((key, at) => layer("hairstyle", at, HAIR[key]))}
        {face.map((key, at) => layer("face", at, FACES[key].hair))}
      </clipPath>
      <path class="look-cloth" d="M4 13h8v1h1v2H3v-2h1z" />
      {skin.map((colour, at) => layer("skin", at, HEAD, hex(colour)))}
      <Features />
      <g clip-path="url(#look-hair)">
        {hair.map((colour, at) => layer("hair", at, "M-1-2h18v18H-1z", hex(colour)))}
      </g>
      <path class="look-cloth" d="M3 4h10v1.2H3z" />
      <g class="look-ink">{face.map((key, at) => layer("face", at, FACES[key].ink))}</g>
    </svg>
  );
}
