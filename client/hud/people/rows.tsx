/** The parts that lists of players are made of. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { Faction } from "../../../shared/entity.ts";
import type { InvitationKind } from "../../../shared/rules/mod.ts";
import { useHud } from "../context.ts";
import { Icon } from "../icons/icon.tsx";
import { FACTION_ART } from "../icons/symbols.ts";
import { RequestForm } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { playerWindow } from "./player.tsx";
import { type Listing, whereabouts } from "./whereabouts.tsx";

/** Longer than any name, and short enough for a message. */
export const NAME_FIELD_LENGTH = 64;

/** Those online first, and then by name. */
export function byPresence(a: Listing, b: Listing): number {
  return Number(a.channel === 0) - Number(b.channel === 0) || a.name.localeCompare(b.name);
}

interface PlayerRowProps {
  readonly player: Listing;
  /** The window that the player's card leads back to. */
  readonly back: WindowDefinition;
  /** Drawn after the name. */
  readonly note?: ComponentChildren;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

export function PlayerRow({ player, back, note, children }: PlayerRowProps): VNode {
  const { windows } = useHud();
  const { name, level, faction, channel } = player;
  return (
    <div class={`row person ${channel === 0 ? "offline" : ""}`}>
      <button
        type="button"
        class="person-open"
        onClick={() => windows.open(playerWindow(name, back))}
      >
        <Icon art={FACTION_ART[faction as Faction] ?? FACTION_ART[Faction.None]} />
        <b class="level">{level}</b>
        <span class="person-name">
          <bdi class="unit-name">{name}</bdi>
          {note}
        </span>
        <small>{whereabouts(player)}</small>
      </button>
      <span class="person-actions">{children}</span>
    </div>
  );
}

/** A refused name stays in the field. */
export function InviteForm(props: { kind: InvitationKind; label: string; action: string }): VNode {
  const name = useSignal("");
  return (
    <RequestForm
      class="inline-form"
      request={{ type: "inviteTo", kind: props.kind, name: name.value.trim() }}
      action={props.action}
      onDone={() => name.value = ""}
    >
      <input
        class="input"
        aria-label={props.label}
        placeholder={props.label}
        value={name.value}
        required
        maxLength={NAME_FIELD_LENGTH}
        autocomplete="off"
        autocapitalize="off"
        onInput={({ currentTarget }) => name.value = currentTarget.value}
      />
    </RequestForm>
  );
}
