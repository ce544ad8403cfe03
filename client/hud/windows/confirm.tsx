import type { VNode } from "preact";
import { useHud } from "../context.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { Button } from "../parts/buttons.tsx";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import type { WindowDefinition } from "./windows.ts";

/** Asks before something that can't be undone. `action` is the text of the button that asked. */
export function confirmWindow(
  action: string,
  consequence: string,
  act: () => void,
): WindowDefinition {
  function Confirm(): VNode {
    const { windows } = useHud();
    const confirm = (): void => {
      windows.close();
      act();
    };
    return (
      <>
        <p>{consequence}</p>
        <div class="buttons">
          <Button tone="danger" onClick={confirm}>{t(TERMS).confirm}</Button>
          <Button onClick={() => windows.close()}>{t(TERMS).cancel}</Button>
        </div>
      </>
    );
  }
  return { id: "confirm", icon: SYMBOLS.help, label: () => `${action}?`, Component: Confirm };
}
