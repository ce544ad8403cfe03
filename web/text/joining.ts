/** The words of invitations, rules, bars on signups and recovery codes. */

import { catalogue } from "../../ui/mod.ts";
import { utcTime } from "./time.ts";

const en = {
  barred: (until: Date): string =>
    `New accounts can't be made from your network or browser until ${utcTime("en", until)}.`,
  nameBlocked: "That name has a word that this realm doesn't allow. Try another.",
  invite: {
    lead: "This realm is by invitation.",
    label: "Invitation",
    hint: "The code, or the whole link.",
    missing: "You need an invitation. Ask whoever runs this realm.",
    unknown: "There is no such invitation. Check the code.",
    usedUp: "That invitation is used up. Ask for another.",
    expired: "That invitation has expired. Ask for another.",
    revoked: "That invitation was withdrawn. Ask for another.",
  },
  rules: {
    accept: "I accept",
    link: "the rules of this realm",
    missing: "Accept the rules to sign up.",
  },
  look: {
    label: "Your look",
    change: "Change",
    unknown: "There is no such look. Choose from those below.",
  },
  recovery: {
    title: "Your recovery code",
    atSignup: "Write it down: it is the way back in if you lose your password.",
    keep:
      "Write it down or take a screenshot. It is shown only now, and lets you back in if you lose your password.",
    renewed: "It replaces any code that you had.",
    recovered: "Your password is changed, and your old code is used up. Here is a new one.",
    saved: "I have saved it",
    label: "Recovery code",
    present: "A new code replaces the one that you have.",
    absent: "You have no recovery code. With one, you can get back in if you lose your password.",
    renew: "Get a new code",
    recoverTitle: "Get back in",
    recoverLead: "Your recovery code sets a new password, and signs out every other device.",
    submit: "Set the password",
    wrong: "Wrong name or code. A code works once, and only until the password changes.",
    noCode: "No code? Whoever runs this realm can reset your password.",
  },
};

export const JOINING_TEXT = catalogue({
  en,
  pt: {
    barred: (until) =>
      `Não é possível criar contas a partir da sua rede ou do seu navegador até ${
        utcTime("pt", until)
      }.`,
    nameBlocked: "Esse nome tem uma palavra que este reino não permite. Tente outro.",
    invite: {
      lead: "Neste reino só se entra com convite.",
      label: "Convite",
      hint: "O código, ou o link inteiro.",
      missing: "Você precisa de um convite. Peça a quem administra este reino.",
      unknown: "Esse convite não existe. Confira o código.",
      usedUp: "Esse convite já foi usado. Peça outro.",
      expired: "Esse convite expirou. Peça outro.",
      revoked: "Esse convite foi cancelado. Peça outro.",
    },
    rules: {
      accept: "Aceito",
      link: "as regras deste reino",
      missing: "Aceite as regras para criar a conta.",
    },
    look: {
      label: "Seu visual",
      change: "Mudar",
      unknown: "Esse visual não existe. Escolha entre os abaixo.",
    },
    recovery: {
      title: "Seu código de recuperação",
      atSignup: "Anote: é com ele que você volta se perder a senha.",
      renewed: "Ele substitui o código que você tinha.",
      recovered: "Sua senha foi alterada, e o código antigo já não vale. Aqui está um novo.",
      keep:
        "Anote ou tire um print. Ele só aparece agora, e permite voltar se você perder a senha.",
      saved: "Já guardei",
      label: "Código de recuperação",
      present: "Um código novo substitui o que você tem.",
      absent: "Você não tem código de recuperação. Com um, dá para voltar se você perder a senha.",
      renew: "Gerar um código novo",
      recoverTitle: "Recupere sua conta",
      recoverLead:
        "Seu código de recuperação define uma nova senha e desconecta os outros dispositivos.",
      submit: "Definir a senha",
      wrong: "Nome ou código incorretos. Um código vale uma vez, e só até a senha mudar.",
      noCode: "Sem código? Quem administra este reino pode redefinir sua senha.",
    },
  },
});
