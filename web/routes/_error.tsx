import type { VNode } from "preact";
import { HasherBusyError } from "../../platform/accounts/mod.ts";
import { BusyError } from "../../platform/batcher.ts";
import { isUnreachable } from "../../platform/database/mod.ts";
import { Refusal } from "../../platform/http/mod.ts";
import { Card } from "../components/layout.tsx";
import type { Context, Visit } from "../context.ts";
import type { Rejection } from "../form.ts";
import { renderPage } from "./_app.tsx";

const RETRY_SECONDS = 5;

/** Turns an error into a refusal. Errors that the visitor did not cause are logged. */
function explain(error: Error, context: Context): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof BusyError) return new Refusal(503, "busy");
  const details = { err: error, method: context.req.method, path: context.req.path };
  if (error instanceof HasherBusyError || isUnreachable(error)) {
    context.env.log.warn(details, "could not serve a request for now");
    return new Refusal(503, error instanceof HasherBusyError ? "busy" : "unavailable");
  }
  context.env.log.error(details, "a request failed");
  return new Refusal(500, "internal");
}

/** Shows a failure above its form, so that what was typed is not lost. */
export function rejectionFor(error: Error, context: Context): Rejection {
  const { status, code } = explain(error, context);
  if (status === 503) context.header("retry-after", String(RETRY_SECONDS));
  return { status, problems: { form: context.var.visit.text.errors.causes[code] } };
}

/** Scripts get the code, and people a page. */
export function answerError(error: Error, context: Context): Response {
  const refusal = explain(error, context);
  const { visit } = context.var;
  if (refusal.status === 503) context.header("retry-after", String(RETRY_SECONDS));
  if (context.req.path.startsWith("/api/")) {
    return context.json({ error: refusal.code }, refusal.status as 500);
  }
  const page = <ErrorPage visit={visit} refusal={refusal} />;
  return renderPage(context, visit.text.errors.title(refusal.status), page, refusal.status);
}

export default function ErrorPage({ visit, refusal }: { visit: Visit; refusal: Refusal }): VNode {
  const { errors } = visit.text;
  return (
    <Card visit={visit} title={errors.title(refusal.status)}>
      <p>{errors.causes[refusal.code]}</p>
      <a class="button primary" href="/">{errors.home}</a>
    </Card>
  );
}
