import { MarkdownPage } from "../components/markdown.tsx";
import { Contact } from "../components/realm.tsx";
import type { Handlers } from "../context.ts";
import { defaultPrivacy } from "../text/privacy.ts";
import { REALM_TEXT } from "../text/realm.ts";
import { renderPage } from "./_app.tsx";

export const handlers: Handlers = {
  GET(context) {
    const { visit } = context.var;
    const { language, realm: { settings } } = visit;
    const title = REALM_TEXT[language].privacy;
    const source = settings.privacy || defaultPrivacy(language, settings);
    const page = (
      <MarkdownPage {...{ visit, title, source }}>
        <Contact visit={visit} />
      </MarkdownPage>
    );
    return renderPage(context, title, page);
  },
};
