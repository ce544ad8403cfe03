import type { VNode } from "preact";
import { MapWindow } from "../play/maps.tsx";
import { useSession } from "../session.ts";
import { BagWindow } from "./bag.tsx";
import { ConfirmWindow } from "./confirm.tsx";
import { HelpWindow } from "./help.tsx";
import { MenuWindow } from "./menu.tsx";
import { PeopleWindow } from "./people.tsx";
import { PlayerWindow } from "./player.tsx";
import { SettingsWindow } from "./settings.tsx";
import { VillagerWindow } from "./villager.tsx";

const PLAIN_WINDOWS = {
  bag: BagWindow,
  map: MapWindow,
  people: PeopleWindow,
  settings: SettingsWindow,
  help: HelpWindow,
  menu: MenuWindow,
};

export function OpenWindow(): VNode | null {
  const open = useSession().windows.current.value;
  if (!open) return null;
  if (open.kind === "villager") return <VillagerWindow key={open.id} role={open.role} />;
  if (open.kind === "player") return <PlayerWindow key={open.name} name={open.name} />;
  if (open.kind === "confirm") return <ConfirmWindow {...open.confirmation} />;
  const Plain = PLAIN_WINDOWS[open.kind];
  return <Plain />;
}
