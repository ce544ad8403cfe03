name: lanternmere
description: A marsh at dusk, whose lamps have gone out. For levels 6 to 14.

islands:
  mere:
    name: { en: Lanternmere, pt: Brejo dos Lampiões }
    description:
      en: A marsh where it is always dusk. Its lamps are out, and something in the reeds is glowing.
      pt: Um brejo onde é sempre entardecer. Os lampiões se apagaram, e algo brilha entre os juncos.
    biome: forest
    seed: 77
    levels: [6, 14]
    ferryLevel: 5
    colors:
      sunLight: "#a8622c"
      skyLight: "#8488c4"
      bounceLight: "#8a7c9c"
      zenith: "#3b3a8f"
      horizon: "#f2a98c"
      sunGlow: "#ffc27a"
      shallowWater: "#58b8a8"
      deepWater: "#33418f"
    places:
      village: { en: Wick Harbour, pt: Porto do Pavio }
      wayside1: { en: The Hermit's Fire, pt: Fogueira do Eremita }
      summit: { en: The Old Beacon, pt: O Velho Farol }
      lair: { en: The Queen's Pool, pt: Poço da Rainha }
    chests: # each player may open each once a day
      wayside2: { glow_tonic: 1, coin: 30 }
      summit: { jade: 2, coin: 60 }

villagers:
  lamplighter:
    name: { en: Lamplighter, pt: Acendedora }
    greeting:
      en: Forty years I lit these lamps with fireflies. Now there isn't one to be had.
      pt: Por quarenta anos acendi estes lampiões com vaga-lumes. Agora não sobrou nenhum.
    body: elder
    colors: ["#e0902c", "#3f4f73"]
    island: mere
    offsetTiles: [3, 2]
  hermit:
    name: { en: Hermit, pt: Eremita }
    greeting:
      en: I came here for the quiet. Then the croaking began.
      pt: Vim para cá pelo sossego. Aí começou a coaxação.
    body: ferryman
    colors: ["#5f8a4a"]
    island: mere
    at: wayside1

items:
  snail_shell:
    name: { en: Violet Shell, pt: Concha Violeta }
    kind: material
    price: 16
    color: "#a67fe0"
  moth_dust:
    name: { en: Moth Dust, pt: Pó de Mariposa }
    kind: material
    price: 16
    color: "#8fe3d0"
  heron_plume:
    name: { en: Heron Plume, pt: Pluma de Garça }
    kind: hide
    price: 24
    color: "#8fa6c8"
  mire_pearl:
    name: { en: Mire Pearl, pt: Pérola do Brejo }
    like: heartwood
    color: "#ff9fc8"
  moth_ember:
    name: { en: Moth Ember, pt: Brasa de Mariposa }
    kind: quest
    color: "#ff9f2e"
  storm_lantern:
    name: { en: Storm Lantern, pt: Lampião de Tempestade }
    kind: quest
    color: "#ffd447"
  glow_tonic:
    name: { en: Glow Tonic, pt: Tônico Luminoso }
    kind: potion
    price: 48
    hp: 160
    mana: 50
    color: "#8fe3d0"
  shell_helm:
    name: { en: Spiral Helm, pt: Elmo Espiral }
    like: jade_helm
    defence: 6
    hp: 20
    color: "#a67fe0"
  plume_bow:
    name: { en: Heron Bow, pt: Arco de Garça }
    like: jade_bow
    level: 10
    attack: 28
    price: 300
    color: "#8fa6c8"
  pearl_charm:
    name: { en: Queen's Pearl, pt: Pérola da Rainha }
    like: grove_charm
    level: 12
    attack: 8
    hp: 50
    color: "#ff9fc8"

recipes:
  glow_tonic: { moth_dust: 2, coin: 10 }
  shell_helm: { snail_shell: 6, copper: 4, coin: 60 }
  plume_bow: { heron_plume: 5, timber: 10, jade: 2, coin: 160 }
  pearl_charm: { mire_pearl: 1, moth_dust: 6, coin: 250 }

wares:
  mere: [glow_tonic]

skills:
  lantern_flare:
    name: { en: Lantern Flare, pt: Clarão }
    description: { en: Dazzles every enemy around you., pt: Ofusca todos os inimigos ao redor. }
    like: frost_nova
    level: 10
    power: 1
    slowSeconds: 0
    stunSeconds: 1.5
    cooldownSeconds: 14
