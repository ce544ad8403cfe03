import type { ComponentChildren, VNode } from "preact";
import { useSession } from "../session.ts";
import type { Request } from "../state/requests.ts";

export interface RequestButtonProps {
  readonly request: Request;
  readonly tone?: "primary" | "danger" | "plain";
  readonly disabled?: boolean;
  readonly onSent?: () => void;
  readonly children: ComponentChildren;
}

/** Sends a request, and waits for its answer. It keeps the focus meanwhile, for the next Enter. */
export function RequestButton(props: RequestButtonProps): VNode {
  const { request, tone = "primary", disabled, onSent, children } = props;
  const { requests } = useSession();
  return (
    <button
      type="button"
      class={`button ${tone}`}
      disabled={disabled}
      aria-disabled={disabled || requests.pending.value !== undefined}
      onClick={() => requests.send(request) && onSent?.()}
    >
      {children}
    </button>
  );
}
