import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { COIN, VILLAGERS } from "../../../shared/content/mod.ts";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import {
  BANK_SLOTS,
  type BankKind,
  isBound,
  isQuestItem,
  type Piece,
  samePiece,
  type Stack,
  stackLimit,
  worthOf,
} from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { ownRank } from "../guild/ranks.tsx";
import { SYMBOLS } from "../icons/symbols.ts";
import { CoinBalance, NumberField, Stepper } from "../items/amounts.tsx";
import { ItemIcon } from "../items/item_card.tsx";
import { Tabs } from "../parts/choice.tsx";
import { RequestButton, useReply } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { formatNumber, isolate, language, t } from "../words/language.ts";
import { pieceName, TERMS } from "../words/names.ts";
import { noticeText } from "../words/notices.ts";
import { Rows, SearchBar, spareStacks, StackRows, useFinder, useStackFinder } from "./lists.tsx";
import { coinsText, stacksText } from "./stack_text.ts";

const WORDS = catalogue({
  en: {
    tabs: { own: "Your bank", guild: "Guild bank", log: "Guild log" },
    places: { deposit: "In your bag", takeOut: "In the bank" },
    actions: { deposit: "Put in", takeOut: "Take out" },
    empty: "Nothing here.",
    choose: "Pick something from either side.",
    allowance: (coins: string) => `Today you may still take the worth of ${coins}.`,
    worth: (coins: string) => `This is worth ${coins}.`,
    orders: { newest: "Newest", name: "By member", worth: "By worth" },
    took: (name: string, goods: string) => `${name} took ${goods}`,
    gave: (name: string, goods: string) => `${name} put in ${goods}`,
    somebody: "Somebody",
    now: "just now",
    limits: "Worth in coins that each may take in a day",
    ranks: { member: "Members", officer: "Officers" },
    save: "Save",
  },
  pt: {
    tabs: { own: "Seu banco", guild: "Banco da guilda", log: "Registro" },
    places: { deposit: "Na sua bolsa", takeOut: "No banco" },
    actions: { deposit: "Guardar", takeOut: "Retirar" },
    empty: "Nada aqui.",
    choose: "Escolha algo de um dos lados.",
    allowance: (coins) => `Hoje você ainda pode retirar o valor de ${coins}.`,
    worth: (coins) => `Isto vale ${coins}.`,
    orders: { newest: "Mais novos", name: "Por membro", worth: "Por valor" },
    took: (name, goods) => `${name} retirou ${goods}`,
    gave: (name, goods) => `${name} guardou ${goods}`,
    somebody: "Alguém",
    now: "agora",
    limits: "Valor em moedas que cada um pode retirar por dia",
    ranks: { member: "Membros", officer: "Oficiais" },
    save: "Salvar",
  },
});

type Bank = ServerMessageOf<"bank">;
type Move = "deposit" | "takeOut";

/** Only a guild's bank changes by itself. */
const GUILD_REFRESH_MS = 4000;

function Shelves({ bank }: { bank: Bank }): VNode {
  const { game } = useHud();
  const words = t(WORDS);
  const finder = useStackFinder();
  const chosen = useSignal<Piece & { move: Move }>();
  const wanted = useSignal(0);
  const shelves = {
    deposit: spareStacks(game).filter(({ item }) =>
      !(bank.bank === "own" ? isQuestItem : isBound)(item)
    ),
    takeOut: bank.stacks,
  };
  const move = chosen.value?.move;
  const held = move && shelves[move].find((stack) => samePiece(chosen.value, stack));
  const rank = ownRank(game);
  const limit = bank.bank === "guild" && rank && rank !== "leader" ? bank.limits[rank] : undefined;
  const allowance = Math.max(0, (limit ?? Infinity) - bank.takenToday);
  const mostOf = (stack: Stack, move: Move): number => {
    const each = move === "takeOut" ? worthOf({ ...stack, count: 1 }) : 0;
    return each > 0 ? Math.min(stack.count, Math.floor(allowance / each)) : stack.count;
  };
  const choose = (stack: Stack, move: Move): void => {
    chosen.value = { ...stack, move };
    wanted.value = mostOf(stack, move);
  };
  const stack = held && { ...held, count: Math.min(mostOf(held, move), wanted.value) };
  const used = bank.stacks.filter(({ item }) => item !== COIN).length;
  return (
    <>
      <SearchBar finder={finder} />
      <div class="shelves">
        {(["deposit", "takeOut"] as const).map((side) => (
          <div key={side} class="list">
            <h3>
              {words.places[side]} {side === "takeOut" && <small>{used} / {BANK_SLOTS}</small>}
            </h3>
            <StackRows
              label={words.places[side]}
              rows={shelves[side]}
              finder={finder}
              empty={words.empty}
              chosen={move === side ? stack : undefined}
              onChoose={(stack) => choose(stack, side)}
            />
          </div>
        ))}
      </div>
      {limit !== undefined && (
        <small>
          {words.allowance(coinsText(allowance))} {stack && move === "takeOut" &&
            words.worth(formatNumber(worthOf({ ...stack, count: stack.count || 1 })))}
        </small>
      )}
      <div class="window-foot">
        {stack
          ? (
            <>
              <Stepper
                value={stack.count}
                max={mostOf(held, move)}
                calledBy={chosen.value}
                onChange={(count) => wanted.value = count}
              />
              <RequestButton
                request={{ type: move, bank: bank.bank, ...stack }}
                disabled={stack.count < 1}
                onDone={() => chosen.value = undefined}
              >
                {words.actions[move]}
              </RequestButton>
            </>
          )
          : <p class="muted">{words.choose}</p>}
      </div>
    </>
  );
}

function Limits({ limits }: Pick<Bank, "limits">): VNode {
  const words = t(WORDS);
  const isLeader = ownRank(useHud().game) === "leader";
  const typed = useSignal<Partial<Bank["limits"]>>(limits);
  const { member, officer } = typed.value;
  return (
    <fieldset class="window-foot limits" disabled={!isLeader}>
      <small>{words.limits}</small>
      {(["member", "officer"] as const).map((rank) => (
        <label key={rank}>
          {words.ranks[rank]}
          <NumberField
            label={words.ranks[rank]}
            value={typed.value[rank] ?? 0}
            min={0}
            max={stackLimit(COIN)}
            onChange={(coins) => typed.value = { ...typed.value, [rank]: coins }}
          />
        </label>
      ))}
      {isLeader && (
        <RequestButton
          request={{ type: "setBankLimits", member: member ?? 0, officer: officer ?? 0 }}
          disabled={member === undefined || officer === undefined ||
            member === limits.member && officer === limits.officer}
        >
          {words.save}
        </RequestButton>
      )}
    </fieldset>
  );
}

function ago(minutes: number): string {
  if (minutes === 0) return t(WORDS).now;
  const format = new Intl.RelativeTimeFormat(language.value, { style: "short" });
  if (minutes < 120) return format.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? format.format(-hours, "hour") : format.format(-Math.floor(hours / 24), "day");
}

function Log({ bank: { log, limits } }: { bank: Bank }): VNode {
  const words = t(WORDS);
  const finder = useFinder<Bank["log"][number]>({
    newest: () => 0,
    name: (a, b) => a.name.localeCompare(b.name, language.value),
    worth: (a, b) => worthOf(b) - worthOf(a),
  }, (line) => `${line.name} ${pieceName(line)}`);
  return (
    <>
      <SearchBar finder={finder} orders={words.orders} />
      <Rows label={words.tabs.log} rows={log} finder={finder} empty={words.empty}>
        {(line) => (
          <p key={log.indexOf(line)} class="row stack-line">
            <ItemIcon piece={line} />
            <span class="row-name">
              {words[line.taken ? "took" : "gave"](
                isolate(line.name || words.somebody),
                stacksText(line),
              )}
            </span>
            <small>{ago(line.minutesAgo)}</small>
          </p>
        )}
      </Rows>
      <Limits key={JSON.stringify(limits)} limits={limits} />
    </>
  );
}

function Page({ kind, showsLog }: { kind: BankKind; showsLog: boolean }): VNode {
  const refreshMs = kind === "guild" ? GUILD_REFRESH_MS : undefined;
  const bank = useReply({ type: "askBank", bank: kind }, refreshMs, `${useHud().requestsDone}`);
  if (!bank) return <p class="blank">{t(TERMS).asking}</p>;
  return showsLog ? <Log bank={bank} /> : <Shelves bank={bank} />;
}

function Banker(): VNode {
  const { game } = useHud();
  return (
    <Tabs names={t(WORDS).tabs}>
      {(tab) => {
        const kind = tab === "own" ? "own" : "guild";
        return kind === "guild" && !game.people.guild
          ? <p class="blank">{noticeText("notInGuild")}</p>
          : <Page key={kind} kind={kind} showsLog={tab === "log"} />;
      }}
    </Tabs>
  );
}

export const BANK_WINDOW: WindowDefinition = {
  id: "bank",
  villager: "banker",
  icon: SYMBOLS.chest,
  label: () => t(VILLAGERS.banker.name),
  Component: Banker,
  Aside: CoinBalance,
  style: "goods",
};
