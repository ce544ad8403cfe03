/** A trade face to face, and the requests for one. */

import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { MAX_OFFER_STACKS, type Stack } from "../../../shared/rules/mod.ts";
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
import { BagPicker, BasketLines, filled, StackLines } from "./basket.tsx";

const WORDS = catalogue({
  en: {
    title: "Trade",
    titleWith: (name: string) => `Trade with ${isolate(name)}`,
    give: "You give",
    get: "You get",
    pick: "Pick from your bag.",
    nothing: "Nothing",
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

interface OfferProps {
  readonly title: string;
  readonly side: Trade["own"];
  readonly isFresh?: boolean;
  readonly children: ComponentChildren;
}

function Offer({ title, side, isFresh, children }: OfferProps): VNode {
  const words = t(WORDS);
  return (
    <section
      class={`offer ${side.locked ? "locked" : ""} ${isFresh ? "fresh" : ""}`}
      aria-label={title}
    >
      <header>
        <h3>{title}</h3>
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

function Table({ trade }: { trade: Trade }): VNode {
  const { client } = useHud();
  const { revision, own, other } = trade;
  const words = t(WORDS);
  const basket = useSignal<readonly Stack[]>(own.stacks);
  const lockedAt = useSignal(revision);
  const hasBeenLocked = useSignal(false);
  if (own.locked || other.locked) [lockedAt.value, hasBeenLocked.value] = [revision, true];

  const isOffered = (stacks: readonly Stack[]): boolean =>
    JSON.stringify(stacks) === JSON.stringify(client.game.trade?.own.stacks);
  useSignalEffect(() => {
    const stacks = filled(basket);
    const timer = setTimeout(async () => {
      if (!client.game.trade || isOffered(stacks)) return;
      const answer = await client.request({ type: "offerTrade", stacks });
      if (answer.type === "refused") basket.value = client.game.trade?.own.stacks ?? [];
    }, TYPING_MS);
    return () => clearTimeout(timer);
  });
  const isRead = useSettled(JSON.stringify(other.stacks), READING_MS);
  const step = stepOf(trade, hasBeenLocked.value && lockedAt.value !== revision);
  const isEmpty = own.stacks.length + other.stacks.length === 0;
  return (
    <>
      <div class="trade-table">
        <fieldset disabled={own.locked}>
          <BagPicker basket={basket} most={MAX_OFFER_STACKS} />
        </fieldset>
        <Offer title={words.give} side={own}>
          {own.locked ? <StackLines stacks={own.stacks} /> : <BasketLines basket={basket} />}
          {basket.value.length === 0 && (
            <p class="blank">{own.locked ? words.nothing : words.pick}</p>
          )}
        </Offer>
        <Offer title={words.get} side={other} isFresh={!isRead && other.stacks.length > 0}>
          <StackLines stacks={other.stacks} />
          {other.stacks.length === 0 && <p class="blank">{words.nothing}</p>}
        </Offer>
      </div>
      <div class="window-foot">
        <p role="status" class={step === "unlocked" ? "notice" : ""}>{words.steps[step]}</p>
        {own.locked && step !== "swapping" && (
          <Button onClick={() => client.request({ type: "offerTrade", stacks: own.stacks })}>
            {words.change}
          </Button>
        )}
        <RequestButton
          key={own.locked}
          request={{ type: own.locked ? "confirmTrade" : "lockTrade", revision }}
          disabled={own.locked
            ? step !== "confirm"
            : isEmpty || !isRead || !isOffered(filled(basket))}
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
  style: "goods",
};
