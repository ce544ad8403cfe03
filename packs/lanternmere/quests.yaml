quests:
  dark_water:
    title: { en: No Light on the Water, pt: Nenhuma Luz no Mar }
    giver: elder
    island: forest
    level: 5
    offer:
      en: Each night of my life I saw the lamps of Lanternmere across the water. For a week I have not. Take the ferry, and find my sister.
      pt: Toda noite da minha vida vi as luzes do Brejo dos Lampiões do outro lado do mar. Faz uma semana que não vejo. Pegue a balsa e encontre minha irmã.
    steps:
      - talk: lamplighter
        says:
          en: She noticed? She never writes. Well, you are here, and you have two hands.
          pt: Ela reparou? Nunca me escreve. Bom, você está aqui, e tem duas mãos.
    reward: { coin: 60, glow_tonic: 2 }
    experience: 150

  borrowed_fire:
    title: { en: Borrowed Fire, pt: Fogo Emprestado }
    giver: lamplighter
    after: [dark_water]
    offer:
      en: The moths carry an ember in their tails. Cut me some posts, and bring me three. Step out of their dust, or you will crawl.
      pt: As mariposas levam uma brasa na cauda. Corte uns postes e me traga três. Saia da nuvem de pó, ou você vai se arrastar.
    steps:
      - gather: wood
        count: 4
      - deliver: moth_ember
        count: 3
        to: lamplighter
        says:
          en: They won't last the week. The hermit may know where my fireflies went.
          pt: Não duram uma semana. Talvez o eremita saiba para onde foram meus vaga-lumes.
    reward: { coin: 120, moth_dust: 2 }
    experience: 400

  what_the_hermit_heard:
    title: { en: What the Hermit Heard, pt: O Que o Eremita Ouviu }
    giver: lamplighter
    after: [borrowed_fire]
    offer:
      en: He won't talk with a dry throat. Have the smith brew a Glow Tonic, and take it up the road to his fire.
      pt: Ele não fala de garganta seca. Peça ao ferreiro um Tônico Luminoso e leve-o pela estrada até a fogueira dele.
    steps:
      - craft: glow_tonic
      - deliver: glow_tonic
        to: hermit
        says:
          en: Fireflies? Eaten, every one. There is a frog out there as big as my hut, and she shines like the moon.
          pt: Vaga-lumes? Comidos, todos. Tem uma rã por aí do tamanho da minha cabana, e ela brilha como a lua.
    reward: { coin: 150 }
    experience: 600

  long_legs:
    title: { en: Long Legs, pt: Pernas Compridas }
    giver: hermit
    after: [what_the_hermit_heard]
    level: 10
    offer:
      en: The herons used to eat the frogs. Since she grew too big for them, they try me. When one crouches, move.
      pt: As garças comiam as rãs. Desde que ela cresceu demais, vêm atrás de mim. Quando uma se agachar, saia do lugar.
    steps:
      - kill: reed_heron
        count: 5
      - talk: hermit
        says: { en: Much better. Keep the feathers., pt: Bem melhor. Fique com as penas. }
    reward: { heron_plume: 3, jade: 2 }
    experience: 900

  old_beacon:
    title: { en: The Old Beacon, pt: O Velho Farol }
    giver: hermit
    after: [what_the_hermit_heard]
    level: 10
    offer:
      en: Some fireflies must have got away. Show them a light from the summit, and they will come home. Take my lantern.
      pt: Alguns vaga-lumes devem ter escapado. Mostre-lhes uma luz lá do pico, e eles voltam. Leve meu lampião.
    gives: { storm_lantern: 1 }
    steps:
      - reach: summit
      - use: storm_lantern
        at: summit
        says:
          en: Sparks rise from the reeds. Far below, something very large croaks.
          pt: Faíscas sobem dos juncos. Lá embaixo, algo muito grande coaxa.
      - talk: lamplighter
        says:
          en: I saw! So did she, I am afraid.
          pt: Eu vi! E ela também, infelizmente.
    reward: { coin: 300, glow_tonic: 3 }
    experience: 1200

  long_live_the_lamps:
    title: { en: Long Live the Lamps, pt: Vivam os Lampiões }
    giver: lamplighter
    after: [old_beacon]
    level: 12
    offer:
      en: She will eat these too, unless she is stopped. Take friends. She lands where her shadow is, and she doesn't fight alone.
      pt: Ela vai comer estes também, se ninguém a impedir. Leve amigos. Ela cai onde está a sombra, e não luta sozinha.
    steps:
      - kill: mire_queen
      - talk: lamplighter
        says:
          en: Look at them all! Tell my sister to look out of her window tonight.
          pt: Olhe quantos! Diga à minha irmã para olhar pela janela hoje à noite.
    reward: { coin: 900, mire_pearl: 1 }
    experience: 2500

  lamp_glass:
    title: { en: Lamp Glass, pt: Vidro de Lampião }
    giver: lamplighter
    after: [borrowed_fire]
    repeat: daily
    offer:
      en: A shell, ground thin, keeps the wind off a flame. I break five a day.
      pt: Uma concha, bem lixada, protege a chama do vento. Eu quebro cinco por dia.
    steps:
      - deliver: snail_shell
        count: 5
        to: lamplighter
    reward: { coin: 120, jade: 1 }
    experience: 300
