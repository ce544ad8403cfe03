import {
  NAME_MAX_CHARACTERS,
  NAME_MIN_CHARACTERS,
  PASSWORD_MAX_CHARACTERS,
  PASSWORD_MIN_CHARACTERS,
} from "../../platform/accounts/mod.ts";
import { type Translation } from "../../ui/mod.ts";
import type { SiteText } from "./en.ts";
import { inMinutes, utcTime } from "./time.ts";

export const pt: Translation<SiteText> = {
  nav: {
    skip: "Pular para o conteúdo",
    channels: "Canais",
    leaderboard: "Ranking",
    guilds: "Guildas",
    market: "Mercado",
    account: "Conta",
    staff: "Equipe",
    login: "Entrar",
    logout: "Sair",
    signup: "Criar conta",
    play: "Jogar",
  },
  footer: "Ilha é software livre. Qualquer pessoa pode hospedar seu próprio reino.",
  needsScript: "O jogo precisa de JavaScript. Ative-o para este site e recarregue a página.",
  landing: {
    title: "Um MMO de voxels no seu navegador",
    headline: "A aventura está a uma aba daqui",
    pitch:
      "Cace, colete e forje seu caminho por ilhas de voxels, com todo mundo que veio dar na praia.",
    picture: "Uma vila de blocos à beira de um mar turquesa",
    play: "Jogar agora",
    playAs: (name) => `Jogar como ${name}`,
    online: (count) => `${count} jogando agora`,
    promises: ["Grátis", "Sem download", "Computador ou celular"],
    byInvitation: "Por convite",
    maintenance: (seconds) =>
      seconds > 0
        ? `O reino fecha para manutenção ${inMinutes("pt", seconds)}.`
        : "O reino está fechado para manutenção. Volte logo.",
    featuresTitle: "Faça seu nome",
    features: {
      hunt: {
        title: "Cace em grupo",
        story:
          "Empunhe espada, arco ou cajado. Quem entra na luta leva sua parte, e o chefe de cada ilha dá trabalho a um grupo de cinco.",
      },
      gather: {
        title: "Viva da terra",
        story:
          "Derrube as árvores e quebre o minério que achar pelo caminho. Quanto mais longe da vila, mais feroz a companhia.",
      },
      forge: {
        title: "Desafie a forja",
        story:
          "Crie seu equipamento e refine-o até +10. As chances aparecem antes de cada martelada, e a partir do +6 uma falha pode destruí-lo.",
      },
    },
    realm: "O reino agora",
  },
  zones: {
    title: "As ilhas, a uma balsa de distância",
    lead: "Cada uma tem sua vila, suas feras, seus materiais e seu chefe.",
    levels: (lowest, highest) => `Níveis ${lowest}–${highest}`,
    forest: "Campos, mata fechada e um pico nevado. Algo muito antigo criou raízes nos morros.",
    desert: "Dunas, oásis e chapadas vermelhas, sob o olhar de um colosso que nunca dorme.",
    ice: "Pinheiros, geleiras e pinguins mal-humorados, numa terra onde o inverno é rei.",
  },
  factions: {
    label: "Facção",
    title: "Escolha suas cores",
    lead: "As facções só se enfrentam fora das vilas, e só quando os dois jogadores querem.",
    hint: "As duas têm a mesma força. A escolha é definitiva.",
    tide: {
      name: "Maré",
      story:
        "Marujos e pescadores de pérolas, pacientes como o mar e tão difíceis de deter quanto ele.",
      join: "Entrar para a Maré",
    },
    ember: {
      name: "Brasa",
      story:
        "Ferreiros e faroleiros, os primeiros a entrar na briga e os últimos a deixar a fogueira.",
      join: "Entrar para a Brasa",
    },
  },
  ranking: {
    lead: "Os aventureiros mais experientes do reino.",
    name: "Nome",
    island: "Ilha",
    level: "Nível",
    experience: "Experiência",
    online: "Jogando agora",
    empty: "Ninguém desembarcou ainda. O primeiro lugar espera por você.",
  },
  guilds: {
    lead: "As guildas do reino, das mais novas às mais antigas.",
    empty: "Nenhuma guilda foi fundada ainda. A sua pode ser a primeira.",
    older: "Guildas mais antigas",
    all: "Todas as guildas",
    founded: "Fundação",
    foundedOn: (day) => `Fundada em ${day}`,
    members: "Membros",
    memberCount: (count) => count === 1 ? "1 membro" : `${count} membros`,
    rank: "Cargo",
    ranks: { leader: "Líder", officer: "Oficial", member: "Membro" },
  },
  fields: {
    name: "Nome",
    nameHint:
      `É o que os outros veem: de ${NAME_MIN_CHARACTERS} a ${NAME_MAX_CHARACTERS} letras ou números, sem espaços.`,
    password: "Senha",
    passwordHint: `${PASSWORD_MIN_CHARACTERS} caracteres ou mais.`,
    reveal: { show: "Mostrar", hide: "Ocultar" },
  },
  signup: {
    title: "Desembarque",
    lead: "Basta um nome e uma senha.",
    submit: "Criar conta e jogar",
    haveAccount: "Já esteve aqui?",
    closed: "Cadastro fechado",
    signedIn: (name) => `Você entrou como ${name}. Para criar outra conta, saia primeiro.`,
  },
  login: {
    title: "Que bom ver você",
    lead: "Seu personagem está onde você o deixou.",
    noAccount: "Primeira vez nas ilhas?",
    forgot: "Perdeu a senha?",
    recover: "Use seu código de recuperação",
    signedIn: "Você já entrou.",
    replaced: "Você saiu do jogo porque houve um novo login neste navegador.",
    continueAs: (name) => `Continuar como ${name}`,
  },
  flashes: {
    passwordChanged: "Sua senha foi trocada, e os outros dispositivos foram desconectados.",
    accountDeleted: "Sua conta foi excluída. Bons ventos.",
    signedOutEverywhere: "Você saiu de todos os dispositivos.",
    loginToPlay: "Entre para jogar.",
    loginForAccount: "Entre para ver sua conta.",
    loginForStaff: "Entre para ver as páginas da equipe.",
    done: "Feito.",
    reportClosed: "A denúncia foi encerrada, e quem denunciou será avisado.",
    announced: "O anúncio foi enviado.",
    gameEnded: "Sua sessão terminou, e por isso você saiu do jogo. Entre para continuar.",
    nothingDone: "Sua sessão tinha terminado, então nada foi feito. Entre e tente de novo.",
  },
  account: {
    changePassword: "Trocar a senha",
    current: "Senha atual",
    replacement: "Nova senha",
    signOutEverywhere: "Sair de todos os dispositivos",
    signOutEverywhereLead: "Encerra todas as sessões, inclusive esta, e tira você do jogo.",
    download: "Baixar meus dados",
    downloadLead: "Um arquivo com tudo o que este reino guarda sobre a sua conta.",
    delete: "Excluir a conta",
    deleteLead: "Seu personagem e tudo o que ele tem somem para sempre, e o nome fica livre.",
    confirm: "Sua senha, para confirmar",
    deleteForGood: "Excluir para sempre",
  },
  problems: {
    name_short: `O nome precisa de pelo menos ${NAME_MIN_CHARACTERS} caracteres.`,
    name_long: `Esse nome é longo demais: no máximo ${NAME_MAX_CHARACTERS} caracteres.`,
    name_characters:
      "Use letras e números, sem espaços. Depois do primeiro, também valem _ - . e '.",
    name_scripts: "O nome não pode misturar letras latinas, cirílicas e gregas.",
    password_short: `A senha precisa de pelo menos ${PASSWORD_MIN_CHARACTERS} caracteres.`,
    password_long: `A senha pode ter no máximo ${PASSWORD_MAX_CHARACTERS} caracteres.`,
    nameTaken: "Esse nome já tem dono. Tente outro.",
    nameLookalike: "Esse nome se parece demais com um que já tem dono. Tente outro.",
    nameReserved: "Esse nome é reservado ao reino e à sua equipe. Tente outro.",
    signupClosed: "Este reino não está aceitando novos jogadores no momento.",
    wrongLogin: "Nome ou senha incorretos.",
    wrongPassword: "Essa não é a sua senha.",
    tooManySignups: (seconds) =>
      `Foram criadas contas demais a partir do seu endereço. Tente de novo ${
        inMinutes("pt", seconds)
      }.`,
    tooManyFailures: (seconds) => `Tentativas demais. Tente de novo ${inMinutes("pt", seconds)}.`,
    banned: (until, reason) =>
      `Esta conta está banida${until ? ` até ${utcTime("pt", until)}` : ""}.` +
      (reason ? ` Motivo: ${reason}` : ""),
  },
  errors: {
    title: (status) =>
      status === 404 ? "Fora do mapa" : status < 500 ? "Não deu certo" : "Mar revolto",
    banned: "Conta banida",
    home: "Voltar à praia",
    causes: {
      bad_request: "O formulário chegou com defeito. Volte, recarregue a página e tente de novo.",
      cross_site: "Esse formulário veio de outro site, então nada foi feito.",
      other_account:
        "Aquela página era de outra conta, não da que está conectada aqui agora, então nada foi feito.",
      not_found: "Neste endereço só há mar aberto.",
      no_guild: "Nenhuma guilda tem essa sigla. Ela pode ter sido desfeita.",
      no_item: "Esse item não é negociado no mercado.",
      not_staff: "Esta página é para os moderadores do reino.",
      not_owner: "Só quem é dono do reino pode ver esta página.",
      too_many_downloads: "Você já baixou seus dados muitas vezes. Tente de novo em uma hora.",
      wrong_method: "Este endereço não pode ser aberto desse jeito.",
      too_slow: "O formulário demorou demais para chegar. Tente de novo.",
      too_large: "Isso é mais do que cabe em qualquer formulário nosso.",
      busy: "Há uma multidão no portão agora. Tente de novo em alguns segundos.",
      unavailable: "O reino está fora de alcance agora. Tente de novo daqui a pouco.",
      internal: "Algo quebrou do nosso lado e ficou registrado. Tente de novo daqui a pouco.",
    },
  },
};
