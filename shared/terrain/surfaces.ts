import type { Biome, Surface } from "./types.ts";

/** The height of the water. Dry ground is higher and the sea bed lower: none is level with it. */
export const SEA_LEVEL_BLOCKS = 12;

/** The height of the ground at an elevation above the sea, or below it. */
export function heightOf(elevation: number): number {
  return SEA_LEVEL_BLOCKS + Math.floor(elevation) + (elevation < 0 ? 0 : 1);
}

/** The kind of surface. Each biome has its own material for each. */
export enum Cover {
  SeaBed,
  Beach,
  Meadow,
  LushMeadow,
  Woods,
  DeepWoods,
  Bluff,
  Highland,
  Scree,
  Peak,
  Road,
  Camp,
  Lair,
  LairRing,
  Paving,
  WornPaving,
  Kerb,
  Plank,
  WornPlank,
}

type Material = readonly [name: string, top: number, side: number];

const MATERIALS: Readonly<Record<Biome, Readonly<Record<Cover, Material>>>> = {
  forest: {
    [Cover.SeaBed]: ["sea_bed", 0xdcc98c, 0xc9b377],
    [Cover.Beach]: ["sand", 0xf2dc9b, 0xdfc27e],
    [Cover.Meadow]: ["grass", 0x7fbf45, 0x66a03a],
    [Cover.LushMeadow]: ["clover", 0x70b540, 0x5a9836],
    [Cover.Woods]: ["shaded_grass", 0x5ea53e, 0x4d8a35],
    [Cover.DeepWoods]: ["moss", 0x4f983f, 0x427f36],
    [Cover.Bluff]: ["bluff", 0x77b846, 0x9b8e7e],
    [Cover.Highland]: ["heath", 0x8fb456, 0x9a9484],
    [Cover.Scree]: ["rock", 0xaba59a, 0x968f88],
    [Cover.Peak]: ["snow", 0xf6f8fa, 0xb4bed2],
    [Cover.Road]: ["road", 0xd2ab6e, 0xb08852],
    [Cover.Camp]: ["trampled_grass", 0xa8bc58, 0x8f9848],
    [Cover.Lair]: ["lair", 0x948f7c, 0x6c675a],
    [Cover.LairRing]: ["lair_ring", 0x74945a, 0x6c675a],
    [Cover.Paving]: ["paving", 0xe2cfaa, 0xb09c7c],
    [Cover.WornPaving]: ["worn_paving", 0xd6c19c, 0xb09c7c],
    [Cover.Kerb]: ["kerb", 0xc08e68, 0x9a7052],
    [Cover.Plank]: ["plank", 0xb9854e, 0x7a5330],
    [Cover.WornPlank]: ["worn_plank", 0xa97643, 0x6a4729],
  },
  desert: {
    [Cover.SeaBed]: ["sea_bed", 0xe8d8a4, 0xd4c088],
    [Cover.Beach]: ["white_sand", 0xf8e8b8, 0xe6d098],
    [Cover.Meadow]: ["dune", 0xf0c978, 0xdcae5e],
    [Cover.LushMeadow]: ["dark_dune", 0xe8bc6a, 0xd4a254],
    [Cover.Woods]: ["scrub", 0xc5bd5e, 0xb39f50],
    [Cover.DeepWoods]: ["oasis", 0x8fb84c, 0x7a9c42],
    [Cover.Bluff]: ["sandstone", 0xebbd70, 0xcf8148],
    [Cover.Highland]: ["mesa", 0xe0a060, 0xbf6640],
    [Cover.Scree]: ["red_rock", 0xd18652, 0xb05a3a],
    [Cover.Peak]: ["caprock", 0xb96544, 0x944833],
    [Cover.Road]: ["road", 0xc7935a, 0xad7a46],
    [Cover.Camp]: ["cracked_earth", 0xd9a868, 0xbf8e52],
    [Cover.Lair]: ["lair", 0x8c5c48, 0x6e4638],
    [Cover.LairRing]: ["lair_ring", 0xe0a838, 0x6e4638],
    [Cover.Paving]: ["paving", 0xe6cfa6, 0xbfa478],
    [Cover.WornPaving]: ["worn_paving", 0xd9bd90, 0xbfa478],
    [Cover.Kerb]: ["tile", 0x4aa6a6, 0x3a8484],
    [Cover.Plank]: ["plank", 0xc49a68, 0x86623c],
    [Cover.WornPlank]: ["worn_plank", 0xb48a5a, 0x765434],
  },
  ice: {
    [Cover.SeaBed]: ["sea_bed", 0x8fa9b8, 0x7a94a6],
    [Cover.Beach]: ["shelf_ice", 0xb4e0f0, 0x84c2e2],
    [Cover.Meadow]: ["snow", 0xeef4fa, 0xc8dcee],
    [Cover.LushMeadow]: ["drift", 0xe0ecf7, 0xbcd3e9],
    [Cover.Woods]: ["thin_snow", 0xd5e4ee, 0xb0c7da],
    [Cover.DeepWoods]: ["tundra", 0x9dbdb2, 0x7f9f99],
    [Cover.Bluff]: ["bluff", 0xe8f1f9, 0x76849c],
    [Cover.Highland]: ["glacier", 0xdceefa, 0x74b6e0],
    [Cover.Scree]: ["blue_ice", 0xa6d8f2, 0x62a8d8],
    [Cover.Peak]: ["peak", 0xf8fbff, 0x66728e],
    [Cover.Road]: ["road", 0xaea8a8, 0x8f8a8e],
    [Cover.Camp]: ["trodden_snow", 0xc6d2e0, 0xa6b6ca],
    [Cover.Lair]: ["lair", 0x56648a, 0x434e6e],
    [Cover.LairRing]: ["lair_ring", 0x7fdcf2, 0x434e6e],
    [Cover.Paving]: ["paving", 0xa8b0be, 0x848c9c],
    [Cover.WornPaving]: ["worn_paving", 0x99a2b2, 0x848c9c],
    [Cover.Kerb]: ["kerb", 0x737d92, 0x5e677a],
    [Cover.Plank]: ["plank", 0x99765a, 0x604634],
    [Cover.WornPlank]: ["worn_plank", 0x8a684e, 0x533c2c],
  },
};

export const SURFACES: readonly Surface[] = Object.entries(MATERIALS).flatMap((
  [biome, materials],
) => Object.values(materials).map(([name, top, side]) => ({ key: `${biome}_${name}`, top, side })));

/** A biome's surfaces are listed together, in the order of `Cover`, from this index. */
export function firstSurfaceOf(biome: Biome): number {
  return SURFACES.findIndex(({ key }) => key.startsWith(biome));
}
