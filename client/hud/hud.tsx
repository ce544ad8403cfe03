import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { Chat } from "./chat/chat.tsx";
import { FirstSteps } from "./goals/first_steps.tsx";
import { GoalPointer } from "./goals/pointer.tsx";
import { GoalTracker } from "./goals/tracker.tsx";
import { Tooltip } from "./parts/tooltip.tsx";
import { ActionBar } from "./play/action_bar.tsx";
import { Banners, Invitation, Loot, Toasts } from "./play/announcements.tsx";
import { Figures } from "./play/figures.tsx";
import { PartyFrames, Peril, PlayerFrame, TargetFrame } from "./play/frames.tsx";
import { Compass } from "./play/maps.tsx";
import { MenuBar } from "./play/menu_bar.tsx";
import { ActivityBar, ExperienceBar } from "./play/progress.tsx";
import { Stick } from "./play/stick.tsx";
import { EndScreen, LoadingScreen, Reconnecting } from "./screens/connection.tsx";
import { DeathScreen } from "./screens/death.tsx";
import { type Session, SessionContext, useSession } from "./session.ts";
import { OpenWindow } from "./windows/open_window.tsx";

/** A button that kept the focus after a click would take Space and Tab from the game. */
function leaveFocusAlone(event: MouseEvent): void {
  if (!(event.target as Element).closest(".window, input")) event.preventDefault();
}

/** From back to front, but for the few that base.css gives a `z-index`. */
function Playing(): VNode {
  const { touch, settings, status } = useSession();
  return (
    <>
      <Peril />
      <GoalPointer />
      <div class="column column-left">
        <PlayerFrame />
        <PartyFrames />
        {settings.current.debug && <Figures />}
        <Chat />
      </div>
      <div class="column column-right">
        <Compass />
        <GoalTracker />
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
      <MenuBar />
      <OpenWindow />
      <Invitation />
      <Toasts />
      <Tooltip />
      {status.value.state !== "playing" && <Reconnecting />}
    </>
  );
}

export function Hud({ session }: { session: Session }): VNode {
  const { status, touch, settings, mirror, terrain } = session;
  const arrived = useComputed(() => {
    const place = mirror.place.value;
    return place && place.zone === terrain.value?.zone && mirror.self.value !== undefined;
  }).value;
  const classes = `hud ${touch.value ? "touch" : ""} ${settings.reducedMotion ? "still" : ""}`;
  return (
    <SessionContext.Provider value={session}>
      <div class={classes} onMouseDown={leaveFocusAlone}>
        {status.value.state === "ended"
          ? <EndScreen reason={status.value.reason} />
          : arrived
          ? <Playing />
          : <LoadingScreen />}
      </div>
    </SessionContext.Provider>
  );
}
