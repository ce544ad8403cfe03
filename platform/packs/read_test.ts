import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { BUILT_IN } from "../../shared/content/built_in/mod.ts";
import { applyPack } from "../../shared/content/packs.ts";
import { growIsland, visitorOf } from "../../shared/rules/mod.ts";
import { packFolder, playWith, readFiles, SMALLEST_PACK } from "../../tests/support/packs.ts";
import { formatFault, readPack } from "./read.ts";
import { writeStarter } from "./starter.ts";
import { faultsOfStored, writePack } from "./stored.ts";
import { voxFile } from "./vox_writer.ts";

const faultsOf = (files) => readFiles(files).faults.map(formatFault);
const contentOf = (files) => {
  const { faults, pack } = readFiles(files);
  assert.deepEqual(faults, []);
  return applyPack(BUILT_IN, pack);
};

/** The pack has exactly one fault for each pattern, in order. */
function assertFaults(files, ...patterns) {
  const faults = faultsOf(files);
  assert.equal(faults.length, patterns.length, faults.join("\n"));
  patterns.forEach((pattern, place) => assert.match(faults[place], pattern));
}

Deno.test("the smallest pack adds a mob that is like another, after the built-in ones", () => {
  const { mobs, items } = contentOf(SMALLEST_PACK);
  const { model, ...toad } = mobs.at(-1);
  assert.match(model, /^[0-9a-f]{20}$/);
  assert.deepEqual(toad, {
    ...mobs.find(({ key }) => key === "boar"),
    ...{ key: "toad", name: { en: "Marsh Toad", pt: "Sapo do Brejo" }, levels: [3, 5] },
    loot: [{ item: "toad_skin", chance: 0.5 }],
  });
  assert.deepEqual([mobs.slice(0, -1), items.slice(0, -1)], [BUILT_IN.mobs, BUILT_IN.items]);
});

Deno.test("the built-in content passes the schema, and as a pack's file it reads back the same", () => {
  const { written, problems } = writePack({ name: "all", ...BUILT_IN }, BUILT_IN);
  assert.deepEqual([problems, faultsOfStored([])], [[], []]);
  const text = stringify(written, { aliasDuplicateObjects: false });
  assert.deepEqual(
    JSON.parse(JSON.stringify(contentOf(text))),
    JSON.parse(JSON.stringify(BUILT_IN)),
  );
});

Deno.test("a pack adjusts in place, adds wares, translates, and may be like a later entry", () => {
  const { mobs, islands, items } = contentOf(`
name: changes
mobs:
  boar: { toughness: 2 }
  piglet: { like: hog, name: Piglet }
  hog: { like: boar, name: Hog, calm: false }
wares: { ice: [jade] }
translations:
  pt: { Hog: Porco }
  en: { Timber: Logs }`);
  assert.deepEqual(mobs[1], { ...BUILT_IN.mobs[1], toughness: 2 });
  assert.deepEqual(mobs.slice(-2).map(({ name, toughness, calm }) => [name.pt, toughness, calm]), [
    ["Piglet", 2, false],
    ["Porco", 2, false],
  ]);
  assert.deepEqual([islands[2].wares.at(-1), items[1].name], ["jade", {
    en: "Logs",
    pt: "Madeira",
  }]);
});

Deno.test("however an editor saves it, a pack is the same", () => {
  const text = SMALLEST_PACK.replace("Sapo do Brejo", "Rã do Igarapé");
  const { pack } = readFiles(text);
  const utf16 = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const [items, mobs] = text.replace("name: marsh\n", "").split(/(?=^mobs)/m);
  for (
    const files of [
      `\ufeff${text}`,
      text.replaceAll("\n", "\r\n"),
      text.replaceAll("\n", "  \r").trimEnd(),
      text.normalize("NFD"),
      `---\n${text.replace("toad.vox", ".\\Toad.VOX")}`,
      { "pack.yaml": utf16 },
      { "pack.yaml": Buffer.from(utf16).swap16() },
      { "pack.json": JSON.stringify(parse(text), null, "\t") },
      { "pack.yml": "name: marsh", "a/items.yaml": items, "mobs.yaml": mobs, "._mobs.yaml": "\0" },
    ]
  ) {
    const read = readFiles(files);
    assert.deepEqual([read.faults, JSON.stringify(read.pack)], [[], JSON.stringify(pack)]);
  }
  assertFaults({ "pack.yaml": Buffer.from(text, "latin1") }, /^pack.yaml:6: this is not UTF-8/);
  assertFaults({ "pack.yaml.txt": text }, /no such file, but it has pack.yaml.txt/);
});

Deno.test("a slip is one fault, with its line and its cause", () => {
  for (
    const [right, wrong, fault] of [
      ["price: 10", "prise: 10", /:3: .*unknown key "prise": did you mean "price"/],
      ["loot:", "lot:", /:11: .*unknown key "lot": did you mean "loot"/],
      ["like: boar", "like: Boar", /:7: .*there is no mob "Boar": did you mean "boar"/],
      ["island: forest", "island: forrest", /:8: .*no island "forrest": did you mean "forest"/],
      ["kind: material", "kind: materal", /:3: .*did you mean "material"/],
      ["pt: Sapo", "br: Sapo", /:6: .*unknown key "br": choose from en, pt/],
      ["toad.vox", "tode.vox", /:10: .*no file "tode.vox": did you mean "toad.vox"/],
      ["toad.vox", "../toad.vox", /:10: .*outside the pack's folder/],
      ["price: 10", "price: 1.000", /:3: 1.000 is ambiguous: write 1 or 1000/],
      ["price: 10", "price: 1,000", /:3: a comma before "000" ends the value/],
      ["price: 10", 'price: "10"', /:3: .*take away its quotes/],
      ["price: 10", "price: .inf", /:3: .*whole number from 0 to 1000000/],
      ["price: 10", "attack: 10", /:3: .*only gear has it/],
      ["0.5", "50%", /:11: .*write 50% as 0.5/],
      ["0.5", "50", /:11: .*a chance from 0 to 1, not 50/],
      ["Marsh Toad", "Toad, Marsh", /:6: .*put a text that holds a comma in quotes/],
      ["[3, 5]", "3-5", /:9: .*write a range as \[3, 5\]/],
      ["[3, 5]", "[5, 3]", /:9: .*the lower one first/],
      ["[3, 5]", "[3, 5]\n    calm: no", /:10: .*true or false.*reads that as a word/],
      ["[3, 5]", "[3, 5]\n    strength: 1,5", /:10: .*comma in a number is ambiguous/],
      ["[3, 5]", "[3, 5]\n    levels: 4", /:10: this key is here already/],
      ["pt: Sapo", "es: Sapo", /:6: .*unknown key "es": choose from en, pt/],
      ["[3, 5]", "[3, 5]\n    health: 9", /:10: .*"health": choose from like, name, .*toughness/],
      ["island: forest", "island: moon", /:8: .*no island "moon": choose from forest, desert, ice/],
      ["toad_skin: 0.5", "toad_skin: 0.5, xyzzy: 1", /:11: .*there is no item "xyzzy"$/],
      ["island: forest", "island:forest", /:8: put a space after "island:"/],
      ["loot: { toad_skin: 0.5 }", "loot: { toad_skin: 0.5 }\n    calm:true", /:12: put a space/],
      ["price: 10", "price:10", /:3: put a space after "price:"/],
      ["items:", "items:\n  jade:\n    price:10", /:3: .*put a space after "price:"/],
      ["island: forest", "island:\u00a0forest", /:8: a no-break space/],
      ["price: 10", "price:\u00a010", /:3: a no-break space/],
      ["price: 10", "price\u00a0: 10", /:3: a no-break space/],
      ["toad.vox", 'toad.vox\n    colors: ["#fff"]', /:11: .*keeps its own colours: paint/],
      ["mobs:", 'mobs:\n  frog: { like: toad, colors: ["#fff"] }', /:5: .*model that it inherits/],
      ["    island", "\tisland", /:8: indent with spaces/],
      [
        "items:",
        "items:\n  jade:\n    color: #ff0000",
        /:4: .*a # begins a comment: write "#ff0000"/,
      ],
      ["items:", "items:\n  jade:\n    name: Gem #2", /:4: a # begins a comment/],
      [
        "items:",
        "items:\n  jaed: { price: 1 }",
        /:3: .*needs name, kind, unless you meant to adjust "jade"/,
      ],
      ["items:", "items:\n  constructor: {}", /:3: .*expected a key/],
      ["like: boar", "like: toad", /:7: .*like itself/],
      ["name: marsh", "nmae: marsh\nname: a", /:1: .*did you mean "name"/],
      [
        "name: marsh",
        "name: a\ntranslations: { pt: { Marsh Tod: x } }",
        /:2: .*did you mean "Marsh Toad"/,
      ],
    ]
  ) assertFaults(SMALLEST_PACK.replace(right, wrong), fault);
});

Deno.test("a model may inherit colours, and a pack's name belongs in its main file", () => {
  assertFaults(`${SMALLEST_PACK}  boar: { colors: ["#fff"] }`);
  assertFaults(
    { "pack.yaml": SMALLEST_PACK, "more.yaml": "name: more" },
    /^more.yaml:1: name: a pack's name belongs in pack.yaml/,
  );
});

Deno.test("every fault of every file is reported at once", () => {
  assertFaults(
    {
      "pack.yaml": `name: broken
islands:
  reef: { name: Reef, biome: desert, seed: 9, levels: [5, 8] }
items:
  orphan: { name: Orphan, kind: gem, colour: "#fff" }
  crown: { name: Crown, kind: trophy, price: 4000 }
  key: { name: Key, kind: quest }
recipes:
  crown: { small_potion: 1 }
mobs:
  crab: { like: scarab, island: reef, levels: [5, 6], loot: { jdae: 1 } }
  ghost: { like: wisp, island: forest, levels: 20 }`,
      "quests.yaml": `quests:
  egg: { like: chop_wood, after: [hen] }
  hen: { like: chop_wood, after: [egg] }
  chick: { like: chop_wood, after: [hen] }
  keeper: { like: chop_wood, reward: { key: 1 } }
  haunting:
    like: chop_wood
    steps:
      - kill: ghost
      - craft: jade
      - use: key
  typos:
    like: chop_wood
    steps: [{ kill: bore }, { talk: elder, reach: summit }, { deliver: jade }]
  fountain: { like: greet_elder, repeat: always }`,
    },
    /^pack.yaml:3: islands.reef.levels: no mobs live there at level 7, 8/,
    /^pack.yaml:5: .*did you mean "color"/,
    /^pack.yaml:5: items.orphan: it has no source/,
    /^pack.yaml:9: .*prints money: crown sells for 1000 coins, and costs 12/,
    /^pack.yaml:11: .*no item "jdae": did you mean "jade"/,
    /^pack.yaml:12: .*never appears/,
    /^quests.yaml:2: .*comes after itself/,
    /^quests.yaml:3: .*comes after itself/,
    /^quests.yaml:9: .*can't be finished: ghost never appears/,
    /^quests.yaml:10: .*jade has no recipe/,
    /^quests.yaml:11: .*loses their only key can't get another/,
    /^quests.yaml:14: .*no mob "bore": did you mean "boar"/,
    /^quests.yaml:14: .*talk and reach need a step each/,
    /^quests.yaml:14: .*needs "to"/,
    /^quests.yaml:15: .*prints money/,
  );
});

Deno.test("a change that breaks built-in content is reported where it was made", () => {
  assertFaults(
    "name: a\nitems:\n  copper_blade: { price: 9000 }",
    /:3: .*recipes.copper_blade: it prints/,
  );
  assertFaults(
    "name: a\nmobs:\n  slime: { appears: summoned }",
    /islands.forest.levels: no mobs .* level 1:/,
  );
});

Deno.test("a pack has bursts, rings, roles, effects, chests, modifiers and their steps", () => {
  const { mobs, skills, items, islands, modifiers, quests } = contentOf(`
name: all
islands:
  ice: { chests: { summit: { pearl: 1 } } }
items:
  pearl: { name: Pearl, kind: gem }
  fang: { like: grove_charm, effects: { leech: 0.5 } }
mobs:
  imp: { like: slime, appears: summoned, burst: { power: 2, lingerSeconds: 4 } }
  titan:
    like: mammoth
    appears: islets
    toughness: 400
    loot: { fang: 0.1 }
    phases: [{ abilities: [{ at: self, radiusTiles: 9, safeTiles: 3, power: 2 }] }]
skills:
  vault: { name: Vault, weapon: bow, dashTiles: -8 }
modifiers:
  imps: { name: Imps, description: Imps., joinedBy: imp, hazard: { power: 1 } }
quests:
  errand:
    like: chop_wood
    steps:
      - { elite: any, count: 2 }
      - { chest: any, island: ice }
      - { expedition: 4, count: 3 }
      - { kill: imp }
      - { deliver: pearl, to: elder }
      - { deliver: sea_glass, to: elder }`);
  const circle = { count: 1, radiusTiles: 3, delaySeconds: 1.5 };
  assert.deepEqual(mobs.at(-2).burst, { ...circle, at: "self", power: 2, lingerSeconds: 4 });
  assert.equal(mobs.at(-1).phases[0].abilities[0].safeTiles, 3);
  assert.deepEqual(modifiers.at(-1).hazard, { ...circle, at: "players", power: 1 });
  assert.deepEqual([skills.at(-1).dashTiles, items.at(-1).effects], [-8, { leech: 0.5 }]);
  assert.deepEqual(islands[2].chests, { summit: { pearl: 1 } });
  assert.deepEqual(quests.at(-1).steps.slice(0, 3), [
    { kind: "elite", count: 2 },
    { kind: "chest", count: 1, zone: "ice" },
    { kind: "expedition", tier: 4, count: 3 },
  ]);
});

Deno.test("what makes no sense is one fault, which says why", () => {
  const mob = (fields) => `mobs: { imp: { like: slime, ${fields} } }`;
  const cast = (fields) => mob(`phases: [{ abilities: [{ ${fields} }] }]`);
  const quest = (fields) => `quests: { errand: { like: chop_wood, ${fields} } }`;
  const modifier = (fields) => `modifiers: { odd: { name: Odd, description: Odd., ${fields} } }`;
  const fang = "items: { fang: { name: Fang, kind: gem } }\n";
  const reef = `islands: { reef: { name: Reef, biome: ice, seed: 1, levels: 1 } }
${mob("island: reef")}\n`;
  for (
    const [text, fault] of [
      [cast("power: 1, safeTiles: 3"), /all of its circle is safe/],
      [cast("heal: 0.1, lingerSeconds: 3"), /a pool is for harming/],
      [cast("stunSeconds: 1, lingerSeconds: 3"), /nobody could leave/],
      [cast("slowSeconds: 1, shared: true"), /needs power to divide/],
      [cast("at: self, power: 1, shared: true"), /follows a player/],
      [cast("powr: 1"), /did you mean "power"/],
      [mob("burst: { power: 1, leap: true }"), /can't leap, summon/],
      [mob("burst: { summon: { mob: cub } }"), /can't leap, summon/],
      [mob("burst: { at: players, power: 1 }"), /a burst is always at self/],
      [mob("body: puffball"), /"puffball" is unknown here/],
      [
        mob("appears: night, levels: 20"),
        /never appears: the camps of forest are of levels 1 to 12/,
      ],
      [mob("appears: elite, levels: 1"), /never appears: only one camp in 10/],
      [mob("appears: night, style: boss"), /never appears: a boss appears "always"/],
      [fang + mob("appears: islets, loot: { fang: 1 }"), /fang: it has no source/],
      ["skills: { ward: { dashTiles: 3 } }", /aimed at a target/],
      ["skills: { ward: { shield: 0 } }", /does nothing/],
      ["items: { squall: { effects: { leech: 0.6 } } }", /from 0 to 0.5/],
      ["items: { jade: { effects: { leech: 0.1 } } }", /only gear has it/],
      ["villagers: { box: { name: Box, body: chest } }", /a chest's body/],
      ["villagers: { box: { like: chest } }", /a chest's body/],
      ["villagers: { chest: { at: summit } }", /placed by an island's "chests"/],
      ["islands: { ice: { chests: { summit: {} } } }", /expected some items/],
      [
        "items: { key: { name: Key, kind: quest } }\nislands: { ice: { chests: { lair: { key: 1 } } } }",
        /a chest can't hold/,
      ],
      [quest("giver: chest"), /a chest is no villager/],
      [quest("steps: [{ talk: chest }]"), /a chest is no villager/],
      [quest("steps: [{ deliver: jade, to: chest }]"), /a chest is no villager/],
      [quest("steps: [{ expedition: 0 }]"), /from 1 to 999/],
      [reef + quest("steps: [{ chest: any, island: reef }]"), /reef has no chest/],
      [reef + quest("steps: [{ elite: any, island: reef }]"), /reef has no elite/],
      [modifier("speed: 1"), /does nothing/],
      [modifier("sped: 2"), /did you mean "speed"/],
      [modifier("joinedBy: treant"), /a boss can't join/],
      [modifier("hazard: { at: self, power: 1 }"), /a hazard is always at players/],
    ]
  ) assertFaults(`name: odd\n${text}`, fault);
});

Deno.test("an elite is refused exactly when no camp of the real island would have it", () => {
  const elites = Array.from({ length: 12 }, (_, at) => `imp${at + 1}`);
  const lines = elites.map((key, at) => `  ${key}: { like: old_gloop, levels: ${at + 1} }`);
  const read = readFiles(`name: imps\nmobs:\n${lines.join("\n")}`);
  const refused = read.faults.map(({ message }) => message.match(/imp\d+/)?.[0]);
  using _ = playWith({ ...read, faults: [] });
  const terrain = growIsland("forest");
  const met = terrain.layout.camps.map((_, camp) => visitorOf(terrain, camp, "elite")?.key);
  assert.ok(refused.length > 0 && refused.length < elites.length);
  assert.deepEqual(refused, elites.filter((key) => !met.includes(key)));
});

Deno.test("sizes, aliases and links are bounded", () => {
  const levels = Array.from(
    { length: 12 },
    (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`,
  );
  assertFaults(`a0: &a0 [x]\n${levels.join("\n")}`, /aliases stand for over/);
  assertFaults("a: &a [*a]", /inside its own anchor/);
  assertFaults(`a: 1\nb: ${"[x, ".repeat(400_000)}`, /:2: over 100 brackets are open/);
  assertFaults(`a:\n  b:\n    c: ${"d: ".repeat(9000)}e\nf: g`, /nested too deeply/);
  assertFaults("#".repeat(3e6), /^pack.yaml: it is over the limit of 2 MB/);
  const wide = voxFile([200, 1, 1], [0, 0, 0, 1, 199, 0, 0, 1], []);
  assertFaults({ "pack.yaml": SMALLEST_PACK, "toad.vox": wide }, /:10: .*toad.vox is 200 x 1 x 1/);

  using outside = packFolder("secret: 1");
  using folder = packFolder(SMALLEST_PACK);
  Deno.symlinkSync(outside.path, join(folder.path, "folder"));
  assert.deepEqual(readPack(folder.path).faults, []);
  Deno.symlinkSync(join(outside.path, "pack.yaml"), join(folder.path, "more.yaml"));
  assert.deepEqual(readPack(folder.path).faults.map(formatFault), [
    "more.yaml: it is a link that leads out of the pack",
  ]);
});

Deno.test("a pack may build on an earlier one, which then can't drop what it needs", () => {
  const { packs } = readFiles(SMALLEST_PACK);
  using later = packFolder("name: later\nrecipes: { jade: { toad_skin: 9 } }");
  assert.equal(readPack(later.path).faults.length, 1);
  const both = readPack(later.path, packs);
  assert.deepEqual(both.faults, []);
  assert.match(formatFault(faultsOfStored([both.pack])[0]), /^pack later: .*no item "toad_skin"/);
  using emptied = packFolder("name: marsh");
  assert.match(formatFault(readPack(emptied.path, both.packs).faults[0]), /^pack later: /);
});

Deno.test("the starter has no faults, replaces nothing, and its schema has every field", () => {
  using parent = packFolder({});
  const path = join(parent.path, "São Brejo 2");
  assert.equal(writeStarter(path).name, "sao_brejo_2");
  assert.deepEqual(readPack(path).faults, []);
  assert.throws(() => writeStarter(path), /exists already/);
  const { properties } = JSON.parse(Deno.readTextFileSync(join(path, "pack.schema.json")));
  const mob = properties.mobs.additionalProperties;
  assert.deepEqual([mob.additionalProperties, mob.properties.gait.enum], [false, [
    "hop",
    "walk",
    "float",
  ]]);
  const step = properties.quests.additionalProperties.properties.steps.items;
  assert.deepEqual([step.additionalProperties, "deliver" in step.properties], [false, true]);
});
