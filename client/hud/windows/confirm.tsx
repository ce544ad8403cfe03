import type { VNode } from "preact";
import { useHud } from "../context.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { Button } from "../parts/buttons.tsx";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import type { WindowDefinition } from "./windows.ts";

/**
 * Asks before something that can't be undone. `action` is the text of the button that asked, and
 * either answer leads to `back`, if there is one.
 */
export function confirmWindow(
  action: string,
  consequence: string,
  act: () => void,
  back?: WindowDefinition,
): WindowDefinition {
  function Confirm(): VNode {
    const { windows } = useHud();
    const leave = (): void => back ? windows.open(back) : windows.close();
    const confirm = (): void => {
      leave();
      act();
    };
    return (
      <>
        <p>{consequence}</p>
        <div class="buttons">
          <Button tone="danger" onClick={confirm}>{t(TERMS).confirm}</Button>
          <Button onClick={leave}>{t(TERMS).cancel}</Button>
        </div>
      </>
    );
  }
  return { id: "confirm", icon: SYMBOLS.help, label: () => `${action}?`, Component: Confirm };
}
