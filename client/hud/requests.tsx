/** Requests whose answer a component waits for. The feed shows any refusal as a toast. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Answer, ReplyTo, Request } from "../net/mod.ts";
import { type Hud, useHud } from "./context.ts";
import { Button, type ButtonProps } from "./parts/buttons.tsx";

/** Sends nothing while another such request is unanswered, so a second press can't pay twice. */
export async function requestOnce<R extends Request>(
  { client, pendingRequest, requestsDone }: Hud,
  request: R,
): Promise<Answer<ReplyTo<R>> | undefined> {
  if (pendingRequest.peek()) return undefined;
  pendingRequest.value = request;
  const answer = await client.request(request);
  pendingRequest.value = undefined;
  requestsDone.value++;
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

/** A form's button. It waits like a `RequestButton`. */
export function SubmitButton(props: ButtonProps): VNode {
  const waits = useHud().pendingRequest.value !== undefined;
  return <Button type="submit" tone="primary" {...props} aria-disabled={waits} />;
}

interface RequestFormProps extends Pick<ButtonProps, "tone"> {
  readonly class: string;
  readonly request: Request;
  /** The text of its button. */
  readonly action: string;
  readonly onDone: () => void;
  readonly children: ComponentChildren;
}

/** Fields and a button that send one request. After a refusal they stay as they were. */
export function RequestForm(props: RequestFormProps): VNode {
  const hud = useHud();
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if ((await requestOnce(hud, props.request))?.type === "done") props.onDone();
  };
  return (
    <form class={props.class} onSubmit={submit}>
      {props.children}
      <SubmitButton tone={props.tone ?? "primary"}>{props.action}</SubmitButton>
    </form>
  );
}

/** As the `ref` of a form's field, it focuses the field when that appears. */
export function focusOnMount(field: HTMLElement | null): void {
  field?.focus();
}

/**
 * Loads a value when the component appears or `key` changes, and again `refreshMs` after each load.
 * Gives the latest.
 */
export function useLoaded<Value>(
  load: () => Promise<Value | undefined>,
  refreshMs?: number,
  key?: string,
): Value | undefined {
  const latest = useSignal<Value>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isCurrent = true;
    const refresh = async (): Promise<void> => {
      const value = await load();
      if (!isCurrent) return;
      latest.value = value ?? latest.peek();
      if (refreshMs) timer = setTimeout(refresh, refreshMs);
    };
    refresh();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [key]);
  return latest.value;
}

/** `useLoaded` for a request's reply. It sends the request, if any, that it had when `key` last changed. */
export function useReply<R extends Request>(
  request: R | undefined,
  refreshMs?: number,
  key?: string,
): ReplyTo<R> | undefined {
  const { client } = useHud();
  return useLoaded(
    async () => {
      const answer = request && await client.request(request);
      return answer?.type === "done" ? answer.reply : undefined;
    },
    refreshMs,
    key,
  );
}
