/** How a line of chat is drawn. */

import type { VNode } from "preact";
import type { Piece } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { splitLinks } from "../../item_links.ts";
import { useHud } from "../context.ts";
import { Icon } from "../icons/icon.tsx";
import { itemArt } from "../icons/items.ts";
import { ItemCard } from "../items/item_card.tsx";
import { tip } from "../parts/tooltip.tsx";
import { playerWindow } from "../people/player.tsx";
import { StaffBadge } from "../staff/badge.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
import { pieceName } from "../words/names.ts";
import type { Line } from "./tabs.ts";

export const SCOPE_NAMES = catalogue({
  en: {
    nearby: "Nearby",
    channel: "Channel",
    party: "Party",
    guild: "Guild",
    realm: "Everyone",
    whisper: "Whisper",
    system: "Realm",
  },
  pt: {
    nearby: "Perto",
    channel: "Canal",
    party: "Grupo",
    guild: "Guilda",
    realm: "Todos",
    whisper: "Sussurro",
    system: "Reino",
  },
});

const WORDS = catalogue({
  en: { to: "To", notice: "Guild notice", edit: "Edit" },
  pt: { to: "Para", notice: "Aviso da guilda", edit: "Editar" },
});

function itemWindow(piece: Piece): WindowDefinition {
  return {
    id: `item ${pieceName(piece)}`,
    icon: itemArt(piece.item),
    label: () => pieceName(piece),
    Component: () => <ItemCard piece={piece} />,
    style: "item",
  };
}

/** Its picture is what no typed text can imitate. */
function ItemLink({ piece }: { piece: Piece }): VNode {
  const { windows } = useHud();
  return (
    <button
      type="button"
      class="item-link"
      tabIndex={-1}
      onClick={() => windows.open(itemWindow(piece))}
      {...tip(<ItemCard piece={piece} />)}
    >
      <Icon art={itemArt(piece.item)} />
      {pieceName(piece)}
    </button>
  );
}

/** A player's words, with their links to items. */
export function PlayerText({ text }: { text: string }): VNode {
  return (
    <bdi>
      {splitLinks(text).map((part, index) =>
        typeof part === "string" ? part : <ItemLink key={index} piece={part} />
      )}
    </bdi>
  );
}

function tagOf({ scope, kind }: Line, isOutgoing: boolean): string | undefined {
  if (kind === "guildNotice") return t(WORDS).notice;
  if (kind || scope === "news" || scope === "nearby") return undefined;
  return isOutgoing ? t(WORDS).to : t(SCOPE_NAMES)[scope];
}

export function ChatLine({ line }: { line: Line }): VNode {
  const { windows, composer } = useHud();
  const { scope, kind = "speech", from, to, text, retry, isOwn } = line;
  const isOutgoing = scope === "whisper" && isOwn === true;
  const name = isOutgoing ? to : from;
  const tag = tagOf(line, isOutgoing);
  return (
    <p class={`chat-line scope-${scope} chat-${kind}`}>
      {tag && <span class="chat-tag">{tag}</span>}
      {!isOutgoing && <StaffBadge role={line.role} />}
      {name && (
        <button
          type="button"
          class="chat-name"
          tabIndex={-1}
          onClick={() => windows.open(playerWindow(name))}
        >
          <bdi>{name}</bdi>
        </button>
      )}
      {typeof text === "string" ? <PlayerText text={text} /> : <bdi>{text}</bdi>}
      {retry && (
        <button type="button" class="chat-retry" onClick={() => composer.edit(retry)}>
          {t(WORDS).edit}
        </button>
      )}
    </p>
  );
}
