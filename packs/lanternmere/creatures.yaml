mobs:
  mire_snail:
    name: { en: Mire Snail, pt: Caramujo do Brejo }
    like: boar
    island: mere
    levels: [6, 9]
    tilesPerSecond: 2
    toughness: 1.3
    model: models/snail.vox
    loot: { snail_shell: 0.6, small_potion: 0.1 }

  lantern_moth:
    name: { en: Lantern Moth, pt: Mariposa-Lampião }
    like: wisp
    island: mere
    levels: [6, 12]
    radiusTiles: 0.8
    model: models/moth.vox
    gait: float
    loot: { moth_dust: 0.6, moth_ember: 0.6, mana_potion: 0.08 }
    phases:
      - everySeconds: 9
        abilities:
          - { radiusTiles: 2, power: 0.6, slowSeconds: 3 } # a cloud of dust

  mud_scorpion:
    name: { en: Mud Scorpion, pt: Escorpião do Lodo }
    like: scorpion
    island: mere
    levels: [9, 14]
    radiusTiles: 0.6
    colors: ["#4f7f8f", "#e0b070"]
    loot: { snail_shell: 0.3, jade: 0.1 }

  reed_heron:
    name: { en: Reed Heron, pt: Garça dos Juncos }
    like: yeti
    island: mere
    levels: [10, 14]
    toughness: 1
    tilesPerSecond: 4.4
    model: models/heron.vox
    loot: { heron_plume: 0.6, potion: 0.06 }
    phases:
      - abilities:
          - { radiusTiles: 2, delaySeconds: 1.2, power: 2, leap: true }

  marsh_light:
    name: { en: Marsh Light, pt: Boitatá }
    like: glimmer
    island: mere
    levels: [6, 14]
    appears: night
    colors: ["#ff9f2e", "#8fe3d0"]
    loot: { moth_dust: 0.8, mana_potion: 0.2 }
    burst: { power: 2 } # as it dies

  slowcoach:
    name: { en: Old Slowcoach, pt: Velho Lerdo }
    like: mire_snail
    levels: [7, 11]
    appears: elite
    radiusTiles: 1.2
    toughness: 5
    loot: { snail_shell: 1, shell_helm: 0.15 }
    phases:
      - abilities:
          - { radiusTiles: 2, power: 0.5, slowSeconds: 2, lingerSeconds: 8 } # a pool of slime

  tadpole:
    name: { en: Royal Tadpole, pt: Girino Real }
    island: mere
    levels: 10
    appears: summoned
    radiusTiles: 0.4
    toughness: 0.3
    strength: 0.6
    model: models/tadpole.vox
    gait: hop

  mire_queen:
    name: { en: The Mire Queen, pt: A Rainha do Brejo }
    like: treant
    island: mere
    levels: 14
    toughness: 36
    model: models/queen.vox
    gait: hop
    loot: { mire_pearl: 1, moth_dust: 1, plume_bow: 0.2 }
    phases:
      - everySeconds: 7
        abilities:
          - &belly_flop { radiusTiles: 5, delaySeconds: 2, power: 4, leap: true }
          - &mud { at: players, count: 3, power: 2, slowSeconds: 3 }
      - health: 0.6
        everySeconds: 6
        abilities:
          - { at: self, radiusTiles: 5, summon: { mob: tadpole, count: 3 } }
          - *belly_flop
          - *mud
      - health: 0.25
        everySeconds: 4
        abilities:
          - *belly_flop
          - { at: self, radiusTiles: 7, delaySeconds: 2.2, power: 3, stunSeconds: 1 } # a croak
