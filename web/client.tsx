/** All that the site's pages load in the browser. They work without the script. */

import "./static/site.css";
import "./static/landing.css";
import "./static/tables.css";
import { hydrateIslands } from "./islands/mod.tsx";

hydrateIslands();
