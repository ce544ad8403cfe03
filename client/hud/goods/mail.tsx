import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import {
  EXCHANGE_LEVEL,
  EXPIRY_DAYS,
  MAX_LETTER_STACKS,
  MAX_NOTE_LENGTH,
} from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { Icon } from "../icons/icon.tsx";
import { SYMBOLS } from "../icons/symbols.ts";
import { CoinBalance } from "../items/amounts.tsx";
import { ItemIcon } from "../items/item_card.tsx";
import { Button } from "../parts/buttons.tsx";
import { Choice } from "../parts/choice.tsx";
import { RequestButton, useReply } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { language, t } from "../words/language.ts";
import { pieceName, TERMS } from "../words/names.ts";
import {
  BagPicker,
  type Basket,
  BasketLines,
  isCounted,
  StackLines,
  useBasket,
} from "./basket.tsx";
import { Rows, SearchBar, Split, useFinder } from "./lists.tsx";

const WORDS = catalogue({
  en: {
    title: "Mail",
    tabs: { inbox: "Letters", write: "Write" },
    waitingTab: "Waiting",
    orders: { newest: "Newest", oldest: "Oldest", sender: "By sender", goods: "With goods" },
    empty: "No letters.",
    choose: "Pick a letter.",
    deleted: "Somebody who has left",
    unread: "New",
    waiting: "These are yours, and enter your bag as you make room.",
    returns: (days: number) => `Returns to its sender in ${days} day${days === 1 ? "" : "s"}.`,
    take: "Take",
    giveBack: "Send back",
    delete: "Delete",
    reply: "Reply",
    to: "To",
    note: "Note",
    attach:
      `Pick up to ${MAX_LETTER_STACKS} stacks, and coins. What is not taken returns in ${EXPIRY_DAYS} days.`,
    send: "Send",
    tooLow: `You can send letters, and take goods from them, from level ${EXCHANGE_LEVEL}.`,
  },
  pt: {
    title: "Correio",
    tabs: { inbox: "Cartas", write: "Escrever" },
    waitingTab: "Em espera",
    orders: {
      newest: "Mais novas",
      oldest: "Mais antigas",
      sender: "Por remetente",
      goods: "Com itens",
    },
    empty: "Nenhuma carta.",
    choose: "Escolha uma carta.",
    deleted: "Alguém que partiu",
    unread: "Nova",
    waiting: "Estes itens são seus, e entram na bolsa quando você abrir espaço.",
    returns: (days) => `Volta ao remetente em ${days} dia${days === 1 ? "" : "s"}.`,
    take: "Pegar",
    giveBack: "Devolver",
    delete: "Apagar",
    reply: "Responder",
    to: "Para",
    note: "Recado",
    attach:
      `Escolha até ${MAX_LETTER_STACKS} pilhas, e moedas. O que não for pego volta em ${EXPIRY_DAYS} dias.`,
    send: "Enviar",
    tooLow: `Você pode enviar cartas, e pegar itens delas, a partir do nível ${EXCHANGE_LEVEL}.`,
  },
});

type Letter = ServerMessageOf<"letters">["letters"][number];

const REFRESH_MS = 10_000;

function OpenLetter({ letter, onReply }: { letter: Letter; onReply(): void }): VNode {
  const { id, from, note, stacks, daysLeft } = letter;
  const words = t(WORDS);
  const hasGoods = stacks.length > 0;
  return (
    <>
      <h3>
        <bdi>{from || words.deleted}</bdi>
      </h3>
      {note && (
        <p class="letter-note">
          <bdi>{note}</bdi>
        </p>
      )}
      <StackLines stacks={stacks} />
      {hasGoods && from && <small>{words.returns(daysLeft)}</small>}
      <div class="buttons" key={hasGoods}>
        {hasGoods && (
          <RequestButton request={{ type: "takeLetter", letter: id }}>{words.take}</RequestButton>
        )}
        {from && <Button onClick={onReply}>{words.reply}</Button>}
        {(from || !hasGoods) && (
          <RequestButton request={{ type: "deleteLetter", letter: id }} tone="plain">
            {hasGoods ? words.giveBack : words.delete}
          </RequestButton>
        )}
      </div>
    </>
  );
}

function Inbox({ onReply }: { onReply(name: string): void }): VNode {
  const { game, client, requestsDone } = useHud();
  const words = t(WORDS);
  const { unread } = game.mailbox;
  const letters = useReply({ type: "askMail" }, REFRESH_MS, `${unread} ${requestsDone}`)?.letters;
  const finder = useFinder<Letter>({
    newest: (a, b) => b.id - a.id,
    oldest: (a, b) => a.id - b.id,
    sender: (a, b) => a.from.localeCompare(b.from, language.value),
    goods: (a, b) => b.stacks.length - a.stacks.length,
  }, ({ from, note, stacks }) => [from, note, ...stacks.map(pieceName)].join());
  const chosen = useSignal<number>();
  const letter = letters?.find(({ id }) => id === chosen.value);
  const open = ({ id, read }: Letter): void => {
    chosen.value = id;
    if (!read) client.request({ type: "readLetter", letter: id });
  };
  const list = (
    <>
      <SearchBar finder={finder} orders={words.orders} />
      <Rows
        label={words.tabs.inbox}
        rows={letters ?? []}
        finder={finder}
        empty={letters ? words.empty : t(TERMS).asking}
      >
        {(row) => (
          <button
            key={row.id}
            type="button"
            class="row letter"
            aria-pressed={row === letter}
            onClick={() => open(row)}
          >
            {row.stacks[0] ? <ItemIcon piece={row.stacks[0]} /> : <Icon art={SYMBOLS.mail} />}
            <span class="row-name">
              <bdi>{row.from || words.deleted}</bdi>
              <small>
                <bdi>{row.note || row.stacks.map(pieceName).join(", ")}</bdi>
              </small>
            </span>
            {!row.read && <b class="better">{words.unread}</b>}
          </button>
        )}
      </Rows>
    </>
  );
  return (
    <Split list={list} hint={words.choose} onBack={() => chosen.value = undefined}>
      {letter && (
        <OpenLetter
          key={letter.id}
          letter={letter}
          onReply={() => onReply(letter.from)}
        />
      )}
    </Split>
  );
}

function Waiting(): VNode {
  return (
    <>
      <p class="notice">{t(WORDS).waiting}</p>
      <div class="rows">
        <StackLines stacks={useHud().game.mailbox.waiting} />
      </div>
    </>
  );
}

interface Draft {
  readonly to: Signal<string>;
  readonly note: Signal<string>;
  readonly basket: Basket;
}

function Writing({ to, note, basket }: Draft): VNode {
  const { game } = useHud();
  const words = t(WORDS);
  const stacks = basket.stacks.value;
  const isEmpty = note.value.trim() === "" && stacks.length === 0;
  const clear = (): void => {
    note.value = "";
    basket.stacks.value = [];
  };
  if (game.progress.level < EXCHANGE_LEVEL) return <p class="blank">{words.tooLow}</p>;
  return (
    <div class="split writing">
      <BagPicker basket={basket} most={MAX_LETTER_STACKS} />
      <div class="details">
        <input
          class="input"
          aria-label={words.to}
          placeholder={words.to}
          list="mail-names"
          maxLength={32}
          autocomplete="off"
          value={to.value}
          onInput={({ currentTarget }) => to.value = currentTarget.value}
        />
        <datalist id="mail-names">
          {game.people.friends.map(({ name }) => <option key={name} value={name} />)}
        </datalist>
        <input
          class="input"
          aria-label={words.note}
          placeholder={words.note}
          maxLength={MAX_NOTE_LENGTH}
          autocomplete="off"
          value={note.value}
          onInput={({ currentTarget }) => note.value = currentTarget.value}
        />
        {stacks.length > 0 ? <BasketLines basket={basket} /> : <small>{words.attach}</small>}
        <RequestButton
          request={{ type: "sendLetter", to: to.value.trim(), note: note.value, stacks }}
          disabled={to.value.trim() === "" || isEmpty || !isCounted(stacks)}
          onDone={clear}
        >
          {words.send}
        </RequestButton>
      </div>
    </div>
  );
}

function Mail(props: { to?: string }): VNode {
  const { unread, waiting } = useHud().game.mailbox;
  const words = t(WORDS);
  const draft = { to: useSignal(props.to ?? ""), note: useSignal(""), basket: useBasket() };
  const names: Record<string, string> = waiting.length > 0
    ? { ...words.tabs, waiting: words.waitingTab }
    : words.tabs;
  const chosen = useSignal(
    props.to ? "write" : waiting.length > 0 && !unread ? "waiting" : "inbox",
  );
  const tab = chosen.value in names ? chosen.value : "inbox";
  const reply = (name: string): void => {
    draft.to.value = name;
    chosen.value = "write";
  };
  return (
    <>
      <Choice
        label={words.title}
        names={names}
        value={tab}
        marked={["waiting"]}
        onChoose={(tab) => chosen.value = tab}
      />
      {tab === "inbox" && <Inbox onReply={reply} />}
      {tab === "write" && <Writing {...draft} />}
      {tab === "waiting" && <Waiting />}
    </>
  );
}

export const MAIL_WINDOW: WindowDefinition = {
  id: "mail",
  key: "KeyL",
  icon: SYMBOLS.mail,
  label: () => t(WORDS).title,
  Component: () => <Mail />,
  Aside: CoinBalance,
  listedIn: ["toolbar", "menu"],
  badge: ({ mailbox }) => mailbox.unread + Math.sign(mailbox.waiting.length),
  style: "goods",
};

export function letterWindow(to: string): WindowDefinition {
  return { ...MAIL_WINDOW, Component: () => <Mail to={to} /> };
}
