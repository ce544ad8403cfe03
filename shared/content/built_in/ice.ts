/** Frostreach, where four explorers have not spoken since the last biscuit went missing. */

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

export const ICE: Pack = {
  name: "ice",
  islands: [{
    key: "ice",
    places: {
      wayside1: text("First Depot", "Primeiro Depósito"),
      wayside2: text("Penguin Point", "Ponta dos Pinguins"),
      wayside3: text("Quarrel Hall", "Salão do Bate-Boca"),
      wayside4: text("The Draughty House", "Casa do Vento Encanado"),
      wayside5: text("The Lake Observatory", "Observatório do Lago"),
      wayside6: text("Camp Sulk", "Pouso do Emburrado"),
      wayside7: text("Grandmother's Doorstep", "Quintal da Vovó"),
      wayside8: text("The Field Hospital", "Hospital de Campanha"),
      wayside9: text("Camp Nearly", "Pouso do Quase"),
      wayside10: text("Cape Wrong Turn", "Cabo do Engano"),
      summit: text("The Chimney", "A Chaminé"),
      lair: text("The Winter Throne", "Trono do Inverno"),
    },
    chests: {
      wayside1: { great_potion: 1, coin: 70 },
      wayside4: { silver: 4, coin: 80 },
      summit: { opal: 1, coin: 80 },
      wayside7: { great_potion: 2, coin: 90 },
      wayside9: { opal: 2, coin: 100 },
    },
  }],
  villagers: [
    {
      key: "captain",
      name: text("Captain Amaro", "Capitão Amaro"),
      greeting: text(
        "The expedition is going splendidly. I have not seen it for two years.",
        "A expedição vai muitíssimo bem. Faz dois anos que não a vejo.",
      ),
      body: "ferryman",
      colors: [0x5a86e0, 0xffd23c],
      zone: "ice",
      at: "wayside2",
      offsetTiles: BY_THE_FIRE,
    },
    {
      key: "stoker",
      name: text("Tião the Stoker", "Tião, o Foguista"),
      greeting: text(
        "I keep the fire high so the others can see how little I miss them.",
        "Deixo o fogo bem alto para os outros verem que não fazem falta nenhuma.",
      ),
      body: "smith",
      colors: [0x3a3440, 0xff7a2a],
      zone: "ice",
      at: "summit",
      offsetTiles: BY_THE_BEACON,
    },
    {
      key: "navigator",
      name: text("Lia the Navigator", "Lia, a Navegadora"),
      greeting: text(
        "I know exactly where I am: as far as possible from the captain.",
        "Sei exatamente onde estou: o mais longe possível do capitão.",
      ),
      body: "merchant",
      colors: [0xd9463a, 0xf4f6fa],
      zone: "ice",
      at: "wayside5",
      offsetTiles: IN_THE_RUIN,
    },
    {
      key: "doctor",
      name: text("Doctor Celeste", "Doutora Celeste"),
      greeting: text(
        "Count your fingers. Ten? Then you are wasting my time.",
        "Conte os dedos. Deu dez? Então não me faça perder tempo.",
      ),
      body: "elder",
      colors: [0x35bfae, 0xf4f6fa],
      zone: "ice",
      at: "wayside8",
      offsetTiles: BY_THE_FIRE,
    },
  ],
  items: [
    questItem("captains_hat", text("Captain's Hat", "Quepe do Capitão"), 0x23305c),
    questItem("aurora_ribbon", text("Ribbon of Aurora", "Fita de Aurora"), 0x6af5b0),
    questItem("snow_shovel", text("Snow Shovel", "Pá de Neve"), 0xcfe3ee),
    questItem("last_biscuit", text("The Last Biscuit", "O Último Biscoito"), 0xd6ab67),
  ],
  mobs: [alsoDrops("aurora", "aurora_ribbon", 0.6)],
  quests: questsOn("ice", [
    {
      key: "back_by_friday",
      title: text("Back by Friday", "Voltamos na sexta"),
      giver: "elder",
      level: 22,
      offer: text(
        "Four explorers left here two years ago, and said they'd be back by Friday. I can see their fires, a long way apart. The nearest is west, at Penguin Point.",
        "Quatro exploradores saíram daqui há dois anos, dizendo que voltavam na sexta. Vejo as fogueiras deles, uma longe da outra. A mais próxima fica a oeste, na Ponta dos Pinguins.",
      ),
      steps: [
        talk(
          "captain",
          text(
            "Lost? We are not lost. We are not speaking. Somebody ate the last biscuit.",
            "Perdidos? Não estamos perdidos. Estamos de mal. Alguém comeu o último biscoito.",
          ),
        ),
      ],
      reward: { great_potion: 2 },
    },
    {
      key: "unpaid_bill",
      title: text("An unpaid bill", "Conta pendurada"),
      giver: "merchant",
      level: 22,
      offer: text(
        "Those explorers bought on credit, and said the money was in the chest at First Depot. Go east and see. The blue penguins charge, belly first.",
        "Aqueles exploradores compraram fiado e disseram que o dinheiro estava no baú do Primeiro Depósito, a leste. Vá conferir. Os pinguins azuis atacam de barrigada.",
      ),
      steps: [
        reach("wayside1"),
        {
          kind: "chest",
          count: 1,
          says: text("A note: “See next chest.”", "Um bilhete: “Ver no próximo baú.”"),
        },
        talk(
          "merchant",
          text(
            "Four hundred biscuits, I sold them. How do four people run out in a week?",
            "Vendi quatrocentos biscoitos. Como é que quatro pessoas acabam com tudo em uma semana?",
          ),
        ),
      ],
      reward: { silver: 6, fur: 3 },
    },
    {
      key: "outranked",
      title: text("Outranked", "Questão de patente"),
      giver: "captain",
      level: 23,
      after: ["back_by_friday"],
      offer: text(
        "A penguin took my best hat, and the others now call him Admiral. He charges, and his snowballs burst when they fall. I will not salute him again.",
        "Um pinguim levou meu quepe de gala, e agora os outros o chamam de Almirante. Ele dá investidas, e suas bolas de neve estouram ao cair. Continência eu não bato mais.",
      ),
      steps: [
        { ...kill("the_admiral"), gives: { captains_hat: 1 } },
        deliver(
          "captains_hat",
          1,
          "captain",
          text(
            "It smells of herring. Still, he ran a tight colony.",
            "Está cheirando a sardinha. Mas reconheço: ele sabia comandar.",
          ),
        ),
      ],
      reward: { opal: 1, fur: 5 },
    },
    {
      key: "the_logbook",
      title: text("The logbook", "O diário de bordo"),
      giver: "captain",
      level: 24,
      after: ["back_by_friday"],
      offer: text(
        "The facts are in the log, which was thrown at me in Quarrel Hall. Read it, then climb the Chimney and tell the stoker that I accept his confession.",
        "Os fatos estão no diário, que atiraram em mim no Salão do Bate-Boca. Leia, suba a Chaminé e diga ao foguista que aceito a confissão dele.",
      ),
      steps: [
        reach(
          "wayside3",
          text(
            "“Day 6: one biscuit left. Day 7: lost a sledge. Day 8: NO BISCUIT.”",
            "“Dia 6: resta um biscoito. Dia 7: perdemos um trenó. Dia 8: CADÊ O BISCOITO?”",
          ),
        ),
        talk(
          "stoker",
          text(
            "Me? I was saving it for him! Now mind your back: the factions come for this beacon every half hour.",
            "Eu? Eu estava guardando para ele! E fique de olho: as facções vêm tomar este farol a cada meia hora.",
          ),
        ),
      ],
      reward: { opal: 1, great_potion: 2 },
    },
    {
      key: "green_for_sorry",
      title: text("Green for sorry", "Verde é desculpa"),
      giver: "stoker",
      level: 24,
      after: ["the_logbook"],
      offer: text(
        "In our signal book, a green flame means “sorry”. Not that I am. Auroras burn green, and they fall only at night, 11 minutes in every 36.",
        "No nosso código, chama verde quer dizer “desculpa”. Não que eu vá pedir. Aurora queima verde, e só cai à noite, que dura 11 minutos a cada 36.",
      ),
      steps: [
        deliver(
          "aurora_ribbon",
          4,
          "stoker",
          text(
            "I'll keep them by me. In case I run out of wood.",
            "Vou deixar aqui do lado. Só para o caso de faltar lenha.",
          ),
        ),
      ],
      reward: { opal: 2, mana_potion: 4 },
    },
    {
      key: "not_a_present",
      title: text("Not a present", "Não é presente"),
      giver: "stoker",
      level: 25,
      after: ["the_logbook"],
      offer: text(
        "Lia's fire, down by the lake, has gone out. Cut her some frostpine and ask about that sledge. Don't say I sent you. The slimes there burst, and slow you.",
        "A fogueira da Lia, lá no lago, apagou. Corte uns pinhos e pergunte do trenó. Não diga que fui eu. As gosmas de lá estouram e causam lentidão.",
      ),
      steps: [
        { kind: "gather", resource: "wood", count: 6 },
        deliver(
          "frostpine",
          6,
          "navigator",
          text(
            "Tell Tião I didn't thank him. The sledge? It slid off in a blizzard. I could work out where, if I had my instruments.",
            "Diga ao Tião que eu não agradeci. O trenó? Escapou numa nevasca. Eu calcularia para onde, se tivesse meus instrumentos.",
          ),
        ),
      ],
      reward: { silver: 8, great_potion: 2 },
    },
    {
      key: "cat_and_compass",
      title: text("The cat and the compass", "O gato e a bússola"),
      giver: "navigator",
      level: 26,
      after: ["not_a_present"],
      offer: text(
        "Whitepaw plays with my compass behind the Draughty House. Her frost slows you, and then she pounces. Dodge the first, and the second is easy.",
        "A Pata-Branca brinca com a minha bússola atrás da Casa do Vento Encanado. O gelo dela prende seus pés, e aí vem o bote. Escape do primeiro, que o segundo é fácil.",
      ),
      steps: [
        reach(
          "wayside4",
          text(
            "Paw prints, and everything pushed off the top of the wall.",
            "Pegadas, e tudo o que havia em cima do muro está no chão.",
          ),
        ),
        kill("whitepaw"),
        talk(
          "navigator",
          text(
            "Chewed, but it points north. More than the captain ever did.",
            "Mastigada, mas aponta o norte. Já é mais do que o capitão fazia.",
          ),
        ),
      ],
      reward: { opal: 2, fur: 5 },
    },
    {
      key: "a_new_lens",
      title: text("A new lens", "Lente nova"),
      giver: "navigator",
      level: 26,
      after: ["not_a_present"],
      offer: text(
        "I made a lens out of ice, and then I breathed on it. Mine me some opal. I only need the clearest piece.",
        "Fiz uma lente de gelo, e aí respirei perto dela. Vá garimpar opalas. Só preciso da mais clara.",
      ),
      steps: [
        { kind: "gather", resource: "gem", count: 2 },
        deliver(
          "opal",
          1,
          "navigator",
          text(
            "Sledge tracks, going north! And the doctor, looking at me through hers. Don't wave.",
            "Rastro de trenó, indo para o norte! E a doutora, me espiando pela luneta dela. Não acene.",
          ),
        ),
      ],
      reward: { silver: 10, great_potion: 2 },
    },
    {
      key: "second_opinion",
      title: text("A second opinion", "Segunda opinião"),
      giver: "navigator",
      level: 27,
      after: ["a_new_lens"],
      offer: text(
        "The doctor packed that sledge. Go round by Camp Sulk and ask what was on it. The orange wisps heal the rest, so interrupt them or fell them first.",
        "Quem carregou o trenó foi a doutora. Passe pelo Pouso do Emburrado e pergunte o que ia nele. Os fogos-de-lareira curam os outros: interrompa ou derrube esses primeiro.",
      ),
      steps: [
        reach(
          "wayside6",
          text(
            "Two tents, pitched so that neither has to look at the other.",
            "Duas barracas, armadas de modo que uma não precise olhar para a outra.",
          ),
        ),
        kill("hearth_wisp", 4),
        talk(
          "doctor",
          text(
            "Bandages, socks, and a small tin that I put there to keep it safe from... Oh. Oh dear.",
            "Ataduras, meias e uma latinha que guardei ali para ninguém comer o... Ih. Ai, meu Deus.",
          ),
        ),
      ],
      reward: { opal: 2, great_potion: 3 },
    },
    {
      key: "house_call",
      title: text("A house call", "Consulta em domicílio"),
      giver: "doctor",
      level: 28,
      offer: text(
        "Grandmother Drift has a bad tooth, and won't have it out while she is conscious. She stamps, freezes and heals herself. Interrupt the healing. That's my job.",
        "A Vovó Nevasca está com um dente ruim e, acordada, não deixa arrancar. Ela pisoteia, congela e se cura sozinha. Interrompa a cura: sou contra automedicação.",
      ),
      steps: [
        reach("wayside7"),
        kill("grandmother_drift"),
        talk(
          "doctor",
          text(
            "She'll be up in a few minutes, and much the better for it. Next!",
            "Daqui a pouco ela levanta, nova em folha. Próximo!",
          ),
        ),
      ],
      reward: { opal: 3, great_potion: 3 },
    },
    {
      key: "the_last_biscuit",
      title: text("The last biscuit", "O último biscoito"),
      giver: "doctor",
      level: 29,
      after: ["second_opinion"],
      offer: text(
        "Find that sledge, and speak of it to nobody. The tracks pass Camp Nearly. Snow callers raise snowballs there: go for the caller.",
        "Ache aquele trenó, e bico calado. O rastro passa pelo Pouso do Quase. Os chama-neves de lá criam bolas de neve: ataque quem chama.",
      ),
      gives: { snow_shovel: 1 },
      steps: [
        reach(
          "wayside9",
          text(
            "The tracks turn east. The sledge got farther than the expedition did.",
            "O rastro vira para leste. O trenó chegou mais longe que a expedição.",
          ),
        ),
        {
          ...use(
            "snow_shovel",
            "wayside10",
            text(
              "Socks. More socks. A small tin, which rattles.",
              "Meias. Mais meias. Uma latinha, que chacoalha.",
            ),
          ),
          gives: { last_biscuit: 1 },
        },
        deliver(
          "last_biscuit",
          1,
          "doctor",
          text(
            "Nobody ate it. Two years! I'll signal the others. I shall say that a penguin did it.",
            "Ninguém comeu. Dois anos! Vou avisar os outros. Digo que foi um pinguim.",
          ),
        ),
      ],
      reward: { opal: 3, silver: 10 },
    },
    {
      key: "equal_shares",
      title: text("Equal shares", "Partes iguais"),
      giver: "doctor",
      level: 30,
      after: ["the_last_biscuit"],
      offer: text(
        "We came here to face the Winter King, and you'll do it better. Scatter from his trample and his hail. But when his avalanche follows one of you, all stand together: shared, it can be survived.",
        "Viemos enfrentar o Rei do Inverno, e você fará melhor. Espalhem-se no pisoteio e no granizo. Mas quando a avalanche seguir alguém, fiquem todos juntos: dividida, dá para aguentar.",
      ),
      steps: [
        kill("mammoth"),
        talk(
          "captain",
          text(
            "We have voted to cut it in five, and this piece is yours. It is horrible, isn't it? Tell the Elder we'll be back by Friday.",
            "Votamos por dividir em cinco, e este pedaço é seu. Horrível, não é? Diga à Anciã que voltamos na sexta.",
          ),
        ),
      ],
      reward: { opal: 5, great_potion: 5 },
    },
  ]),
};
