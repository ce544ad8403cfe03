/** Requests whose answer a component waits for. The feed shows any refusal as a toast. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Answer, ReplyTo, Request } from "../net/mod.ts";
import { type Hud, useHud } from "./context.ts";
import { Button, type ButtonProps } from "./parts/buttons.tsx";

/** Sends nothing while another such request is unanswered, so a second press can't pay twice. */
export async function requestOnce<R extends Request>(
  { client, pendingRequest }: Hud,
  request: R,
): Promise<Answer<ReplyTo<R>> | undefined> {
  if (pendingRequest.peek()) return undefined;
  pendingRequest.value = request;
  const answer = await client.request(request);
  pendingRequest.value = undefined;
  return answer;
}

interface RequestButtonProps<R extends Request> extends ButtonProps {
  readonly request: R;
  readonly onSent?: () => void;
  readonly onDone?: (reply: ReplyTo<R>) => void;
}

/** While it waits it is only `aria-disabled`, so that it keeps the focus for the next Enter. */
export function RequestButton<R extends Request>(
  { request, onSent, onDone, ...props }: RequestButtonProps<R>,
): VNode {
  const hud = useHud();
  const send = async (): Promise<void> => {
    if (!hud.pendingRequest.peek()) onSent?.();
    const answer = await requestOnce(hud, request);
    if (answer?.type === "done") onDone?.(answer.reply);
  };
  const waits = props.disabled || hud.pendingRequest.value !== undefined;
  return <Button tone="primary" {...props} aria-disabled={waits} onClick={send} />;
}

/** Loads a value when the component appears, and again every `refreshMs`. Gives the latest. */
export function useLoaded<Value>(
  load: () => Promise<Value | undefined>,
  refreshMs?: number,
): Value | undefined {
  const latest = useSignal<Value>();
  useEffect(() => {
    const refresh = async (): Promise<unknown> => latest.value = await load() ?? latest.peek();
    refresh();
    const timer = refreshMs && setInterval(refresh, refreshMs);
    return () => clearInterval(timer);
  }, []);
  return latest.value;
}

/** `useLoaded` for a request's reply. It sends the request that the first render gave, if any. */
export function useReply<R extends Request>(
  request: R | undefined,
  refreshMs?: number,
): ReplyTo<R> | undefined {
  const { client } = useHud();
  return useLoaded(async () => {
    const answer = request && await client.request(request);
    return answer?.type === "done" ? answer.reply : undefined;
  }, refreshMs);
}
