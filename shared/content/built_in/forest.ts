/** Greenhaven, which is creeping north-east because the Old Root pulls it up like a blanket. */

import type { Pack } from "../packs.ts";
import { text } from "../text.ts";
import {
  alsoDrops,
  BY_THE_BEACON,
  BY_THE_FIRE,
  deliver,
  IN_THE_RUIN,
  kill,
  questItem,
  questsOn,
  reach,
  talk,
  use,
} from "./stories.ts";

export const FOREST: Pack = {
  name: "forest",
  islands: [{
    key: "forest",
    places: {
      wayside1: text("Stewpot Camp", "Rancho da Panela"),
      wayside2: text("The Bay Chapel", "Capela da Enseada"),
      wayside3: text("Six Stumps", "Seis Tocos"),
      wayside4: text("Sunrise Porch", "Varanda do Nascente"),
      wayside5: text("Castaways' Rest", "Pouso dos Náufragos"),
      wayside6: text("Mountainshade", "Sombra da Serra"),
      wayside7: text("No-Fish Camp", "Pesqueiro Sem Peixe"),
      wayside8: text("Two Lakes Apiary", "Apiário das Duas Lagoas"),
      wayside9: text("The Wolves' Nursery", "Berçário dos Lobos"),
      wayside10: text("Last Window", "Última Janela"),
      summit: text("Nightcap Peak", "Pico da Touca"),
      lair: text("The Root's Bed", "Cama da Raiz"),
    },
    chests: {
      wayside1: { small_potion: 2, coin: 10 },
      wayside2: { copper: 4, coin: 10 },
      summit: { jade: 1, coin: 20 },
      wayside7: { copper: 6, coin: 30 },
      wayside10: { jade: 2, coin: 50 },
    },
  }],
  villagers: [
    {
      key: "cook",
      name: text("Bento the Cook", "Bento, o Cozinheiro"),
      greeting: text(
        "Same stew for eleven years. I only ever top it up.",
        "É o mesmo ensopado há onze anos. Eu só vou completando.",
      ),
      body: "smith",
      colors: [0xf2ead8, 0xd9564a],
      zone: "forest",
      at: "wayside1",
      offsetTiles: BY_THE_FIRE,
    },
    {
      key: "surveyor",
      name: text("Iolanda the Surveyor", "Iolanda, a Topógrafa"),
      greeting: text(
        "My maps are never wrong. The island sometimes is.",
        "Meus mapas nunca erram. A ilha, às vezes.",
      ),
      body: "banker",
      colors: [0xe07b2c, 0x4a5a3a],
      zone: "forest",
      at: "wayside3",
      offsetTiles: IN_THE_RUIN,
    },
    {
      key: "lookout",
      name: text("Tobias the Lookout", "Tobias, o Vigia"),
      greeting: text(
        "Tide and Ember fight over this beacon every half hour. Neither ever sweeps up.",
        "Maré e Brasa brigam por este farol a cada meia hora. Varrer, que é bom, ninguém varre.",
      ),
      body: "ferryman",
      colors: [0xee7a62, 0xe8e0d0],
      zone: "forest",
      at: "summit",
      offsetTiles: BY_THE_BEACON,
    },
    {
      key: "beekeeper",
      name: text("Zefa the Beekeeper", "Dona Zefa das Abelhas"),
      greeting: text(
        "Don't wave. They take it personally.",
        "Não abane a mão. Elas levam para o lado pessoal.",
      ),
      body: "elder",
      colors: [0xf2c14e, 0x3a3440],
      zone: "forest",
      at: "wayside8",
      offsetTiles: BY_THE_FIRE,
    },
  ],
  items: [
    questItem("cooks_salt", text("Bag of Salt", "Saco de Sal"), 0xf4f6fa),
    questItem("cooks_ladle", text("Sticky Ladle", "Concha Grudenta"), 0xf0b93c),
    questItem("glimmer_light", text("Glimmer Light", "Luz de Vaga-Lume"), 0xd8f56a),
    questItem("survey_stake", text("Surveyor's Stake", "Estaca de Medição"), 0xe07b2c),
  ],
  mobs: [alsoDrops("glimmer", "glimmer_light", 0.75)],
  quests: questsOn("forest", [
    {
      key: "needs_salt",
      title: text("Needs salt", "Falta sal"),
      giver: "merchant",
      level: 2,
      after: ["equip_weapon"],
      offer: text(
        "Bento says I never sent his salt. I put a bag in every chest on this island, and one is four steps from his fire. Take the east road, open it, and hand it to him slowly.",
        "O Bento diz que eu nunca mandei o sal. Pus um saco em cada baú desta ilha, e um fica a quatro passos da fogueira dele. Pegue a estrada do leste, abra o baú e entregue bem devagar.",
      ),
      steps: [
        { kind: "chest", count: 1, gives: { cooks_salt: 1 } },
        deliver(
          "cooks_salt",
          1,
          "cook",
          text(
            "That opens? I've been sitting on it! They say every chest has something new each day.",
            "Aquilo abre? Eu usava de banquinho! Dizem que todo baú tem coisa nova a cada dia.",
          ),
        ),
      ],
      reward: { small_potion: 2 },
    },
    {
      key: "stew_with_a_kick",
      title: text("A stew with a kick", "Um ensopado de estourar"),
      giver: "cook",
      level: 3,
      after: ["needs_salt"],
      offer: text(
        "Now it needs puffballs. They burst just after they die, so step out of the circle. Why else would I cook in goggles?",
        "Agora faltam bufas-de-lobo. Elas estouram logo depois de morrer, então saia do círculo. Ou você acha que eu cozinho de óculos à toa?",
      ),
      steps: [
        kill("puffball", 3),
        talk(
          "cook",
          text(
            "Now to stir... Old Gloop has my ladle! He's an elite, the star on your map. He won't start the fight, so go rested, and keep out of his puddles.",
            "Agora é só mexer... O Velho Grude levou minha concha! É um elite, a estrela no mapa. Ele não começa a briga: vá de vida cheia e não pise nas poças.",
          ),
        ),
        { ...kill("old_gloop"), gives: { cooks_ladle: 1 } },
        deliver(
          "cooks_ladle",
          1,
          "cook",
          text("Wash it? And lose the flavour?", "Lavar? E perder o tempero?"),
        ),
      ],
      reward: { pelt: 3, small_potion: 3 },
    },
    {
      key: "chapel_moved",
      title: text("The chapel has moved", "A capela saiu do lugar"),
      giver: "elder",
      level: 3,
      after: ["equip_weapon"],
      offer: text(
        "I was married in the Bay Chapel with my feet in the sea. Now they tell me it is dry. Go west and look, then tell Iolanda at Six Stumps.",
        "Casei na Capela da Enseada com os pés no mar. Agora dizem que está no seco. Vá olhar, a oeste, e depois conte à Iolanda, nos Seis Tocos.",
      ),
      steps: [
        reach(
          "wayside2",
          text(
            "Barnacles on the columns, and grass all round them.",
            "Cracas nas colunas, e capim por toda a volta.",
          ),
        ),
        talk(
          "surveyor",
          text(
            "So it isn't my ruler! The whole island is creeping, a hand's breadth a month.",
            "Então não é a minha trena! A ilha inteira está andando, um palmo por mês.",
          ),
        ),
      ],
      reward: { copper: 4 },
    },
    {
      key: "view_from_the_top",
      title: text("The view from the top", "A vista lá de cima"),
      giver: "surveyor",
      level: 4,
      after: ["chapel_moved"],
      offer: text(
        "Tobias can see the whole island from the peak. Ask him what has changed. Take firewood, or he will only talk about the cold.",
        "Lá do pico o Tobias vê a ilha toda. Pergunte o que mudou. Leve lenha, senão ele só fala do frio.",
      ),
      steps: [
        { kind: "gather", resource: "wood", count: 4 },
        deliver(
          "timber",
          4,
          "lookout",
          text(
            "It has wrinkles, like a bedsheet. And mind the beacon: every half hour, stand here with faction fights on, and you may win your side a bonus.",
            "Está enrugada, feito lençol. E olho no farol: a cada meia hora, quem fica aqui com as lutas entre facções ativadas disputa um bônus para o seu lado.",
          ),
        ),
      ],
      reward: { jade: 1, small_potion: 2 },
    },
    {
      key: "right_of_way",
      title: text("Right of way", "A preferência é dele"),
      giver: "guard",
      level: 5,
      after: ["equip_weapon"],
      offer: text(
        "Red tuskers have flattened three picnics at Sunrise Porch. They mark a spot, then charge at it. Be somewhere else.",
        "Os presas-vermelhas já atropelaram três piqueniques na Varanda do Nascente. Eles marcam um ponto e disparam para lá. Esteja em outro.",
      ),
      steps: [
        reach(
          "wayside4",
          text("A fine view, and a very flat basket.", "Uma bela vista, e uma cesta bem achatada."),
        ),
        kill("tusker", 4),
        talk(
          "guard",
          text(
            "I'll take down the warning sign. What's left of it.",
            "Vou tirar a placa de aviso. O que sobrou dela.",
          ),
        ),
      ],
      reward: { pelt: 4, small_potion: 3 },
    },
    {
      key: "reading_light",
      title: text("A reading light", "Luz de cabeceira"),
      giver: "lookout",
      level: 5,
      after: ["view_from_the_top"],
      offer: text(
        "I can't read by a beacon: it sets fire to the book. Bring me glimmer lights. Glimmers come to the camps only at night, 11 minutes in every 36.",
        "Ler à luz do farol não dá: o livro pega fogo. Traga luzes de vaga-lume. Eles só aparecem à noite, que dura 11 minutos a cada 36.",
      ),
      steps: [
        deliver(
          "glimmer_light",
          3,
          "lookout",
          text(
            "Three years on the last chapter. Oh. It was the ferryman.",
            "Três anos parado no último capítulo. Ah. Foi o barqueiro.",
          ),
        ),
      ],
      reward: { jade: 1, mana_potion: 3 },
    },
    {
      key: "which_way",
      title: text("Which way?", "Para que lado?"),
      giver: "surveyor",
      level: 7,
      after: ["chapel_moved"],
      offer: text(
        "Drive one stake at Castaways' Rest and one at No-Fish Camp, and watch how they lean. Use them from your bag.",
        "Finque uma estaca no Pouso dos Náufragos e outra no Pesqueiro Sem Peixe, e veja para onde entortam. É só usar pela bolsa.",
      ),
      gives: { survey_stake: 2 },
      steps: [
        use(
          "survey_stake",
          "wayside5",
          text("The stake tips slowly to the north-east.", "A estaca tomba devagar para nordeste."),
        ),
        use(
          "survey_stake",
          "wayside7",
          text(
            "North-east again. The lake has gone that way too, which explains the fishing.",
            "Nordeste de novo. O lago também saiu do lugar, o que explica a pescaria.",
          ),
        ),
        talk(
          "surveyor",
          text(
            "Islands drift. This one is being pulled.",
            "Ilha à deriva eu já vi. Esta aqui estão puxando.",
          ),
        ),
      ],
      reward: { jade: 2, copper: 6 },
    },
    {
      key: "off_the_chart",
      title: text("Off the chart", "Fora do mapa"),
      giver: "guard",
      level: 8,
      after: ["equip_weapon"],
      offer: text(
        "The ferryman keeps finding islets that aren't on my chart, each with something large on it. You are ready for an expedition. Ask him.",
        "O barqueiro vive achando ilhotas que não estão no meu mapa, cada uma com um bicho enorme. Você já aguenta uma expedição. Fale com ele.",
      ),
      steps: [
        talk(
          "ferryman",
          text(
            "One to five aboard, a few fights, then a boss. You share three lives. Win, and the next tier opens. No crew? I'll find you one.",
            "De um a cinco a bordo, algumas lutas e um chefe. São três vidas para o grupo todo. Vencendo, abre o grau seguinte. Sem tripulação? Eu arranjo.",
          ),
        ),
        { kind: "expedition", tier: 1, count: 1 },
        talk(
          "guard",
          text(
            "And it's gone already? I'll use pencil. Keep that sea glass: the ferryman trades wonders for it.",
            "E já sumiu? Vou anotar a lápis. Guarde o vidro do mar: o barqueiro troca por cada maravilha...",
          ),
        ),
      ],
      reward: { sea_glass: 2, potion: 2 },
    },
    {
      key: "healer_first",
      title: text("The healer first", "Primeiro o curandeiro"),
      giver: "surveyor",
      level: 8,
      after: ["which_way"],
      offer: text(
        "Zefa lives north-east, and may know who is pulling. Go by Mountainshade. The blue dewcaps there heal all around them: stun them, or fell them first.",
        "Dona Zefa mora a nordeste e deve saber quem puxa. Vá pela Sombra da Serra. Os chapéus-de-orvalho curam quem está em volta: atordoe ou derrube esses primeiro.",
      ),
      steps: [
        reach("wayside6"),
        kill("dewcap", 4),
        talk(
          "beekeeper",
          text(
            "It's the Old Root, dear. Her feet are cold, so she pulls up the blanket. We live on the blanket.",
            "É a Velha Raiz, meu bem. Ela sente frio no pé e puxa o cobertor. E a gente mora no cobertor.",
          ),
        ),
      ],
      reward: { jade: 2, mana_potion: 2 },
    },
    {
      key: "sticky_paws",
      title: text("Sticky paws", "Com a pata no pote"),
      giver: "beekeeper",
      level: 10,
      after: ["equip_weapon"],
      offer: text(
        "A spoonful of honey used to put the Old Root to sleep. Then Honeythief ate the lot. Back away when he stamps, and stun him when he licks his wounds.",
        "Uma colher de mel fazia a Velha Raiz dormir. Aí o Ladrão de Mel comeu tudo. Recue quando ele bater a pata, e atordoe quando ele lamber as feridas.",
      ),
      steps: [
        kill("honeythief"),
        talk(
          "beekeeper",
          text(
            "Not a drop left? Then she'll have to be put to bed the hard way.",
            "Nem uma gota? Então ela vai ter que dormir na marra.",
          ),
        ),
      ],
      reward: { jade: 2, potion: 3 },
    },
    {
      key: "the_hem",
      title: text("The hem", "A barra do cobertor"),
      giver: "beekeeper",
      level: 11,
      after: ["healer_first"],
      offer: text(
        "A blanket tears at the hem. Look at the two ruins on the north shore for me. The pack mothers there call their cubs: fight the mother, and the cubs go too.",
        "Cobertor rasga é pela barra. Vá ver as duas ruínas da costa norte. As lobas-mães de lá chamam os filhotes: derrube a mãe, que eles somem junto.",
      ),
      steps: [
        reach(
          "wayside9",
          text(
            "Roots run under the floor, tight as bowstrings.",
            "Raízes correm sob o piso, esticadas como corda de arco.",
          ),
        ),
        reach(
          "wayside10",
          text(
            "Far below the grass, something goes: rrrip.",
            "Bem abaixo do capim, alguma coisa faz: rrrasg.",
          ),
        ),
        talk(
          "beekeeper",
          text(
            "Rip, you say. Well, I can't darn an island.",
            "Rasgando, é? Pois ilha eu não sei cerzir.",
          ),
        ),
      ],
      reward: { jade: 3, copper: 8 },
    },
    {
      key: "bedtime",
      title: text("Bedtime", "Hora de dormir"),
      giver: "beekeeper",
      level: 12,
      after: ["the_hem"],
      offer: text(
        "Take four friends. Her roots stun whoever stays in a circle. Once hurt, she grows sprouts: weed them. When she stops to heal, interrupt her. Archers learn how at level 13.",
        "Leve quatro amigos. As raízes atordoam quem fica no círculo. Ferida, ela solta brotos: arranque todos. Quando parar para se curar, interrompa. Quem usa arco aprende no nível 13.",
      ),
      steps: [
        kill("treant"),
        talk(
          "surveyor",
          text(
            "It has stopped! Now every map I ever drew is wrong by the same amount. I could cry.",
            "Parou! Agora todos os meus mapas estão errados por igual. Vou até chorar.",
          ),
        ),
      ],
      reward: { jade: 4, potion: 5 },
    },
  ]),
};
