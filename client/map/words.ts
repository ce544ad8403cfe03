import { type Place, ZONES } from "../../shared/content/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import { catalogue, pageLanguage } from "../../ui/mod.ts";

const ENGLISH = {
  minimap: "Minimap. Click a place to walk there.",
  islandMap: "Island map. Arrow keys move it, plus and minus zoom, and Enter walks to its middle.",
  openMap: "Open the island map",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  findMe: "Show where I am",
  hint: "Click or tap a place to travel there",
  you: "You",
  party: "Party",
  goal: "Goal",
  village: "Village",
  lair: "Lair",
  summit: "Summit",
  dock: "Dock",
  wayside: "Wayside",
  quest: "Quest",
  camp: "Camp, by level",
  unknown: "Not yet found",
  chest: "Chest to open",
  elite: "Elite",
  landing: "Landing",
  cleared: "Cleared",
  next: "Next",
  toCome: "To come",
  level: (levels: string): string => `Lv ${levels}`,
};

const WORDS = catalogue({
  en: ENGLISH,
  pt: {
    minimap: "Minimapa. Clique em um lugar para caminhar até lá.",
    islandMap:
      "Mapa da ilha. As setas o movem, mais e menos mudam o zoom, e Enter caminha até o centro.",
    openMap: "Abrir o mapa da ilha",
    zoomIn: "Aproximar",
    zoomOut: "Afastar",
    findMe: "Mostrar onde estou",
    hint: "Clique ou toque em um lugar para ir até lá",
    you: "Você",
    party: "Grupo",
    goal: "Objetivo",
    village: "Vila",
    lair: "Covil",
    summit: "Cume",
    dock: "Cais",
    wayside: "Paragem",
    quest: "Missão",
    camp: "Acampamento, por nível",
    unknown: "Por descobrir",
    chest: "Baú por abrir",
    elite: "Elite",
    landing: "Desembarque",
    cleared: "Vencido",
    next: "Próximo",
    toCome: "Por vir",
    level: (levels: string): string => `Nv ${levels}`,
  },
});

/** In the page's language, which can change while a map is open. */
export function words(): typeof ENGLISH {
  return WORDS[pageLanguage()];
}

/** What its island calls a place, or else what any island does. */
export function placeName(zone: ZoneKey, place: Place): string {
  const [kind, number] = place.split(/(\d+)/) as ["village", string?];
  return ZONES[zone].places?.[place]?.[pageLanguage()] ?? `${words()[kind]} ${number ?? ""}`.trim();
}
