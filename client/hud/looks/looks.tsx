import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { decodeLook, encodeLook, type Look } from "../../../shared/rules/mod.ts";
import { LookOptions } from "../../../ui/components/look_options.tsx";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import type { WindowDefinition } from "../windows/windows.ts";
import { language, t } from "../words/language.ts";

const TITLE = catalogue({ en: "Your look", pt: "Seu visual" });
/** How much nearer the camera comes while the window is open. */
const CLOSE_UP = 2;

function Looks(): VNode {
  const { game, client, controls, view } = useHud();
  const chosen = useSignal<Look>();
  useEffect(() => {
    controls.facesCamera = true;
    view.zoom(1 / CLOSE_UP);
    return () => {
      controls.facesCamera = false;
      view.zoom(CLOSE_UP);
    };
  }, []);
  const choose = async (look: Look): Promise<void> => {
    chosen.value = look;
    const answer = await client.request({ type: "setLook", look: encodeLook(look) });
    if (answer.type !== "done") chosen.value = undefined;
  };
  const look = chosen.value ?? decodeLook(game.self?.look ?? 0, game.self?.name ?? "");
  return <LookOptions language={language.value} look={look} onChoose={choose} />;
}

export const LOOKS_WINDOW: WindowDefinition = {
  id: "looks",
  icon: SYMBOLS.people,
  label: () => t(TITLE),
  listedIn: ["menu"],
  Component: Looks,
};
