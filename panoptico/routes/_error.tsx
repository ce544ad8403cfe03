import type { Context } from "../context.ts";
import { renderPage, wantsPage } from "./_app.tsx";

/** Gives a person a page with a way back, and a script the code. */
export function renderError(context: Context, code: string, status: number): Response {
  if (!wantsPage(context)) return context.json({ error: code }, status as 400);
  const page = (
    <main class="sign-in">
      <section class="panel">
        <h1>{status === 404 ? "There is no such page" : `The request failed: ${code}`}</h1>
        <a href="/">Back to the panoptico</a>
      </section>
    </main>
  );
  return renderPage(context, page, status);
}
