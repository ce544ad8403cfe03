import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** Whether `shown` has stayed the same for this long. A click before then was meant for something else. */
export function useSettled(shown: string, ms: number): boolean {
  const settled = useSignal<string>();
  useEffect(() => {
    settled.value = undefined;
    const timer = setTimeout(() => settled.value = shown, ms);
    return () => clearTimeout(timer);
  }, [shown]);
  return settled.value === shown;
}
