import type { VNode } from "preact";
import { Chat } from "./chat/chat.tsx";
import { type Hud, HudContext, useHud } from "./context.ts";
import { ExpeditionPanel } from "./expeditions/panel.tsx";
import { BeaconStrip } from "./exploring/beacon.tsx";
import { FirstSteps } from "./quests/first_steps.tsx";
import { GoalPointer } from "./quests/pointer.tsx";
import { GoalTracker } from "./quests/tracker.tsx";
import { MinimapPanel } from "./map/map.tsx";
import { Toolbar } from "./menu/toolbar.tsx";
import { Tooltip } from "./parts/tooltip.tsx";
import { PartyFrames } from "./party/party.tsx";
import { UrgentInvitations } from "./people/invitations.tsx";
import { ActionBar } from "./play/action_bar.tsx";
import { Banners, Loot, Toasts } from "./play/announcements.tsx";
import { DebugOverlay } from "./play/debug_overlay.tsx";
import { LowHealthWarning, PlayerFrame, TargetFrame } from "./play/frames.tsx";
import { ActivityBar, ExperienceBar } from "./play/progress.tsx";
import { Stick } from "./play/stick.tsx";
import { EventStrip } from "./realm/news.tsx";
import { EndScreen, LoadingScreen, Reconnecting } from "./screens/connection.tsx";
import { DeathScreen } from "./screens/death.tsx";
import { OpenWindow } from "./windows/frame.tsx";

/** A button that kept the focus after a click would take Space and Tab from the game. */
function preventFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest(".window, input, select")) event.preventDefault();
}

/** From back to front, except those to which base.css gives a `z-index`. */
function Playing(): VNode {
  const { touch, settings, status, game } = useHud();
  return (
    <>
      <LowHealthWarning />
      <GoalPointer />
      <div class="column column-left">
        <PlayerFrame />
        <PartyFrames />
        {settings.current.debug && <DebugOverlay />}
        <Chat />
      </div>
      <div class="column column-right">
        <MinimapPanel />
        <EventStrip />
        <BeaconStrip />
        {game.expedition ? <ExpeditionPanel /> : <GoalTracker />}
        <Loot />
      </div>
      <TargetFrame />
      <ExperienceBar />
      <ActivityBar />
      <FirstSteps />
      {touch.value && <Stick />}
      <ActionBar />
      <Banners />
      <DeathScreen />
      <Toolbar />
      <OpenWindow />
      <UrgentInvitations />
      <Toasts />
      <Tooltip />
      {status.value.state !== "playing" && <Reconnecting />}
    </>
  );
}

export function HudRoot({ hud }: { hud: Hud }): VNode {
  const { status, touch, settings, game, terrain } = hud;
  const arrived = game.place && game.place.zone === terrain.value?.zone &&
    game.place.seed === terrain.value.seed;
  const classes = `hud ${touch.value ? "touch" : ""} ${settings.reducedMotion ? "still" : ""}`;
  return (
    <HudContext.Provider value={hud}>
      <div class={classes} onMouseDown={preventFocus}>
        {status.value.state === "ended"
          ? <EndScreen reason={status.value.reason} />
          : arrived
          ? <Playing />
          : <LoadingScreen />}
      </div>
    </HudContext.Provider>
  );
}
