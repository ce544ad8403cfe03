/** Sunscar, where it can't rain until somebody has done the paperwork. */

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

export const DESERT: Pack = {
  name: "desert",
  islands: [{
    key: "desert",
    places: {
      wayside1: text("The Roofless Market", "Mercado Sem Teto"),
      wayside2: text("The Old Registry", "Cartório Velho"),
      wayside3: text("Waiting Room Oasis", "Oásis da Sala de Espera"),
      wayside4: text("Thornbush Camp", "Pouso do Espinheiro"),
      wayside5: text("Redfoot Camp", "Pé da Serra Vermelha"),
      wayside6: text("Between-the-Waters", "Entre-Águas"),
      wayside7: text("The Dry Baths", "Termas Secas"),
      wayside8: text("The Empty Courthouse", "Fórum Vazio"),
      wayside9: text("Sundown Camp", "Pouso do Poente"),
      wayside10: text("The Dead Letter Office", "Arquivo Morto"),
      summit: text("The Griddle", "A Chapa"),
      lair: text("The Court of Noon", "Pátio do Meio-Dia"),
    },
    chests: {
      wayside2: { sunsteel: 3, coin: 40 },
      wayside4: { potion: 2, coin: 50 },
      summit: { ruby: 1, coin: 50 },
      wayside7: { sunsteel: 5, coin: 60 },
      wayside10: { ruby: 2, coin: 80 },
    },
  }],
  villagers: [
    {
      key: "umbrella_seller",
      name: text("Nair the Umbrella Seller", "Nair dos Guarda-Chuvas"),
      greeting: text(
        "Forty years without a sale. But no competition, either.",
        "Quarenta anos sem vender um. Em compensação, zero concorrência.",
      ),
      body: "merchant",
      colors: [0x3a6ad0, 0xf2d278],
      zone: "desert",
      at: "wayside1",
      offsetTiles: IN_THE_RUIN,
    },
    {
      key: "notary",
      name: text("Odete the Notary", "Odete, a Tabeliã"),
      greeting: text(
        "Take a number. Yes, I can see there is nobody else.",
        "Pegue uma senha. Sim, eu sei que não tem mais ninguém.",
      ),
      body: "banker",
      colors: [0x7a2a3a, 0xe8e0d0],
      zone: "desert",
      at: "wayside3",
      offsetTiles: BY_THE_FIRE,
    },
    {
      key: "forecaster",
      name: text("Nilo the Forecaster", "Nilo da Previsão"),
      greeting: text(
        "Tomorrow: sun. I have never once been wrong, and it is ruining my life.",
        "Amanhã: sol. Nunca errei uma, e isso está acabando comigo.",
      ),
      body: "local",
      colors: [0x58c7d8, 0xf4f6fa],
      zone: "desert",
      at: "summit",
      offsetTiles: BY_THE_BEACON,
    },
    {
      key: "bailiff",
      name: text("Brás the Bailiff", "Brás, o Oficial de Justiça"),
      greeting: text(
        "I have called on the Colossus nine times. This armour used to be white.",
        "Já fui nove vezes intimar o Colosso. Esta armadura era branca.",
      ),
      body: "guard",
      colors: [0x4a4038, 0xff7a2a],
      zone: "desert",
      at: "wayside8",
      offsetTiles: IN_THE_RUIN,
    },
  ],
  items: [
    questItem("umbrellas", text("Bundle of Umbrellas", "Fardo de Guarda-Chuvas"), 0x3a6ad0),
    questItem("rain_petition", text("Petition for Rain", "Requerimento de Chuva"), 0xf2ead8),
    questItem("notary_stamp", text("Notary's Stamp", "Carimbo da Tabeliã"), 0x7a2a3a),
    questItem("mirage_puddle", text("Puddle of Mirage", "Poça de Miragem"), 0xff9ad0),
    questItem("public_notice", text("Public Notice", "Edital"), 0xf2d278),
  ],
  mobs: [alsoDrops("mirage", "mirage_puddle", 0.6)],
  quests: questsOn("desert", [
    {
      key: "more_umbrellas",
      title: text("More umbrellas", "Mais guarda-chuvas"),
      giver: "merchant",
      level: 12,
      offer: text(
        "Nair has ordered more. I've stopped asking. She is west, at the Roofless Market. The black beetles on the way burst when they die.",
        "A Nair encomendou mais. Já desisti de perguntar. Ela fica a oeste, no Mercado Sem Teto. Os besouros pretos do caminho explodem ao morrer.",
      ),
      gives: { umbrellas: 1 },
      steps: [
        deliver(
          "umbrellas",
          1,
          "umbrella_seller",
          text(
            "Use them for shade? Certainly not. They are for rain.",
            "Usar para fazer sombra? De jeito nenhum. Está escrito guarda-chuva.",
          ),
        ),
      ],
      reward: { potion: 2 },
    },
    {
      key: "cover_your_head",
      title: text("Cover your head", "Cubra essa cabeça"),
      giver: "smith",
      level: 12,
      offer: text(
        "You'll bake in that. Dig some sunsteel and we'll make you a proper helm. The chitin is on me.",
        "Desse jeito você vai assar. Tire um pouco de aço solar e fazemos um elmo que preste. A quitina é por minha conta.",
      ),
      steps: [
        { kind: "gather", resource: "ore", count: 5, gives: { chitin: 3 } },
        { kind: "craft", item: "sunsteel_helm", count: 1 },
        talk(
          "smith",
          text(
            "There. At noon you can fry an egg on it.",
            "Pronto. Ao meio-dia dá para fritar um ovo em cima.",
          ),
        ),
      ],
      reward: { sunsteel: 6, palmwood: 4 },
    },
    {
      key: "petition_for_rain",
      title: text("A petition for rain", "Requerimento de chuva"),
      giver: "umbrella_seller",
      level: 13,
      after: ["more_umbrellas"],
      offer: text(
        "Do you know why it never rains? Nobody has applied. Take this to the Old Registry, on the east road. It should only take a minute.",
        "Sabe por que nunca chove? Ninguém deu entrada no pedido. Leve isto ao Cartório Velho, na estrada do leste. É coisa de um minutinho.",
      ),
      gives: { rain_petition: 1 },
      steps: [
        reach(
          "wayside2",
          text(
            "Carved over the only window: PLEASE USE THE NEXT WINDOW.",
            "Gravado sobre o único guichê: DIRIJA-SE AO PRÓXIMO GUICHÊ.",
          ),
        ),
        deliver(
          "rain_petition",
          1,
          "notary",
          text(
            "Rain is the Sun Colossus's department. All you lack is a forecast, a stamp, ink and a public notice.",
            "Chuva é com o Colosso do Sol. Só ficam faltando o laudo, o carimbo, a tinta e o edital.",
          ),
        ),
      ],
      reward: { sunsteel: 4, potion: 2 },
    },
    {
      key: "expert_opinion",
      title: text("An expert opinion", "Laudo técnico"),
      giver: "notary",
      level: 14,
      after: ["petition_for_rain"],
      offer: text(
        "An expert must certify that it is not already raining. Climb the Griddle and ask Nilo.",
        "Um perito precisa atestar que já não está chovendo. Suba a Chapa e peça ao Nilo.",
      ),
      steps: [
        talk(
          "forecaster",
          text(
            "Let me look. No. The only storm here is the half-hourly one, when the factions come to take the beacon.",
            "Deixe eu ver. Não está. Aqui o tempo só fecha de meia em meia hora, quando as facções vêm tomar o farol.",
          ),
        ),
        talk(
          "notary",
          text("In order. I am as surprised as you are.", "Tudo certo. Também não esperava."),
        ),
      ],
      reward: { ruby: 1, potion: 2 },
    },
    {
      key: "the_stamp",
      title: text("The stamp", "O carimbo"),
      giver: "notary",
      level: 15,
      after: ["petition_for_rain"],
      offer: text(
        "A golden scarab rolled my stamp away, without an appointment. Back off when it stamps, and again when it dies: it bursts.",
        "Um escaravelho dourado saiu rolando meu carimbo, sem hora marcada. Recue quando ele bater no chão, e de novo quando morrer: ele explode.",
      ),
      steps: [
        { ...kill("gilded_one"), gives: { notary_stamp: 1 } },
        deliver(
          "notary_stamp",
          1,
          "notary",
          text(
            "I won't ask what it was rolled up in.",
            "Não vou perguntar de que era feita a bolinha.",
          ),
        ),
      ],
      reward: { ruby: 1, chitin: 5 },
    },
    {
      key: "window_dressing",
      title: text("Window dressing", "Para a vitrine"),
      giver: "umbrella_seller",
      level: 16,
      after: ["more_umbrellas"],
      offer: text(
        "A few puddles would put customers in the mood. Mirages carry them. They come out only at night, 11 minutes in every 36, and they strike first.",
        "Umas poças iam animar a freguesia. As miragens têm. Elas só saem à noite, que dura 11 minutos a cada 36, e atacam primeiro.",
      ),
      steps: [
        deliver(
          "mirage_puddle",
          3,
          "umbrella_seller",
          text(
            "Lovely! They move away when I walk up, just like customers.",
            "Que lindas! Eu chego perto e elas se afastam, igualzinho à freguesia.",
          ),
        ),
      ],
      reward: { ruby: 2, mana_potion: 3 },
    },
    {
      key: "the_rain_gauge",
      title: text("The rain gauge", "O pluviômetro"),
      giver: "forecaster",
      level: 17,
      after: ["expert_opinion"],
      offer: text(
        "I left a rain gauge at the Dry Baths, on the east cape, and I haven't dared to look. It's in the chest. Yes, inside. I didn't want it to get wet.",
        "Deixei um pluviômetro nas Termas Secas, no cabo leste, e não tenho coragem de olhar. Está no baú. Dentro, sim. Não queria que molhasse.",
      ),
      steps: [
        reach("wayside7"),
        {
          kind: "chest",
          count: 1,
          says: text(
            "In the gauge: two fingers of sand, and a lizard.",
            "No pluviômetro: dois dedos de areia e um calango.",
          ),
        },
        talk(
          "forecaster",
          text(
            "A lizard! Last time there was no lizard. The climate is changing!",
            "Um calango! Da outra vez não tinha calango. O clima está mudando!",
          ),
        ),
      ],
      reward: { sunsteel: 8, potion: 3 },
    },
    {
      key: "black_ink_only",
      title: text("Black ink only", "Só caneta preta"),
      giver: "notary",
      level: 18,
      after: ["the_stamp"],
      offer: text(
        "Only Widow Sibilant's venom stays wet in this heat. She lives by Between-the-Waters. Keep out of her pools, and interrupt her when she heals.",
        "Neste calor, a única tinta que não seca é o veneno da Viúva Sibila, lá de Entre-Águas. Não pise nas poças, e interrompa quando ela for se curar.",
      ),
      steps: [
        reach("wayside6"),
        kill("widow_sibilant"),
        talk(
          "notary",
          text(
            "Sign here, here and here. Don't lick the pen.",
            "Assine aqui, aqui e aqui. Não lamba a pena.",
          ),
        ),
      ],
      reward: { ruby: 2, potion: 3 },
    },
    {
      key: "in_triplicate",
      title: text("In triplicate", "Em três vias"),
      giver: "notary",
      level: 19,
      after: ["expert_opinion", "black_ink_only"],
      offer: text(
        "Anyone opposed to rain must be heard. Post one notice at Thornbush Camp and one at Redfoot, and take the third to the bailiff.",
        "Quem for contra a chuva tem direito a se manifestar. Afixe uma via no Pouso do Espinheiro, outra no Pé da Serra Vermelha, e leve a terceira ao oficial de justiça.",
      ),
      gives: { public_notice: 3 },
      steps: [
        use("public_notice", "wayside4", text("Nobody objects.", "Ninguém se opõe.")),
        use(
          "public_notice",
          "wayside5",
          text(
            "A cactus seems to be against it, but says nothing.",
            "Um cacto parece ser contra, mas não se manifesta.",
          ),
        ),
        deliver(
          "public_notice",
          1,
          "bailiff",
          text(
            "Approved? Nothing is ever approved. Oh no. Now somebody has to tell him.",
            "Deferido? Nunca deferem nada. Ai, não. Agora alguém tem que avisar o homem.",
          ),
        ),
      ],
      reward: { ruby: 2, sunsteel: 8 },
    },
    {
      key: "disturbing_the_peace",
      title: text("Disturbing the peace", "Lei do silêncio"),
      giver: "bailiff",
      level: 20,
      offer: text(
        "Sundown Camp has complained of howling. Tomb jackals: they come only at night, and the pools they spit go on burning. Serve them this warning. With a weapon.",
        "O Pouso do Poente reclamou dos uivos. São chacais das tumbas: só vêm à noite, e as poças que cospem ficam queimando. Dê uma advertência. Das que doem.",
      ),
      steps: [
        reach(
          "wayside9",
          text(
            "The complainants have moved out. They left the fire on.",
            "Os reclamantes se mudaram. Deixaram o fogo aceso.",
          ),
        ),
        kill("tomb_jackal", 4),
        talk(
          "bailiff",
          text(
            "A closed case! So that's what one looks like.",
            "Um caso encerrado! Então é assim que eles são.",
          ),
        ),
      ],
      reward: { ruby: 2, great_potion: 2 },
    },
    {
      key: "lost_in_the_files",
      title: text("Lost in the files", "Perdido no arquivo"),
      giver: "bailiff",
      level: 21,
      after: ["in_triplicate"],
      offer: text(
        "I can't serve him without my badge, and I dropped it running from Nine-Stings, by the Dead Letter Office. He charges, and he calls his young.",
        "Sem o distintivo não posso intimar ninguém, e ele caiu quando fugi do Nove-Ferrões, no Arquivo Morto. O bicho dá investidas e chama os filhotes.",
      ),
      steps: [
        reach(
          "wayside10",
          text(
            "Two hundred petitions for rain, all in blue ink.",
            "Duzentos requerimentos de chuva, todos em caneta azul.",
          ),
        ),
        kill("old_nine_stings"),
        talk(
          "bailiff",
          text(
            "You found it. I was so hoping you wouldn't. Congratulations: you are my deputy.",
            "Você achou. Eu estava torcendo tanto para que não. Parabéns: agora você é meu suplente.",
          ),
        ),
      ],
      reward: { ruby: 3, great_potion: 2 },
    },
    {
      key: "serve_the_sun",
      title: text("Serve the sun", "Intimar o sol"),
      giver: "bailiff",
      level: 22,
      after: ["lost_in_the_files"],
      offer: text(
        "Take four witnesses. When he slams, run out. When his corona spreads, run in: it is safe only close to him. Later he sets the ground alight, and it stays lit.",
        "Leve quatro testemunhas. Quando ele golpear o chão, corra para longe. Quando abrir a coroa de fogo, corra para perto: só é seguro junto dele. Depois ele incendeia o chão, e o fogo fica.",
      ),
      steps: [
        {
          ...kill("colossus"),
          says: text("A single drop lands on your nose.", "Uma única gota cai no seu nariz."),
        },
        talk(
          "umbrella_seller",
          text(
            "I felt it! The rest is due within ninety working days. Sell you one? In this market? They're an investment.",
            "Eu senti! O resto sai em até noventa dias úteis. Vender um? Agora que vai valorizar? Nem pensar.",
          ),
        ),
      ],
      reward: { ruby: 4, great_potion: 4 },
    },
  ]),
};
