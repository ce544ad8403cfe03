/** A trade face to face, and the requests for one. */

import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { MAX_OFFER_STACKS } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { Glyph, Icon } from "../icons/icon.tsx";
import { SYMBOLS } from "../icons/symbols.ts";
import { CoinBalance } from "../items/amounts.tsx";
import { Button } from "../parts/buttons.tsx";
import { useSettled } from "../parts/settled.ts";
import { RequestButton } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { isolate, t } from "../words/language.ts";
import {
  BagPicker,
  type Basket,
  BasketLines,
  isCounted,
  StackLines,
  useBasket,
} from "./basket.tsx";
import { OfferChanges } from "./offer_changes.ts";
import { stacksText } from "./stack_text.ts";

const WORDS = catalogue({
  en: {
    title: "Trade",
    titleWith: (name: string) => `Trade with ${isolate(name)}`,
    give: "You give",
    get: "You get",
    pick: "Pick from your bag.",
    nothing: "Nothing",
    removed: (count: number) => `Removed (${count}):`,
    stays: "Finish or close the trade first.",
    locked: "Locked",
    confirmed: "Confirmed",
    lock: "Lock offer",
    change: "Change offer",
    confirm: "Confirm trade",
    steps: {
      offer: "Lock your offer when you agree with both.",
      unlocked: "An offer changed, so both are unlocked. Check them again.",
      theirLock: "Waiting for their lock.",
      confirm: "Both are locked. Check what you get, and confirm.",
      theirConfirm: "Waiting for them to confirm.",
      swapping: "Swapping…",
    },
  },
  pt: {
    title: "Troca",
    titleWith: (name) => `Troca com ${isolate(name)}`,
    give: "Você dá",
    get: "Você recebe",
    pick: "Escolha da sua bolsa.",
    nothing: "Nada",
    removed: (count) => `Saiu da oferta (${count}):`,
    stays: "Termine ou feche a troca primeiro.",
    locked: "Travada",
    confirmed: "Confirmada",
    lock: "Travar oferta",
    change: "Mudar oferta",
    confirm: "Confirmar troca",
    steps: {
      offer: "Trave a sua oferta quando concordar com as duas.",
      unlocked: "Uma oferta mudou, e as duas foram destravadas. Confira de novo.",
      theirLock: "Esperando a outra pessoa travar.",
      confirm: "As duas estão travadas. Confira o que você recebe e confirme.",
      theirConfirm: "Esperando a outra pessoa confirmar.",
      swapping: "Trocando…",
    },
  },
});

type Trade = ServerMessageOf<"trade">;

/** An amount is typed a digit at a time, and is offered once. */
const TYPING_MS = 250;
/** Long enough to notice that an offer has changed. */
const READING_MS = 1200;
/** An offer of more rows than this is shown in columns, so that all of it is in sight. */
const MAX_ROOMY_ROWS = 4;

interface OfferProps {
  readonly title: string;
  readonly side: Trade["own"];
  readonly children: ComponentChildren;
}

function Offer({ title, side, children }: OfferProps): VNode {
  const words = t(WORDS);
  const rows = side.stacks.length;
  return (
    <section
      class={`offer ${side.locked ? "locked" : ""} ${rows > MAX_ROOMY_ROWS ? "long" : ""}`}
      aria-label={title}
    >
      <header>
        <h3>{title} {rows > 1 && <small>({rows})</small>}</h3>
        {side.locked && (
          <b>
            {side.confirmed ? <Glyph name="check" /> : <Icon art={SYMBOLS.lock} />}
            {side.confirmed ? words.confirmed : words.locked}
          </b>
        )}
      </header>
      {children}
    </section>
  );
}

function stepOf({ own, other }: Trade, wasUnlocked: boolean): keyof typeof WORDS.en.steps {
  if (own.confirmed) return other.confirmed ? "swapping" : "theirConfirm";
  if (own.locked) return other.locked ? "confirm" : "theirLock";
  return wasUnlocked ? "unlocked" : "offer";
}

/** Offers what is in the basket. Gives whether the channel has it, and no other is on its way. */
function useOffering({ stacks }: Basket, trade: Trade): boolean {
  const { client } = useHud();
  const lastSent = useRef(JSON.stringify(trade.own.stacks));
  const unanswered = useSignal(0);
  useSignalEffect(() => {
    const wanted = stacks.value;
    const json = JSON.stringify(wanted);
    const timer = setTimeout(async () => {
      if (!client.game.trade || !isCounted(wanted) || json === lastSent.current) return;
      lastSent.current = json;
      unanswered.value++;
      const answer = await client.request({ type: "offerTrade", stacks: wanted });
      if (--unanswered.value > 0 || answer.type !== "refused") return;
      const standing = client.game.trade?.own.stacks ?? [];
      lastSent.current = JSON.stringify(standing);
      if (JSON.stringify(stacks.value) === json) stacks.value = standing;
    }, TYPING_MS);
    return () => clearTimeout(timer);
  });
  return unanswered.value === 0 &&
    JSON.stringify(stacks.value) === JSON.stringify(trade.own.stacks);
}

function TheirOffer({ trade: { own, other } }: { trade: Trade }): VNode {
  const words = t(WORDS);
  const changes = useMemo(() => new OfferChanges(), []);
  changes.see(other.stacks, own.locked);
  const { stacks, removed } = changes;
  return (
    <Offer title={words.get} side={other}>
      <StackLines stacks={stacks} />
      {stacks.length === 0 && <p class="blank">{words.nothing}</p>}
      {removed.length > 0 && (
        <small class="removed">{words.removed(removed.length)} {stacksText(...removed)}</small>
      )}
    </Offer>
  );
}

function Table({ trade }: { trade: Trade }): VNode {
  const { client } = useHud();
  const { revision, own, other } = trade;
  const words = t(WORDS);
  const basket = useBasket(own.stacks);
  const lockedAt = useSignal(revision);
  const hasBeenLocked = useSignal(false);
  if (own.locked || other.locked) [lockedAt.value, hasBeenLocked.value] = [revision, true];

  const isOffered = useOffering(basket, trade);
  const isRead = useSettled(JSON.stringify(other.stacks), READING_MS);
  const step = stepOf(trade, hasBeenLocked.value && lockedAt.value !== revision);
  const isEmpty = own.stacks.length + other.stacks.length === 0;
  return (
    <>
      <div class={`trade-table ${own.locked ? "" : "picking"}`}>
        {!own.locked && <BagPicker basket={basket} most={MAX_OFFER_STACKS} />}
        <Offer title={words.give} side={own}>
          {own.locked ? <StackLines stacks={own.stacks} /> : <BasketLines basket={basket} />}
          {basket.stacks.value.length === 0 && (
            <p class="blank">{own.locked ? words.nothing : words.pick}</p>
          )}
        </Offer>
        <TheirOffer trade={trade} />
      </div>
      <div class="window-foot trade-foot">
        <p role="status" class={step === "unlocked" ? "notice" : ""}>{words.steps[step]}</p>
        {own.locked && step !== "swapping" && (
          <Button onClick={() => client.request({ type: "offerTrade", stacks: own.stacks })}>
            {words.change}
          </Button>
        )}
        <RequestButton
          key={own.locked}
          request={{ type: own.locked ? "confirmTrade" : "lockTrade", revision }}
          disabled={own.locked ? step !== "confirm" : isEmpty || !isRead || !isOffered}
        >
          {own.locked ? words.confirm : words.lock}
        </RequestButton>
      </div>
    </>
  );
}

/** Closing the window, in any way, cancels the trade. */
function TradeWindow(): VNode | null {
  const { game, client } = useHud();
  useEffect(() => () => void (client.game.trade && client.request({ type: "cancelTrade" })), []);
  return game.trade ? <Table trade={game.trade} /> : null;
}

export const TRADE_WINDOW: WindowDefinition = {
  id: "trade",
  icon: SYMBOLS.trade,
  label: () => t(WORDS).title,
  title: (game) => t(WORDS).titleWith(game.trade?.partner ?? ""),
  Component: TradeWindow,
  Aside: CoinBalance,
  staysBecause: () => t(WORDS).stays,
  style: "goods",
};
