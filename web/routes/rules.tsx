import { MarkdownPage } from "../components/markdown.tsx";
import type { Handlers } from "../context.ts";
import { REALM_TEXT } from "../text/realm.ts";
import { renderPage } from "./_app.tsx";

export const handlers: Handlers = {
  GET(context) {
    const { visit } = context.var;
    const { rules: title, noRules } = REALM_TEXT[visit.language];
    const source = visit.realm.settings.rules || noRules;
    return renderPage(context, title, <MarkdownPage {...{ visit, title, source }} />);
  },
};
