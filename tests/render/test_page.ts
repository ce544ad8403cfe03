/** Both pages in one bundle, since bundling takes longer than the tests. */

import { holes } from "./ground_page.ts";
import "./rig_page.ts";

Object.assign(globalThis, { holes });
