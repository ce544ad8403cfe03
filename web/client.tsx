/** All that the site's pages load in the browser. They work without the script. */

import "./static/site.css";
import "./static/landing.css";
import "./static/tables.css";
import "./static/realm.css";
import "./static/staff.css";
import "../ui/components/looks.css";
import { enableRevealButtons } from "../ui/mod.ts";
import { hydrateIslands } from "./islands/mod.tsx";

hydrateIslands();
enableRevealButtons();

// A faction that was chosen on the page outlasts a change of language too.
document.querySelector(".faction-choice")?.addEventListener("change", ({ target }) => {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".languages a")) {
    const query = new URLSearchParams(link.search);
    query.set("faction", (target as HTMLInputElement).value);
    link.search = String(query);
  }
});
