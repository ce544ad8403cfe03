/** An owner's Markdown. HTML in it stays text, and its links can only lead to pages and mail. */

import MarkdownIt from "markdown-it";
import type { ComponentChildren, VNode } from "preact";
import type { Visit } from "../context.ts";

const MAX_CACHED = 8;

// The content security policy would block a picture from elsewhere, so it is shown as a link.
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable("image");
markdown.validateLink = (url) =>
  /^(https?|mailto):$/.test(URL.parse(url, "https://site.invalid")?.protocol ?? "");

/** By source, so that a page view parses nothing. */
const rendered = new Map<string, string>();

function render(source: string): string {
  let html = rendered.get(source);
  if (html === undefined) {
    if (rendered.size >= MAX_CACHED) rendered.clear();
    rendered.set(source, html = markdown.render(source));
  }
  return html;
}

export function Markdown({ source }: { source: string }): VNode {
  // deno-lint-ignore react-no-danger
  return <div class="prose" dangerouslySetInnerHTML={{ __html: render(source) }} />;
}

interface DocumentProps {
  readonly visit: Visit;
  readonly title: string;
  readonly source: string;
  readonly children?: ComponentChildren;
}

/** A page of Markdown, under `title` unless it begins with its own. */
export function MarkdownPage({ visit, title, source, children }: DocumentProps): VNode {
  return (
    <div class="page">
      <img class="backdrop" src={visit.assets.url("harbour.jpg")} alt="" />
      <article class="panel document">
        {!render(source).startsWith("<h1>") && <h1>{title}</h1>}
        <Markdown source={source} />
        {children}
      </article>
    </div>
  );
}
