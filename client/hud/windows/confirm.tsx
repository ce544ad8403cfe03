import type { VNode } from "preact";
import { EMBLEMS } from "../icons/emblems.ts";
import { Window } from "../parts/window.tsx";
import { useSession } from "../session.ts";
import type { Confirmation } from "../state/windows.ts";
import { say } from "../words/language.ts";
import { TERMS } from "../words/names.ts";

/** Asks before something that can't be undone. */
export function ConfirmWindow({ action, consequence, act }: Confirmation): VNode {
  const { windows } = useSession();
  const confirm = (): void => {
    windows.close();
    act();
  };
  return (
    <Window name="confirm" title={`${action}?`} art={EMBLEMS.help}>
      <p>{consequence}</p>
      <div class="buttons">
        <button type="button" class="button danger" onClick={confirm}>{say(TERMS).confirm}</button>
        <button type="button" class="button" onClick={() => windows.close()}>
          {say(TERMS).cancel}
        </button>
      </div>
    </Window>
  );
}
